"""Contractions, such as "don't" and "they're"."""

from wordfit.explore.entries import Entry, Sense

_NEGATED = {"ca": "cannot", "wo": "will not", "sha": "shall not"} | {
    verb: f"{verb} not"
    for verb in "do does did is are was were has have had could should would must might need".split()  # noqa: SIM905
}
_SINGULAR = ("he", "she", "it", "that", "there", "here", "who", "what", "where", "how")
_OTHERS = ("you", "we", "they", "who")
_ENDINGS = {
    "m": (("I",), ("am",)),
    "re": (_OTHERS, ("are",)),
    "s": (_SINGULAR, ("is", "has")),
    "ve": (("I", *_OTHERS, "could", "should", "would", "might", "must"), ("have",)),
    "ll": (("I", *_OTHERS, *_SINGULAR), ("will",)),
    "d": (("I", *_OTHERS, *_SINGULAR), ("would", "had")),
}
_FULL_FORMS = {"let's": ["let us"]} | {f"{start}n't": [full] for start, full in _NEGATED.items()}
_FULL_FORMS |= {
    f"{first}'{ending}": [f"{first} {verb}" for verb in verbs]
    for ending, (firsts, verbs) in _ENDINGS.items()
    for first in firsts
}
_BY_LOWER_CASE = {short.lower(): short for short in _FULL_FORMS}


def short_form_entry(form: str) -> Entry | None:
    """`form` is in lower case."""
    if (short := _BY_LOWER_CASE.get(form)) is None:
        return None
    full = " or ".join(f'"{words}"' for words in _FULL_FORMS[short])
    definition = f"short for {full}; in formal writing, use the full form"
    return Entry(short, "short form", None, (Sense(definition, None, False, ()),), ())


def with_apostrophe(form: str) -> list[str]:
    """The contractions that "dont" may be meant for."""
    return [short for short in _FULL_FORMS if short.lower().replace("'", "") == form]
