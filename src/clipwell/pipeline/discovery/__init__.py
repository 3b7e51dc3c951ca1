"""From what the user names to its pages: those of a folder, an archive, a list, a sitemap, a feed or a crawl."""
