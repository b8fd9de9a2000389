"""Pick out the words of a sentence that may be judged: not names, titles, mentions, misspellings or foreign words."""

import re

from wordfit.language.parse import Parse
from wordfit.language.vocabulary import ADJECTIVE, CLASS_OF_TAG, NOUN, VERB, Vocabulary

GRAMMATICAL_ADJECTIVES = frozenset(
    {"more", "most", "less", "least", "many", "much", "few", "fewer", "several", "other", "such", "own", "same"}
    | {"first", "second", "third", "only", "enough", "due"}
)
_MAX_FOREIGN_SHARE = 0.4  # learners' misspellings stay below this
_MAX_MENTION_WORDS = 6
_QUOTED = re.compile(r"""(?<!\w)(?:"[^"]{1,80}"|'[^']{1,80}'|«[^»]{1,80}»)(?!\w)""")
_JOINERS = frozenset("-/_@#\\=")


def open_words(parse: Parse) -> dict[int, str]:
    """Token -> lower-case form, for each word that is not a name, a mention, or part of a compound or of code."""
    text, found = parse.text, {}
    for token, (word, start) in enumerate(zip(parse.words, parse.starts, strict=True)):
        end = start + len(word)
        joined = text[start - 1 : start] in _JOINERS or text[end : end + 1] in _JOINERS
        if not joined and word.isalpha() and (word.islower() or not _is_name(parse, token)):
            found[token] = word.lower()
    for token in _mentioned(parse):
        found.pop(token, None)
    return found


def content_words(parse: Parse, vocabulary: Vocabulary, among: dict[int, str] | None = None) -> dict[int, int]:
    """Token -> word number, for each adjective, noun and verb of `open_words` that the vocabulary knows."""
    found = {}
    for token, word in (open_words(parse) if among is None else among).items():
        tag, dep = parse.tags[token], parse.deps[token]
        word_class = CLASS_OF_TAG.get(tag)
        if word_class is None or dep in ("aux", "auxpass"):
            continue
        if dep == "amod" or (word_class == VERB and _is_coordinated_modifier(parse, token)):
            word_class = ADJECTIVE
        number = vocabulary.find(word, word_class, tag)
        if word_class == NOUN and dep == "compound":
            number = _likelier(vocabulary, number, vocabulary.find(word, ADJECTIVE))
        if number is not None and word not in GRAMMATICAL_ADJECTIVES and vocabulary.lemmas[number] != "be":
            found[token] = number
    return found


def class_at(parse: Parse, token: int) -> str | None:
    """By the parse alone, so the word need not be one that may be judged."""
    return ADJECTIVE if parse.deps[token] == "amod" else CLASS_OF_TAG.get(parse.tags[token])


def unknown_words(parse: Parse, vocabulary: Vocabulary) -> list[int]:
    return [t for t, w in enumerate(parse.words) if w.isalpha() and w.islower() and not vocabulary.is_english(w)]


def is_foreign(parse: Parse, unknown: list[int]) -> bool:
    return len(unknown) >= 2 and len(unknown) > _MAX_FOREIGN_SHARE * sum(word.islower() for word in parse.words)


def _is_name(parse: Parse, token: int) -> bool:
    word = parse.words[token]
    if word.isupper() and word != "A":
        return len(word) < 4  # longer ones are emphasis
    opens = not any(earlier[0].isalpha() for earlier in parse.words[:token]) or parse.words[token - 1] in ('"', ":")
    following = parse.words[token + 1] if token + 1 < len(parse.words) else ""
    return not opens or (following.istitle() and following != "I" and parse.tags[token] not in ("IN", "DT"))


def _is_coordinated_modifier(parse: Parse, token: int) -> bool:
    head = parse.heads[token]
    return parse.deps[token] == "conj" and parse.deps[head] == "amod" and token < parse.heads[head]


def _likelier(vocabulary: Vocabulary, noun: int | None, adjective: int | None) -> int | None:
    """The tagger takes an adjective in an odd place for a noun."""
    if noun is None or (adjective is not None and vocabulary.counts[adjective] > 2 * vocabulary.counts[noun]):
        return adjective
    return noun


def _mentioned(parse: Parse) -> list[int]:
    """Tokens in short quotations. One with a subject is speech, and is checked."""
    mentioned = []
    for quoted in _QUOTED.finditer(parse.text):
        inside = [token for token, start in enumerate(parse.starts) if quoted.start() < start < quoted.end() - 1]
        speech = any(parse.deps[token].startswith("nsubj") and parse.heads[token] in inside for token in inside)
        if len(inside) <= _MAX_MENTION_WORDS and not speech:
            mentioned += inside
    return mentioned
