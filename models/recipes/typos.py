"""The slips of the pen that a spelling checker passes: "heath" for "health"."""

from string import ascii_lowercase

from wordfit.language.vocabulary import TAGS, Vocabulary

MIN_COUNT = 200
_LIKE_SOUNDS = ("aeiouy", "csz", "dt", "lr", "bpvf", "mn")


def near_spellings(word: str) -> set[str]:
    """One letter dropped, added or moved, or changed for a like sound. People seldom mistype the first letter."""
    near = set()
    for head, tail in ((word[:at], word[at:]) for at in range(1, len(word) + 1)):
        near |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        near |= {head + letter + tail for letter in ascii_lowercase}
        near |= {head + letter + tail[1:] for group in _LIKE_SOUNDS for letter in group if tail and tail[0] in group}
    return near - {word}


def real_words_near(word: str, vocabulary: Vocabulary) -> list[str]:
    """Forms of other common words, the commonest first."""

    def numbers(form: str) -> set[int]:
        return {number for word_class in TAGS if (number := vocabulary.find(form, word_class)) is not None}

    own, counts = numbers(word), {}
    for form in filter(vocabulary.is_english, near_spellings(word)):
        if len(form) > 2 and (words := numbers(form)) and not words & own:
            counts[form] = max(vocabulary.counts[number] for number in words)
    return sorted((form for form in counts if counts[form] >= MIN_COUNT), key=lambda form: (-counts[form], form))
