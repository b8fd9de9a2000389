"""Recipes that build and evaluate Wordfit's models. Run `python -m recipes --help`."""
