"""What the editor and the reports both say about a finding, in easy English."""

IN_THE_CORPUS = "In Wordfit's collection of English texts"


def ask_for_better(marked_word: str) -> str:
    """Stands in for the fix, and for the reason, which usually names it."""
    return f"Can you find a better word than {marked_word}?"


def how_often(key: str, count: int) -> str:
    """A count is of two words together, in any form, and not of the phrase around them. `key` names them."""
    first, _, noun = key.rpartition(" ")
    return f'"{first}" with "{noun}" ' + (f"appears {times(count)}" if count else "is very rare or missing")


def times(count: int) -> str:
    return "once" if count == 1 else f"{count:,} times"
