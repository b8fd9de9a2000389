"""Read a typed phrase without the parser: the class of each word, and the links between them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordfit.explore.entries import ADVERB, Relation
from wordfit.explore.headwords import readings
from wordfit.explore.models import Models
from wordfit.explore.templates import AMOUNTS, FILLERS
from wordfit.language.function_words import PREPOSITIONS
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

SUBJECTS = ("i", "we", "he", "she", "it", "they")
FORMS_OF_BE = ("be", "am", "is", "are", "was", "were", "been")
# The kinds of link that the corpus is counted by. Each names its two words in the order of their key.
RELATIONS: dict[str, Relation] = {
    "adjective-noun": "adjective-noun",
    "verb-noun": "verb-noun",
    "verb-subject": "subject-verb",
    "noun-noun": "noun-noun",
    "verb-adverb": "adverb-verb",
    "adverb-adjective": "adverb-adjective",
    "verb-adjective": "verb-adjective",
    "noun-pattern": "pattern",
    "adjective-pattern": "pattern",
    "verb-pattern": "pattern",
    "preposition-noun": "pattern",
    "amount-noun": "pattern",
}
PATTERN_KINDS = {NOUN: "noun-pattern", ADJECTIVE: "adjective-pattern", VERB: "verb-pattern"}
# By the classes of two words as they stand: their kind of link, and whether its key turns them round.
_KINDS = {
    (ADJECTIVE, NOUN): ("adjective-noun", False),
    (NOUN, NOUN): ("noun-noun", False),
    (VERB, NOUN): ("verb-noun", False),
    (NOUN, VERB): ("verb-subject", True),
    (VERB, ADVERB): ("verb-adverb", False),
    (ADVERB, VERB): ("verb-adverb", True),
    (ADVERB, ADJECTIVE): ("adverb-adjective", False),
    (VERB, ADJECTIVE): ("verb-adjective", False),
    (NOUN, ADJECTIVE): ("adjective-noun", True),  # the rain is heavy
}
_UNSEEN, _ODD = 0.5, 0.02  # the weight of a link that the corpus lacks, and of a reading that its forms speak against


class Word(NamedTuple):
    token: int
    lemma: str
    word_class: str  # or "" for a preposition, a clause or an amount
    share: float = 1  # of the uses of all words with this form


class Link(NamedTuple):
    kind: str
    first: Word
    second: Word
    uses: int

    @property
    def key(self) -> str:
        """Dictionary forms, as they stand."""
        words = (self.first, self.second)
        return " ".join(word.lemma for word in (words if self.kind == "adjective-noun" else sorted(words)))


class Phrase:
    def __init__(self, forms: list[str], models: Models, names: Sequence[str] = ()) -> None:
        """`forms` are in lower case, and `names` are those of them that are written with a capital."""
        self.forms, self._models, self._names = forms, models, {"i", *names}
        skipped = {*FILLERS, *SUBJECTS, *FORMS_OF_BE} - {"her"}
        leading = {("her", token) for token in range(len(forms) - 1)} | {("you", 0), ("that", len(forms) - 2)}
        self.tokens = [
            token for token, form in enumerate(forms) if form not in skipped and (form, token) not in leading
        ]
        self.words = {token: self._readings(token) for token in self.tokens}  # likeliest first
        self.links = [link for link in self._links() if link]

    @property
    def text(self) -> str:
        return self.written(self.forms)

    def written(self, forms: list[str]) -> str:
        return " ".join(form.capitalize() if form in self._names else form for form in forms)

    def word_at(self, token: int) -> Word | None:
        linked = (word for link in self.links for word in (link.first, link.second) if word.token == token)
        return next(linked, None) or next(iter(self.words.get(token, ())), None)

    def _readings(self, token: int) -> list[Word]:
        form, vocabulary = self.forms[token], self._models.vocabulary
        if form in PREPOSITIONS and form not in ("like", "back", "near"):
            return []
        uses = {(vocabulary.lemmas[n], vocabulary.classes[n]): vocabulary.counts[n] for n in readings(form, vocabulary)}
        if adverb := self._models.store.entry(form, ADVERB):
            uses[form, ADVERB] = adverb.uses
        is_linked = not PREPOSITIONS.isdisjoint(self.forms[token + 1 : token + 2])
        if is_linked and form.endswith("ed") and (entry := self._models.store.entry(form, ADJECTIVE)) and entry.written:
            uses = {(form, ADJECTIVE): 1}  # "married to" is no form of "marry to"
        total = sum(uses.values()) + len(uses)
        words = [Word(token, *word, (count + 1) / total) for word, count in uses.items()]
        return sorted(words, key=lambda word: -word.share)

    def _links(self) -> list[Link | None]:
        forms, tokens = self.forms, self.tokens
        if len(tokens) == 1 and tokens[0] and forms[tokens[0] - 1] in AMOUNTS:
            return [self._best(tokens[0] - 1, tokens[0])]
        if len(tokens) == 2:
            return [self._best(*tokens)]
        if len(tokens) != 3 or not self.words[tokens[0]]:
            return []
        first, middle, last = tokens
        if not self.words[middle]:
            return [self._through_preposition(first, middle, last)]
        inner = self._best(middle, last)
        if inner and inner.kind in ("adjective-noun", "noun-noun", "amount-noun"):
            return [inner, self._best(first, last)]
        return [inner, self._best(first, middle)]

    def _through_preposition(self, first: int, preposition: int, last: int) -> Link | None:
        link, after = self._best(first, preposition), self.words[last]
        if link is None or not after:
            return link
        is_bare = last == preposition + 1 and after[0].lemma == self.forms[last]
        if self.forms[preposition] == "to" and is_bare and after[0].word_class == VERB:
            return self._likeliest(self._patterns(first, Word(preposition, "to do", "")))
        verb = link.first._replace(lemma=f"{link.first.lemma} {self.forms[preposition]}")
        nouns = [word for word in after if word.word_class == NOUN]
        if link.kind == "verb-pattern" and nouns and self._models.vocabulary.number(verb.lemma, VERB) is not None:
            return self._link("verb-noun", verb, nouns[0])
        return link

    def _best(self, first: int, second: int) -> Link | None:
        return self._likeliest(self._possible(first, second))

    def _likeliest(self, links: Iterator[Link]) -> Link | None:
        return max(links, key=lambda k: (k.uses + _UNSEEN) * k.first.share * k.second.share, default=None)

    def _possible(self, first: int, second: int) -> Iterator[Link]:
        forms, lefts, rights = self.forms, self.words.get(first, []), self.words[second]
        nouns, between = [word for word in rights if word.word_class == NOUN], set(forms[first + 1 : second])
        if forms[first] in AMOUNTS and nouns and forms[first] != "little":
            yield self._link("amount-noun", Word(first, forms[first], ""), nouns[0]._replace(lemma=forms[second]))
            lefts = [word for word in lefts if word.word_class == ADVERB]
        if forms[first] in PREPOSITIONS and not lefts:
            yield from (self._link("preposition-noun", Word(first, forms[first], ""), noun) for noun in nouns)
        if (forms[second] in PREPOSITIONS and not rights) or forms[second] == "that":
            yield from self._patterns(first, Word(second, forms[second], ""))
            return
        if forms[second].endswith("ing") and not between and rights and rights[0].word_class == VERB:
            yield from self._patterns(first, Word(second, "doing", "", _ODD))
        for left in lefts:
            for right in rights:
                if (classes := (left.word_class, right.word_class)) in _KINDS and _may_stand(classes, between):
                    kind, turned = _KINDS[classes]
                    is_odd = kind == "noun-noun" and forms[first] != left.lemma
                    is_odd |= classes[0] == VERB and first > 0 and forms[first - 1] in FILLERS
                    weighed = left._replace(share=left.share * (_ODD if is_odd else 1))
                    yield self._link(kind, *((right, weighed) if turned else (weighed, right)))

    def _patterns(self, token: int, link: Word) -> Iterator[Link]:
        for word in self.words.get(token, ()):
            if word.word_class in PATTERN_KINDS:
                yield self._link(PATTERN_KINDS[word.word_class], word, link)

    def _link(self, kind: str, first: Word, second: Word) -> Link:
        vocabulary, store = self._models.vocabulary, self._models.store
        if kind == "verb-pattern" and (verb := vocabulary.number(f"{first.lemma} {second.lemma}", VERB)) is not None:
            uses = vocabulary.counts[verb] if verb in vocabulary.separable else 0  # a particle is no preposition
            return Link(kind, first, second, max(uses, store.count(kind, first.lemma, second.lemma)))
        if (noun := vocabulary.number(second.lemma, second.word_class)) is not None and second.word_class == NOUN:
            form = self.forms[second.token]
            if form == f"{second.lemma}s" and not vocabulary.inflect(noun, "NNS"):
                second = second._replace(lemma=form)  # "advices" must not borrow the count of "advice"
            elif kind in ("adjective-noun", "verb-noun"):
                word = vocabulary.number(first.lemma, first.word_class)
                return Link(kind, first, second, 0 if word is None else self._models.counts.count(word, noun))
        return Link(kind, first, second, store.count(kind, first.lemma, second.lemma))


def _may_stand(classes: tuple[str, str], between: set[str]) -> bool:
    if classes == (NOUN, ADJECTIVE):
        return not between.isdisjoint(FORMS_OF_BE)
    return classes[0] == VERB or between.isdisjoint(FILLERS)
