"""What the dictionary's recipes know of a word by its lemma: its level, its forms and how it is usually written."""

import re

from lemminflect import getAllInflections, getAllInflectionsOOV

from recipes.dictionary.link_table import NOUN_SHAPES, LinkTable
from recipes.easy_words import cefr_rows
from recipes.folders import Folders
from wordfit.evidence.counts import PairCounts
from wordfit.explore.entries import ADVERB, CLASS_NAMES, Countability
from wordfit.language.vocabulary import NOUN, VERB, Vocabulary

UNLISTED = 7  # the level of a word that the CEFR lists lack
_CLASSES = {name: word_class for word_class, name in CLASS_NAMES.items()}
_LEAST_SHAPED_USES, _LEAST_SHAPED_PAIRS = 30, 3


class Words:
    def __init__(self, folders: Folders, vocabulary: Vocabulary, counts: PairCounts, links: LinkTable) -> None:
        self.vocabulary, self.links, self._counts = vocabulary, links, counts
        self._shapes, self._levels = links.noun_shapes(), dict[tuple[str, str], int]()
        for lemma, part, level in cefr_rows(folders.data):
            self._levels.setdefault((lemma.strip(), _CLASSES.get(part, "")), level)

    def level(self, lemma: str, word_class: str) -> int:
        word = self.vocabulary.number(lemma, word_class)
        return self._levels.get((lemma, word_class), UNLISTED if word is None else self.vocabulary.levels[word])

    def uses(self, lemma: str, word_class: str) -> int:
        if word_class == ADVERB:
            return self.links.get("adverb", lemma, lemma).uses
        word = self.vocabulary.number(lemma, word_class)
        return 0 if word is None else self.vocabulary.counts[word]

    def count(self, kind: str, first: str, second: str) -> int:
        """The checker's own count where it has one, so that a pair has one figure everywhere."""
        if kind in ("adjective-noun", "verb-noun"):
            word, noun = self.vocabulary.number(first, kind[0]), self.vocabulary.number(second, NOUN)
            if word is not None and noun is not None:
                return self._counts.count(word, noun)
        return self.links.get(kind, first, second).uses

    def lemma(self, form: str, word_class: str, tag: str = "") -> str:
        word = None if word_class == ADVERB else self.vocabulary.find(form, word_class, tag)
        return form if word is None else self.vocabulary.lemmas[word]

    def s_form(self, lemma: str, word_class: str) -> str:
        """A noun's plural, or the form of a verb after "she"."""
        if word_class not in (NOUN, VERB):
            return lemma
        tag, part = ("NNS", "NOUN") if word_class == NOUN else ("VBZ", "VERB")
        word = self.vocabulary.number(lemma, word_class)
        if word is not None and (form := self.vocabulary.inflect(word, tag)):
            return form
        head = re.search(r"\w+(?=-in-law|\W*$)" if word_class == NOUN else r"\S+", lemma)
        assert head
        forms = getAllInflections(head[0], part).get(tag) or getAllInflectionsOOV(head[0], part)[tag]
        form = next((form for form in forms if form != head[0]), forms[0])
        return lemma[: head.start()] + form + lemma[head.end() :]

    def countability(self, noun: str) -> Countability | None:
        """Only where nearly all of the corpus's uses agree."""
        shapes = self._shapes.get(noun, {})
        if (total := sum(shapes.values())) < _LEAST_SHAPED_USES:
            return None
        counted, bare = (total - shapes["~"] - shapes["the ~"] - shapes["your ~"]) / total, shapes["~"] / total
        if counted < 0.02 and bare > 0.3:
            return "uncountable"
        return "countable" if bare < 0.08 and counted > 0.3 and shapes["a ~"] > 0.03 * total else None

    def usual_shape(self, kind: str, first: str, noun: str) -> str:
        """Of the noun beside this word, or failing that anywhere."""
        link = self.links.get(kind, first, noun)
        shape = (link if link.shaped >= _LEAST_SHAPED_PAIRS else self.links.get("noun", noun, noun)).shape
        return NOUN_SHAPES[shape - 1] if shape else "the ~"

    def noun_phrase(self, shape: str, noun: str, modifier: str = "", headword: str = "") -> str:
        """In the shape, with "~" for the part that `headword` names: "noun" or "modifier"."""
        opening, _, ending = shape.partition("~")
        word = self.vocabulary.number(noun, NOUN)
        ending = ending if word is not None and self.vocabulary.inflect(word, "NNS") else ""  # "clothes" has no other
        opening = f"{self.vocabulary.article_for(modifier or noun)} " if opening == "a " else opening
        noun = f"~{ending}" if headword == "noun" else self.s_form(noun, NOUN) if ending else noun
        return opening + " ".join(filter(None, ["~" if headword == "modifier" else modifier, noun]))
