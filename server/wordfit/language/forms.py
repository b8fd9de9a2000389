"""Read a word's tense, number or degree, and give another word the same."""

from wordfit.language.parse import Parse
from wordfit.language.vocabulary import ADJECTIVE, NOUN, TAGS, Vocabulary

DEGREE_WORDS = {"JJR": "more", "JJS": "most"}
_PARTICIPLE_AUXILIARIES = ("have", "has", "had", "having", "'ve", "'d")
_HABITUAL = frozenset({"every", "always", "usually", "often", "sometimes", "normally", "nowadays"})
_PAST = frozenset({"yesterday", "ago", "last"})


def form_tag(parse: Parse, token: int, word: int, vocabulary: Vocabulary) -> str:
    """One of the TAGS of the word's class. The spelling decides, and the parse only where that is ambiguous."""
    word_class, form, tag = vocabulary.classes[word], parse.words[token].lower(), parse.tags[token]
    spelt = [tag for tag, known in zip(TAGS[word_class], vocabulary.forms[word], strict=True) if known == form]
    if word_class == ADJECTIVE:
        before = parse.words[token - 1].lower() if token and parse.heads[token - 1] == token else ""
        analytic = [tag for tag, degree_word in DEGREE_WORDS.items() if degree_word == before]
        return (analytic or spelt or [tag if tag in TAGS[ADJECTIVE] else "JJ"])[0]
    if len(spelt) == 1:
        return spelt[0]
    if word_class == NOUN:
        return "NNS" if tag == "NNS" or (not spelt and form.endswith("s")) else "NN"
    tag = "VB" if tag == "VBP" else tag
    if tag in ("VB", "VBD") and {"VB", "VBD"} <= set(spelt) and not _is_participle(parse, token):
        return _tense_of(parse, token) or tag
    if tag in ("VBD", "VBN") or (spelt and "VB" not in spelt):
        return "VBN" if _is_participle(parse, token) else "VBD"
    return tag if not spelt or tag in spelt else spelt[0]


def inflected(word: int, tag: str, vocabulary: Vocabulary) -> str:
    """As `Vocabulary.inflect`, but an adjective without -er and -est takes "more" and "most"."""
    form = vocabulary.inflect(word, tag)
    return f"{DEGREE_WORDS[tag]} {vocabulary.lemmas[word]}" if not form and tag in DEGREE_WORDS else form


def share_stem(word: str, other: str, letters: int = 4) -> bool:
    letters = min(letters, len(word), len(other))
    return word[:letters] == other[:letters]


def with_capitals_of(model: str, text: str) -> str:
    if model.isupper() and len(model) > 1:
        return text.upper()
    return text[:1].upper() + text[1:] if model[0].isupper() else text


def _is_participle(parse: Parse, verb: int) -> bool:
    dependents = {parse.deps[token]: token for token, head in enumerate(parse.heads) if head == verb != token}
    auxiliaries = [
        parse.words[t].lower() for t, head in enumerate(parse.heads) if head == verb and parse.deps[t] == "aux"
    ]
    if "auxpass" in dependents or any(auxiliary in _PARTICIPLE_AUXILIARIES for auxiliary in auxiliaries):
        return True
    if "nsubj" in dependents:
        return bool(auxiliaries) and parse.tags[verb] == "VBN"
    if parse.deps[verb] == "conj" and parse.tags[parse.heads[verb]] in ("VBD", "VBN"):
        return _is_participle(parse, parse.heads[verb])
    return parse.tags[verb] == "VBN"


def _tense_of(parse: Parse, verb: int) -> str | None:
    """For verbs such as "put", whose spelling tells neither us nor the tagger."""
    dependents = {parse.deps[token]: token for token, head in enumerate(parse.heads) if head == verb != token}
    if "aux" in dependents:
        return "VB"
    if (subject := dependents.get("nsubj")) is None:
        return None
    words = set(parse.lowered(0, len(parse.words)))
    singular = parse.tags[subject] in ("NN", "NNP") or parse.words[subject].lower() in ("he", "she", "it")
    if singular or words & _PAST or any(tag == "VBD" for token, tag in enumerate(parse.tags) if token != verb):
        return "VBD"
    return "VB" if words & _HABITUAL else None
