"""Checked essays as JSON, web pages and commented Word files. Nothing here prints or opens a file of the user's."""
