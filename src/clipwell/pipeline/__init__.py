"""From a source to an outcome. The command line and the server both call these, and only store and show the result."""
