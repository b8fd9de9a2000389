"""A parsed sentence, with the words that may be judged and the pairs that they stand in."""

from typing import NamedTuple

from wordfit.language.content_words import content_words, is_foreign, open_words, unknown_words
from wordfit.language.forms import form_tag, inflected
from wordfit.language.pairs import Construction, Pair, find_pairs
from wordfit.language.parse import Parse, Words
from wordfit.language.vocabulary import ADJECTIVE, NOUN, OBJECT_PRONOUNS, Vocabulary


class Pairing(NamedTuple):
    """A pair, as one of its two words sees it."""

    token: int
    word: int  # a verb has its particle
    partner_token: int
    partner: int
    pair: Pair
    is_shown: bool  # to users. Pronouns and objects of prepositions only lend evidence

    @property
    def particle_token(self) -> int | None:
        return self.pair.particle_token if self.token == self.pair.first_token else None

    def with_word(self, word: int) -> tuple[int, int]:
        """The adjective or verb, then the noun."""
        return (word, self.partner) if self.token == self.pair.first_token else (self.partner, word)


class Sentence:
    def __init__(self, parse: Parse, vocabulary: Vocabulary) -> None:
        self.parse, self.vocabulary = parse, vocabulary
        self.misspelt = unknown_words(parse, vocabulary)
        self.forms = {} if is_foreign(parse, self.misspelt) else open_words(parse)  # only these may be changed
        self.words = content_words(parse, vocabulary, self.forms)
        self.pairings: dict[int, list[Pairing]] = {}  # by token
        for pair in find_pairs(parse, self.words, vocabulary):
            direct = pair.construction != Construction.PREPOSITIONAL
            shown = direct and vocabulary.lemmas[pair.noun] not in OBJECT_PRONOUNS
            sides = [(pair.first_token, pair.first, pair.noun_token, pair.noun)] if direct else []
            sides += (
                [(pair.noun_token, pair.noun, pair.first_token, pair.first)] if pair.noun_token in self.words else []
            )
            for side in sides:
                self.pairings.setdefault(side[0], []).append(Pairing(*side, pair, shown))

    def in_form_of(self, token: int, word: int) -> Words:
        """A word with the tense, number or degree of the one at a token. Empty if it has no such form."""
        vocabulary, own = self.vocabulary, self.words.get(token)
        word_class = vocabulary.classes[word]
        if own is None or vocabulary.classes[own] != word_class:
            own = vocabulary.find(self.parse.words[token].lower(), word_class, self.parse.tags[token])
        tag = form_tag(self.parse, token, word if own is None else own, vocabulary)
        if word_class == ADJECTIVE and self.parse.lowered(token - 1, token) in (("more",), ("most",)):
            tag = "JJ"  # the writer of fixes mends "more high"
        form = inflected(word, tag, vocabulary) or (vocabulary.lemmas[word] if word_class == NOUN else "")
        return tuple(form.split())
