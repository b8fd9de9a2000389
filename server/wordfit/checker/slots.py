"""A slot is one word that might be wrong, seen with one of its partners or alone."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from wordfit.evidence.lexicon import Lexicon, Rule
from wordfit.language.content_words import content_words, is_foreign, unknown_words
from wordfit.language.forms import form_tag
from wordfit.language.pairs import Construction, Pair, find_pairs
from wordfit.language.parse import Parse
from wordfit.language.vocabulary import ADJECTIVE, NOUN, OBJECT_PRONOUNS, TAGS, VERB, Vocabulary

NONE = -1


class Role(IntEnum):
    ADJECTIVE = 0
    VERB = 1
    NOUN_OF_ADJECTIVE = 2
    NOUN_OF_VERB = 3
    LONE_ADJECTIVE = 4
    LONE_VERB = 5
    LONE_NOUN = 6


class Slot(NamedTuple):
    rule: Rule | None
    sentence: int
    token: int
    word: int
    form: int  # an index into the TAGS of the word's class
    role: Role
    partner_token: int = NONE
    partner: int = NONE
    other_partner: int = NONE  # of the same word, which a fix must also suit
    construction: int = NONE
    particle_token: int = NONE
    has_complement: bool = False
    pronoun_object: bool = False
    before_preposition: bool = False
    misspellings_near: int = 0
    hard_words: int = 0  # per cent of the sentence's others: an expert's odd phrase is more likely meant

    @property
    def in_pair(self) -> bool:
        """Whether users are shown a pair. Pronouns and objects of prepositions only lend evidence."""
        return self.partner != NONE and self.construction != Construction.PREPOSITIONAL and not self.pronoun_object

    @property
    def pair(self) -> tuple[int, int]:
        """The adjective or verb, then the noun."""
        return (self.word, self.partner) if self.role <= Role.VERB else (self.partner, self.word)


Columns = dict[str, np.ndarray]

_UPPER_INTERMEDIATE = 4  # B2
_FORMS_OF_BE = {"is", "are", "was", "were", "been", "being", "am"}
_LONE_ROLES = {ADJECTIVE: Role.LONE_ADJECTIVE, VERB: Role.LONE_VERB, NOUN: Role.LONE_NOUN}


def columns_of(slots: Sequence[Slot]) -> Columns:
    """The slots' fields as arrays, with `rule` as 0 for none, 1 for a weak match and 2 for a firm one."""
    table = np.array([(1 + slot.rule.firm if slot.rule else 0, *slot[1:]) for slot in slots], np.int64).reshape(
        -1, len(Slot._fields)
    )
    return dict(zip(Slot._fields, table.T, strict=True))


def find_slots(parse: Parse, sentence: int, vocabulary: Vocabulary, lexicon: Lexicon) -> list[Slot]:
    unknown = unknown_words(parse, vocabulary)
    if is_foreign(parse, unknown):
        return []
    words = content_words(parse, vocabulary)
    sides: dict[int, list[tuple[Role, Pair]]] = {token: [] for token in words}
    for pair in find_pairs(parse, words, vocabulary):
        verbal = vocabulary.classes[pair.first] == VERB
        if pair.construction != Construction.PREPOSITIONAL:
            sides[pair.first_token].append((Role.VERB if verbal else Role.ADJECTIVE, pair))
        if pair.noun_token in sides:
            sides[pair.noun_token].append((Role.NOUN_OF_VERB if verbal else Role.NOUN_OF_ADJECTIVE, pair))
    slots, hard = [], {token for token, word in words.items() if vocabulary.levels[word] >= _UPPER_INTERMEDIATE}
    for token, word in words.items():
        word_class = vocabulary.classes[word]
        lone = Slot(
            None, sentence, token, word, TAGS[word_class].index(form_tag(parse, token, word, vocabulary)),
            _LONE_ROLES[word_class],
            before_preposition=parse.tags[token + 1 : token + 2] in (["IN"], ["RP"]),
            misspellings_near=sum(abs(other - token) <= 3 for other in unknown),
            hard_words=100 * (len(hard) - (token in hard)) // (len(words) + 1),
        )  # fmt: skip
        partners = [pair.noun if role <= Role.VERB else pair.first for role, pair in sides[token]]
        for (role, pair), partner in zip(sides[token], partners, strict=True):
            first = role <= Role.VERB
            slot = lone._replace(
                word=pair.first if first else pair.noun,
                role=role,
                partner_token=pair.noun_token if first else pair.first_token,
                partner=partner,
                other_partner=next((other for other in partners if other != partner), NONE),
                construction=pair.construction,
                particle_token=pair.particle_token if first and pair.particle_token is not None else NONE,
                has_complement=pair.has_complement,
                pronoun_object=vocabulary.lemmas[pair.noun] in OBJECT_PRONOUNS,
            )
            if lexicon.rules_for(slot.word, partner):
                slot = slot._replace(rule=_rule(slot, parse, words, vocabulary, lexicon))
            slots.append(slot)
        if not partners:
            slots.append(lone)
    return slots


def _rule(slot: Slot, parse: Parse, words: dict[int, int], vocabulary: Vocabulary, lexicon: Lexicon) -> Rule | None:
    pair = (slot.token, slot.partner_token)
    beside = [
        t
        for t, head in enumerate(parse.heads)
        if head in pair or t - 1 in pair or t + 1 in pair or t == parse.heads[slot.token]
    ]
    content = [token for token in words if token not in pair]
    nearby = {parse.words[token].lower() for token in [*beside, *content, slot.token] if token != slot.partner_token}
    nearby |= {vocabulary.lemmas[words[token]] for token in content} | ({"be"} if nearby & _FORMS_OF_BE else set())
    rule = lexicon.match(slot.word, slot.partner, parse.tags[slot.partner_token] == "NNS", nearby)
    if rule is None:
        return None
    head, _, preposition = vocabulary.lemmas[rule.right[0]].partition(" ")
    if preposition and head == vocabulary.lemmas[slot.word]:
        # The parser takes "the music I listen to" and "wait a minute for the bus" for direct objects.
        own = {
            parse.words[t].lower()
            for t in beside
            if parse.heads[t] == slot.token and t > slot.token and parse.deps[t] != "aux"
        }
        if preposition in own or slot.before_preposition or slot.construction == Construction.PASSIVE:
            return None
    return rule._replace(firm=rule.firm and not slot.has_complement)
