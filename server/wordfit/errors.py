"""The one error that front ends show to users."""


class WordfitError(Exception):
    """A fault that the user can mend. Its message is one line, says what to do and never quotes their text."""
