"""The parsers of other tools' exports, one module for each kind of file. `bookmark_formats` chooses among them."""
