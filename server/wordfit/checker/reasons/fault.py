"""An edit as a reason sees it: the two words, and the words around them."""

from functools import cached_property
from typing import NamedTuple

from wordfit.checker.proposals import Proposal
from wordfit.evidence.notes import NOTHING, Setting
from wordfit.language.forms import share_stem
from wordfit.language.parse import Words
from wordfit.language.patterns import labelled
from wordfit.language.sentence import Sentence
from wordfit.language.vocabulary import ADJECTIVE, CLASS_OF_TAG, NOUN, TAGS, VERB, Vocabulary

ADVERB = "r"
_REACH = 3  # words on each side that count as near
_MOST_BEFORE_OBJECT, _MUCH_COMMONER = 5, 3
_ROUGHLY = frozenset({"about", "around", "nearly", "almost", "only", "just", "approximately", "over", "more", "than"})
_PARTICLES = ("up", "out", "off", "down", "away", "back")
_OBJECTS = ("dobj", "nsubjpass", "acomp", "oprd", "advmod", "attr")
_LINKED = (*_OBJECTS, "nsubj", "amod", "compound", "pobj")


class Word(NamedTuple):
    lemma: str
    word_class: str  # empty for a small word of grammar, and for several words


def lemmas_of(form: str, vocabulary: Vocabulary) -> list[str]:
    """In any class, since the tagger often misreads a wrong word."""
    words = (vocabulary.find(form, word_class) for word_class in TAGS)
    return [vocabulary.lemmas[word] for word in words if word is not None]


class Fault:
    def __init__(self, sentence: Sentence, proposal: Proposal) -> None:
        self.sentence, self.parse, self.proposal = sentence, sentence.parse, proposal
        self._vocabulary, self.start, self.end = sentence.vocabulary, proposal.start, proposal.end
        self.old, self.new = self.parse.lowered(self.start, self.end), proposal.words
        own = proposal.pairing.word if proposal.pairing else sentence.words.get(self.start)
        self.is_swap = bool(self.old) and own is not None and proposal.swap not in (None, own)  # within one class
        self.wrong, self.right = self._read(self.old), self._read(self.new)
        if self.is_swap and len(self.new) == 1 and (commonest := self._vocabulary.number(*self.right)) is not None:
            # "Safety" and "safe" are both nouns, but the adjective is meant.
            counts = self._vocabulary.counts
            is_of_family = share_stem(self.old[0], self.new[0]) and self.wrong.word_class == NOUN
            is_predicate = self.parse.deps[self.start] in ("attr", "acomp") and self.right.word_class == ADJECTIVE
            is_rare = counts[proposal.swap or 0] * _MUCH_COMMONER < counts[commonest]
            self.is_swap = not (is_rare and (is_of_family or is_predicate))
        if self.is_swap:
            self.wrong, self.right = self._numbered(own or 0), self._numbered(proposal.swap or 0)

    @property
    def wrong_names(self) -> list[str]:
        return self._names_of_edit(self.wrong, self.old)

    @property
    def right_names(self) -> list[str]:
        return self._names_of_edit(self.right, self.new)

    def word_at(self, token: int) -> Word:
        word = self.sentence.words.get(token)
        return Word(self.parse.words[token].lower(), "") if word is None else self._numbered(word)

    @cached_property
    def setting(self) -> Setting:
        tokens, labels = range(len(self.parse.words)), labelled(self.parse, {})[1:]
        near = [t for t in tokens if self.start - _REACH <= t <= self.end + _REACH and not self.start <= t < self.end]
        places = {
            "after": self.governors,
            "next": self._following,
            "verb": self._verbs,
            "object": self.objects,
            "with": near,
            "is": tokens[self.start : self.end],
        }
        setting = {place: [[*self._names(t), *labels[t]] for t in there] for place, there in places.items()}
        if self._following and self._is_plain_verb(self._following[0]):
            setting["next"][0].append("<base>")
        return setting

    @cached_property
    def governors(self) -> list[int]:
        """The word before, adverbs aside, and the word that the fault depends on."""
        before = [t for t in range(self.start - 1, -1, -1) if not self.parse.words[t].endswith("ly")][:1]
        head = self.parse.heads[self.start] if self.old else self.start
        is_near = self.start - _REACH <= head < self.start and self.parse.tags[head][0] != "V"
        return list(dict.fromkeys(before + [head] * is_near))

    @cached_property
    def objects(self) -> list[int]:
        """Of a verb, or of a preposition that is there or is missing."""
        parse, pairing = self.parse, self.proposal.pairing
        if self.is_swap:
            if self.wrong.word_class != VERB:
                return []
            found = [pairing.partner_token] if pairing else []
            found += self._children(self.start, _OBJECTS)
            bare = [t for t in self._children(self.start + 1, ("pobj",)) if t == self.start + 2]  # "keep in touch"
            return found or bare
        ahead = range(self.end, min(self.end + _MOST_BEFORE_OBJECT, len(parse.words)))
        nouns = [t for t in ahead if parse.tags[t][:2] in ("NN", "CD") and parse.deps[t] not in ("compound", "nummod")]
        return (self._children(self.start, ("pobj",)) if self.old else []) or nouns[:1]

    @cached_property
    def linked(self) -> list[int]:
        """The content words that tell most about the sense meant, the partner first."""
        parse, pairing = self.parse, self.proposal.pairing
        found = [pairing.partner_token] if pairing else []
        found += self._children(self.start, _LINKED)
        found += [t for link in self._children(self.start, ("prep",)) for t in self._children(link, ("pobj",))]
        head = parse.heads[self.start]
        if parse.deps[self.start] in ("acomp", "attr"):
            found += self._children(head, ("nsubj",))
        if parse.deps[self.start] in (*_LINKED, "relcl", "acl"):
            found.append(parse.heads[head] if parse.deps[self.start] == "pobj" else head)
        return [token for token in dict.fromkeys(found) if token in self.sentence.words and token != self.start]

    @cached_property
    def links(self) -> list[str]:
        """What follows the word, named as the dictionary names its patterns: "on", "to do", "doing", "that"."""
        parse, links = self.parse, list(self.parse.lowered(self.end, self.end + 1))
        for token in self._children(self.start, ("prep", "dative", "xcomp", "ccomp")):
            if parse.deps[token] == "xcomp":
                links.append("doing" if parse.tags[token] == "VBG" else "to do")
            else:
                links.append("that" if parse.deps[token] == "ccomp" else parse.words[token].lower())
        return links

    @property
    def phrasal_verb(self) -> Word | None:
        """The right verb with the particle that the sentence already has."""
        if self.right.word_class != VERB or " " in self.right.lemma:
            return None
        words = self.parse.lowered(self.end, self.end + 1)
        particles = [*(self.parse.words[t].lower() for t in self._children(self.start, ("prt",)) if t >= self.end)]
        particles += [word for word in words if word in _PARTICLES]
        return Word(f"{self.right.lemma} {particles[0]}", VERB) if particles else None

    @cached_property
    def _following(self) -> list[int]:
        """The next word, and what follows "about" and the like before a number."""
        ahead = range(self.end, len(self.parse.words))
        exact = [t for t in ahead[:4] if self.parse.words[t].lower() not in _ROUGHLY and self.parse.tags[t] != "$"]
        return [*ahead[:1], *(token for token in exact[:1] if self.parse.tags[token] == "CD")]

    @property
    def _verbs(self) -> list[int]:
        """The verb that the fault follows, perhaps with its object between."""
        parse, found = self.parse, []
        for token in [*self.governors[:1], *([parse.heads[self.start]] if self.old else [])]:
            found += [token, parse.heads[token]] if parse.deps[token] in (*_OBJECTS, "dative") else [token]
        return [token for token in found if parse.tags[token][0] == "V" and token < self.start]

    def _children(self, token: int, deps: tuple[str, ...]) -> list[int]:
        return [t for t, head in enumerate(self.parse.heads) if head == token != t and self.parse.deps[t] in deps]

    def _names(self, token: int) -> list[str]:
        form = self.parse.words[token].lower()
        return [self.word_at(token).lemma, form, *([] if token in self.sentence.words else self._lemmas(form))]

    def _names_of_edit(self, word: Word, words: Words) -> list[str]:
        form = " ".join(words)
        return [word.lemma, form, *([] if self.is_swap else self._lemmas(form))] if words else [NOTHING]

    def _lemmas(self, form: str) -> list[str]:
        return lemmas_of(form, self._vocabulary)

    def _is_plain_verb(self, token: int) -> bool:
        """After a wrong preposition, the tagger takes a verb for a noun."""
        return self._read(self.parse.lowered(token, token + 1)) == (self.parse.words[token], VERB)

    def _numbered(self, word: int) -> Word:
        return Word(self._vocabulary.lemmas[word], self._vocabulary.classes[word])

    def _read(self, words: Words) -> Word:
        """The commonest reading. A word that is also an adverb is one where the tagger found an adverb."""
        vocabulary, form = self._vocabulary, " ".join(words)
        readings = [word for word_class in TAGS if (word := vocabulary.find(form, word_class)) is not None]
        tag = self.parse.tags[self.start] if self.old else ""
        is_adjective = vocabulary.number(form, ADJECTIVE) is not None
        if tag and tag not in CLASS_OF_TAG and form in vocabulary.other_words:  # "very" and "while"
            return Word(form, ADVERB if tag[:2] == "RB" else "")
        if len(words) == 1 and ((form.endswith("ly") and not readings) or (tag[:2] == "RB" and not readings)):
            return Word(form, ADVERB)
        if form.endswith(("ed", "ing")) and is_adjective and CLASS_OF_TAG.get(tag) != VERB:
            noun = vocabulary.number(form, NOUN)
            readings = [word for word in readings if vocabulary.classes[word] == ADJECTIVE or word == noun]
        return self._numbered(max(readings, key=vocabulary.counts.__getitem__)) if readings else Word(form, "")
