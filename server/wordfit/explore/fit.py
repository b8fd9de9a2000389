"""Whether a word can stand at a place in a sentence, by its written entry and by how the corpus uses it."""

from wordfit.evidence.knowledge import Knowledge
from wordfit.explore.store import plain_senses
from wordfit.explore.templates import STAND_INS
from wordfit.language.content_words import GRAMMATICAL_ADJECTIVES
from wordfit.language.function_words import GRAMMAR_WORDS, PREPOSITIONS
from wordfit.language.pairs import Construction
from wordfit.language.sentence import Sentence
from wordfit.language.syntax import DEFINITE, FORMS_OF_BE, INDEFINITE, OWNER, Frame, NounPhrase, Syntax
from wordfit.language.vocabulary import ADJECTIVE, NOUN, OBJECT_PRONOUNS, VERB

# Counts are logarithms, so a difference is a share: -3 is one use in twenty.
_USUAL, _OCCASIONAL = -3.0, -4.5
_LEEWAY = 1.5  # how much less ready than the written word a new one may be for its neighbour
_MOST_RARER = 20  # times, for a new pair beside the written one
_ONE_THING = frozenset({INDEFINITE, "each", "every", "another", "one", "either", "neither"})
_OF_MASS = frozenset({"", "much", "less", "more", "most", "enough", "some", "all", "such"})
_KIND_ENDINGS = ("al", "ic", "ary")
_FIXED_DETERMINERS = frozenset({"lot", "lots", "bit", "couple", "plenty", "kind", "sort", "number", "deal", "rest"})
_UNITS = frozenset({"second", "minute", "hour", "day", "week", "month", "year", "time", "point", "dollar", "percent"})
_UNITS |= {f"{unit}s" for unit in _UNITS}
_LIGHT_VERBS = frozenset({"go", "get", "do", "make", "have", "take", "come", "put", "give", "keep", "let", "set"})
_LINKING_VERBS = frozenset({"feel", "look", "seem", "sound", "smell", "taste", "stay", "remain", "grow", "turn"})
_HELPERS_BEFORE_TO = frozenset({"used", "going", "supposed", "have", "has", "had", "got", "meant"})
_STATES = frozenset({"know", "own", "need", "want", "like", "believe", "understand", "contain", "deserve", "lack"})
_STATES |= {"seem", "prefer", "possess", "belong", "remember", "mean", "owe", "require", "hate", "consist"}


class Fit:
    def __init__(self, sentence: Sentence, known: Knowledge) -> None:
        self.sentence, self.syntax, self.vocabulary = sentence, Syntax(sentence.parse), known.vocabulary
        self._known, self.seen = known, known.phrases.of_words

    def takes_degree(self, adjective: str) -> bool:
        """Not "most major"."""
        graded = max(self.seen(degree, adjective) for degree in ("very", "more", "most", "too"))
        return graded > 0 and graded - self.seen(adjective) >= _OCCASIONAL and not self.needs_the(adjective)

    def needs_the(self, adjective: str) -> bool:
        """Not "a next day"."""
        word = self.vocabulary.find(adjective, ADJECTIVE)
        is_superlative = word is not None and adjective == self.vocabulary.inflect(word, "JJS")
        return is_superlative or self.seen("the", adjective) - self.seen("a", adjective) >= 2

    def may_follow_be(self, adjective: str) -> bool:
        after_be = max(self.seen(verb, adjective) for verb in ("is", "are", "was", "be"))
        return self.takes_degree(adjective) or (after_be > 0 and after_be - self.seen(adjective) >= _OCCASIONAL)

    def names_a_kind(self, adjective: str) -> bool:
        """As "financial" and "public" do. One that describes can stand before it."""
        graded = self.seen("very", adjective) - self.seen(adjective)
        return (
            adjective.endswith(_KIND_ENDINGS)
            and graded < -6
            and not self.needs_the(adjective)
            and not self.takes_degree(adjective)
        )

    def adjective_opens(self, adjective: str, phrase: NounPhrase) -> bool:
        """Whether it can follow the phrase's determiner."""
        before, noun = self.syntax.word(phrase.modifiers - 1), self.syntax.word(phrase.head)
        if adjective in GRAMMATICAL_ADJECTIVES:
            return bool(phrase.opening) and self.seen(before, adjective, noun) > 0
        return phrase.opening in (DEFINITE, OWNER) or not self.needs_the(adjective)

    def takes_adjective(self, phrase: NounPhrase, adjective: str) -> bool:
        """A noun in a set phrase takes none, or only those that the corpus has there: "at work", "a lot of"."""
        syntax, head = self.syntax, phrase.head
        before, noun, following = syntax.word(phrase.start - 1), syntax.word(head), syntax.word(head + 1)
        if syntax.tag(phrase.start - 1).startswith("NN") and not phrase.opening:
            return False  # a compound that the parser missed
        if phrase.opening in ("less", "least") and phrase.modifiers == phrase.compound:
            return False  # it would be read as a degree: "less loud noise"
        if phrase.is_bare_singular and phrase.modifiers == head:
            is_set = self.seen(before, noun) - self.seen(noun) >= _USUAL and before not in ("of", "and", "")
            if is_set or not self.may_be_uncountable(noun):
                return self.seen(before, adjective, noun) >= 2
        if (
            noun in _FIXED_DETERMINERS - {"kind", "sort", "number"}
            or following == "ago"
            or syntax.tag(head + 1) == "CD"
        ):
            return False
        if noun in _UNITS and (syntax.tag(phrase.modifiers - 1) == "CD" or phrase.start < phrase.modifiers - 1):
            return False  # "two weeks", "half a year"
        is_set = syntax.dep(head) in ("npadvmod", "advmod", "appos") or noun in _FIXED_DETERMINERS
        is_set |= syntax.word(phrase.modifiers) in ("other", "same") or (
            noun in _UNITS and phrase.opening != DEFINITE and syntax.dep(head) == "pobj"
        )
        if noun in _UNITS and syntax.tag(phrase.start - 1).startswith("NN"):
            return False  # "ten hours a day"
        if phrase.opening and before in PREPOSITIONS:  # "in my opinion", "at the moment"
            is_set |= self.seen(before, syntax.word(phrase.start), noun) - self.seen(noun) >= _USUAL + 0.5
        is_set |= phrase.opening == "one" and phrase.start < head - 1  # "on the one hand"
        return not is_set or self.seen(syntax.word(phrase.compound - 1), adjective, noun) >= 2

    def adjective_replaces(self, token: int, adjective: str) -> bool:
        syntax, old = self.syntax, self.syntax.word(token)
        is_graded = syntax.tag(token) in ("JJR", "JJS") or syntax.word(token + 1) == "enough"
        is_graded |= syntax.tag(token - 1) in ("RB", "RBR", "RBS", "WRB") and syntax.parse.heads[token - 1] == token
        if (is_graded or syntax.word(token - 1) in ("more", "most", "less")) and not self.takes_degree(adjective):
            return False
        leader = syntax.parse.heads[token] if syntax.dep(token) == "conj" else token
        if syntax.dep(leader) not in ("amod", "compound") or (head := syntax.parse.heads[leader]) < token:
            if syntax.dep(leader) not in ("acomp", "oprd", "ccomp") or syntax.word(token - 1) in ("a", "the"):
                return False  # "a little late"
            is_linked = syntax.tag(token - 1).startswith("VB") and syntax.word(token - 1) not in (
                *FORMS_OF_BE,
                "'s",
                "'m",
                "'re",
            )
            if is_linked and not self.seen(syntax.word(token - 1), adjective):  # "keep quiet"
                return False
            is_clause = syntax.tag(token + 1) in ("TO", "IN") or syntax.word(token + 1) == "that"
            return self.may_follow_be(adjective) and (not is_clause or self._is_as_ready(token, adjective, 1))
        phrase = syntax.noun_phrase(head)
        is_compared = syntax.tag(token) in ("JJR", "JJS")
        may_precede = max(self.seen("a", adjective), self.seen("the", adjective)) > 0  # not "an afraid girl"
        is_set = self.needs_the(old) and not is_compared and phrase.opening not in (DEFINITE, OWNER)  # "last year"
        return may_precede and self.adjective_opens(adjective, phrase) and not is_set

    def may_be_counted(self, noun: str) -> bool:
        if countability := self._countability(noun):
            return countability in ("countable", "countable or uncountable", "singular")
        return self.seen("a", noun) > 0 and self.seen("a", noun) - self.seen(noun) >= _USUAL

    def may_be_uncountable(self, noun: str) -> bool:
        if countability := self._countability(noun):
            return "uncountable" in countability
        return self._known.patterns.is_uncountable(noun) or self.seen("a", noun) - self.seen(noun) < _OCCASIONAL

    def follows_preposition(self, preposition: str, token: int) -> bool:
        """Not "at the memory"."""
        noun = self._lemma(token)
        together = self._known.phrases.before_noun(preposition, noun)
        return together > 0 and together - self._uses(noun, NOUN) >= _OCCASIONAL

    def is_person(self, token: int) -> bool:
        word = self.syntax.word(token)
        return word in OBJECT_PRONOUNS or "@human" in self._known.patterns.classes_of.get(word, ())

    def noun_opens(self, phrase: NounPhrase, noun: str, form: str) -> bool:
        """Whether it can have the phrase's determiner and number: not "a work"."""
        if phrase.is_plural:
            is_plural = form != noun or self._countability(noun) == "plural" or noun == "people"
            has_plural = self._countability(noun) not in ("uncountable", "singular") and self.seen(form) > 0
            return is_plural and has_plural and self.seen(form) - self.seen(noun) >= _USUAL + 0.5
        if phrase.opening in _ONE_THING:
            return self.may_be_counted(noun) and self.seen("a", noun) - self.seen(noun) >= _OCCASIONAL
        if phrase.opening in _OF_MASS:
            return self.may_be_uncountable(noun)
        return self._countability(noun) != "plural" and noun not in ("people", "police")

    def noun_leads_on(self, token: int, form: str) -> bool:
        """Whether it takes what follows the old noun: "a reason for", "a chance to go"."""
        syntax = self.syntax
        is_own = syntax.parse.heads[token + 1 : token + 2] == [token] and syntax.tag(token + 1) == "IN"
        is_link = is_own or syntax.word(token + 1) in ("of", "to", "why") or syntax.child(token, "acl") is not None
        return not is_link or self._is_as_ready(token, form, 1)

    def noun_replaces(self, token: int, noun: str, form: str) -> bool:
        syntax = self.syntax
        if syntax.head_of_compound(token) != token:
            return self.seen(form, syntax.word(token + 1)) >= 2
        phrase = syntax.noun_phrase(token)
        if phrase.compound < token and not self.seen(syntax.word(token - 1), form):
            return False
        if syntax.word(token) in _FIXED_DETERMINERS - {"kind", "sort"} or syntax.dep(token) == "npadvmod":
            return False
        before = syntax.word(phrase.start - 1)
        if before in PREPOSITIONS and before != "of":  # "at the station", but "in the city"
            own, linked = self._lemma(token), self._known.phrases.before_noun
            if not _as_ready(linked(before, own) - self._uses(own, NOUN), linked(before, noun), self._uses(noun, NOUN)):
                return False
        is_set = (phrase.is_bare_singular or phrase.opening == "no") and phrase.modifiers == token > 0  # "no wonder"
        if is_set and not self._is_as_ready(token, form, -1):
            return False
        return self.noun_opens(phrase, noun, form) and self.noun_leads_on(token, form)

    def verb_has_aspect(self, token: int, verb: str) -> bool:
        """Not "is knowing"."""
        is_progressive = self.syntax.tag(token) == "VBG" and self.syntax.word(token - 1) in (*FORMS_OF_BE, "'m", "'re")
        return not (is_progressive and verb in _STATES)

    def verb_keeps_links(self, token: int, verb: str) -> bool:
        """Whether it takes the prepositions that the old verb called for: "spend money on"."""
        own, linked = self._lemma(token), self._known.phrases.after_governor
        for link in map(self.syntax.word, self.syntax.children(token, "prep", "dative")):
            share = linked(own, link) - self._uses(own, VERB)
            is_called_for = link in PREPOSITIONS and link != "in" and share >= _USUAL - 0.5
            if is_called_for and not _as_ready(share - 0.5, linked(verb, link), self._uses(verb, VERB)):
                return False
        return True

    def verb_replaces(self, token: int, verb: str, form: str) -> bool:
        """`verb` and `form` are one word. Neither "asked me that" nor "got at the station"."""
        syntax, frame = self.syntax, self.syntax.frame(token)
        if (frame.clause and frame not in _frames(verb)) or syntax.child(token, "prt") is not None:
            return False
        is_helper = syntax.word(token) in _HELPERS_BEFORE_TO and syntax.word(token + 1) == "to"
        if is_helper or syntax.parse.lowered(token + 1, token + 3) == ("to", "be"):  # not "it wants to be mended"
            return False
        if self._lemma(token) in _LINKING_VERBS and not frame.has_object:
            return False
        if token not in self.sentence.pairings:  # no count of a pair vouches for it
            if not _LIGHT_VERBS.isdisjoint((verb, self._lemma(token))):
                return False
            if (
                (frame.has_object or syntax.dep(token) in ("relcl", "ccomp"))
                and not frame.clause
                and Frame(True, "") not in _frames(verb)
            ):
                return False
        elif not frame.has_object and not _LIGHT_VERBS.isdisjoint((verb, self._lemma(token))):
            return False
        following = syntax.word(token + 1)
        is_grammar = following in GRAMMAR_WORDS or following in PREPOSITIONS or not following.isalpha()
        is_place = syntax.tag(token + 1) in ("RB", "RP") and not following.endswith("ly")  # "go home"
        if following and (is_grammar or is_place or not frame.has_object) and not self._is_as_ready(token, form, 1):
            return False
        return self.verb_has_aspect(token, verb) and self.verb_keeps_links(token, verb)

    def suits_partners(self, token: int, word: int, but: range = range(0)) -> bool:
        """Whether the corpus has the word with each partner of the old one, `but` those at some tokens."""
        count = self._known.counts.count
        pairings = (p for p in self.sentence.pairings.get(token, []) if p.pair.construction != Construction.PREDICATIVE)
        return all(
            count(*p.with_word(word)) >= max(3, count(*p.with_word(p.word)) / _MOST_RARER)
            for p in pairings
            if p.partner_token not in but
        )

    def _is_as_ready(self, token: int, form: str, side: int) -> bool:
        """For the word on one side."""
        old, neighbour = self.syntax.word(token), self.syntax.word(token + side)
        own, new = (self.seen(*(word, neighbour)[::side]) for word in (old, form))
        return _as_ready(own - self.seen(old), new, self.seen(form))

    def _lemma(self, token: int) -> str:
        word = self.sentence.words.get(token)
        return self.syntax.word(token) if word is None else self.vocabulary.lemmas[word]

    def _uses(self, lemma: str, word_class: str) -> float:
        word = self.vocabulary.number(lemma, word_class)
        return self._known.phrases.of_any([lemma] if word is None else self.vocabulary.forms[word])

    def _countability(self, noun: str) -> str | None:
        """Of its first sense, which a reader will think of."""
        word = self.vocabulary.find(noun, NOUN)
        senses = plain_senses(noun if word is None else self.vocabulary.lemmas[word], NOUN)
        return senses[0].countability if senses else None


def _as_ready(old_share: float, together: float, uses: float) -> bool:
    return together > 0 and together - uses >= min(old_share - _LEEWAY, _USUAL + 0.5)


def _frames(verb: str) -> set[Frame]:
    frames = set()
    for partner in (partner for sense in plain_senses(verb, VERB) for partner in sense.partners):
        first, second, *_ = [*partner.template.partition("~")[2].split(), "", ""]
        if first == "someone" and second in ("something", "a", "an", "the"):
            frames.add(Frame(True, "something"))
        elif partner.relation == "pattern" and partner.word in ("to do", "doing", "that"):
            frames.add(Frame(first in STAND_INS, partner.word))
        elif partner.relation == "verb-noun" and first not in PREPOSITIONS | STAND_INS:
            frames.add(Frame(True, ""))
    return frames
