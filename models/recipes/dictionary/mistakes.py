"""Each word's common mistakes, as whole phrases, from the lexicon's firm rules."""

import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path

from recipes.dictionary.link_table import NOUN_SHAPES
from recipes.dictionary.words import Words
from wordfit.evidence.lexicon import Rule
from wordfit.evidence.pattern_rules import PatternRule
from wordfit.explore.entries import Mistake
from wordfit.explore.mistakes import mistake_in
from wordfit.explore.models import Models
from wordfit.explore.phrases import FORMS_OF_BE, SUBJECTS, Phrase
from wordfit.explore.store import StoredEntry
from wordfit.explore.templates import DETERMINERS
from wordfit.language.function_words import PREPOSITIONS
from wordfit.language.vocabulary import ADJECTIVE, NOUN, OBJECT_PRONOUNS

MAX_FROM_PATTERNS, MIN_ATTESTED = 5, 2
_STEP = re.compile(r"\[[^]]*]|\S+")
_SAID_AS = {"<np>": "something", "<ing>": "doing something", "@object-pronoun": "him", "@human": "people"}
_SURROUNDINGS = {"<start>", "<end>", "<punct>", ",", "@be", "@linking"}
_LOOSE_ENDS = {*DETERMINERS, *SUBJECTS, *FORMS_OF_BE, "and", "or", "but", "because", "'s", "n't"} - {"it"}
_LOOSE_ENDS |= {"how", "what", "why", "where", "when", "whether", "which", "who", "if"}
_PLURALS = "@uncountable-plural"

Key = tuple[str, str]  # a lemma and its class


def common_mistakes(
    entries: Iterable[StoredEntry], words: Words, models: Models, concordance: Path
) -> dict[Key, list[Mistake]]:
    """First those of a word's patterns, then where it is the partner, then the wrong word, then the right one."""
    nouns = [entry for entry in entries if entry.written and entry.word_class == NOUN]
    countable = {entry.word for entry in nouns if entry.senses[0].countability == "countable"}
    found: dict[Key, dict[str, Mistake]] = defaultdict(dict)
    with closing(sqlite3.connect(concordance)) as index:
        for key, mistake in _of_patterns(models, countable):
            is_new = all(each.reason != mistake.reason for each in found[key].values())
            if is_new and len(found[key]) < MAX_FROM_PATTERNS and _is_attested(mistake.right[0], index):
                found[key][mistake.wrong] = mistake
    vocabulary, writer = words.vocabulary, _PairWriter(nouns, countable, words)
    rules = [rule for rule in models.lexicon.rules if rule.firm]
    places = [(p, rule, p) for rule in sorted(rules, key=lambda r: -vocabulary.counts[r.wrong]) for p in rule.partners]
    plainest = [min(r.partners, key=lambda word: (vocabulary.levels[word], -vocabulary.counts[word])) for r in rules]
    places += [(rule.wrong, rule, partner) for rule, partner in zip(rules, plainest, strict=True)]
    places += [(rule.right[0], rule, partner) for rule, partner in zip(rules, plainest, strict=True)]
    for word, rule, partner in places:
        mistake = writer.mistake(rule, partner)
        if set(rule.unless).isdisjoint(mistake.wrong.split()):
            found[vocabulary.lemmas[word], vocabulary.classes[word]].setdefault(mistake.wrong, mistake)
    return {key: list(mistakes.values()) for key, mistakes in found.items()}


class _PairWriter:
    def __init__(self, nouns: list[StoredEntry], countable: set[str], words: Words) -> None:
        self._words, self._written_shapes = words, dict[tuple[str, str], str]()
        self._countable = countable
        for entry in nouns:
            for partner in (each for sense in entry.senses for group in sense.partners.values() for each in group):
                shape = " ".join(partner.template.replace(f"{partner.word} ", "").split()).replace("an ", "a ")
                if shape in NOUN_SHAPES:
                    self._written_shapes.setdefault((partner.word, entry.word), shape)

    def mistake(self, rule: Rule, partner: int) -> Mistake:
        """The wrong phrase has the article and number of the first right one."""
        is_noun = self._words.vocabulary.classes[rule.wrong] == NOUN
        wrong, *right = ((partner, word) if is_noun else (word, partner) for word in (rule.wrong, *rule.right))
        shapes = ["~s" if partner in rule.plural_partners else self._shape(*pair) for pair in right]
        shapes = shapes if is_noun else shapes[:1] * len(shapes)
        phrases = (self._phrase(*pair, shape) for pair, shape in zip(right, shapes, strict=True))
        return Mistake(self._phrase(*wrong, shapes[0]), tuple(phrases), rule.reason)

    def _shape(self, first: int, noun: int) -> str:
        vocabulary = self._words.vocabulary
        pair = vocabulary.lemmas[first], vocabulary.lemmas[noun]
        kind = "adjective-noun" if vocabulary.classes[first] == ADJECTIVE else "verb-noun"
        shape = self._words.usual_shape(kind, *pair)
        return self._written_shapes.get(pair) or ("a ~" if shape == "~" and pair[1] in self._countable else shape)

    def _phrase(self, first: int, noun: int, shape: str) -> str:
        words, vocabulary = self._words, self._words.vocabulary
        word, lemma = vocabulary.lemmas[first], vocabulary.lemmas[noun]
        if lemma in OBJECT_PRONOUNS:
            return word.replace(" ", f" {lemma} ", 1) if first in vocabulary.separable else f"{word} {lemma}"
        if vocabulary.classes[first] == ADJECTIVE:
            return words.noun_phrase(shape, lemma, word)
        return f"{word} {words.noun_phrase(shape, lemma)}"


def _of_patterns(models: Models, countable: set[str]) -> Iterator[tuple[Key, Mistake]]:
    """A phrase is shown only if, standing alone, it draws the very rule that it was spelt out from."""
    for plural in models.patterns.tables.get(_PLURALS, ()):
        if (mistake := mistake_in(Phrase([plural], models), models)) is not None:
            yield (mistake.right[0], NOUN), mistake
    # "In one hand" is wrong only where it opens a sentence, which a phrase cannot show.
    rules = [r for r in models.patterns.rules if r.firm and not r.table and not (r.unless and "<start>" in r.pattern)]
    for rule in sorted(rules, key=lambda rule: rule.kind != "preposition"):
        for forms in spelt_out(rule, countable.__contains__):
            phrase = Phrase(forms, models)
            if (mistake := mistake_in(phrase, models)) and mistake.reason == rule.reason:
                words = [word for token in phrase.tokens if (word := phrase.word_at(token)) and word.word_class]
                quoted = " ".join(rule.reason.lower().split('"')[1::2]).split()
                # The other words are only the pattern's first example of what may stand there.
                yield from (((word.lemma, word.word_class), mistake) for word in words if word.lemma in quoted)


def _is_attested(phrase: str, index: sqlite3.Connection) -> bool:
    """Word for word in edited prose, since a pattern's shortest phrase need not be English ("spend lot time")."""
    words = phrase.removesuffix(" something").removesuffix(" doing")
    found = index.execute("select rowid from sentences(?) limit ?", [f'"{words}"', MIN_ATTESTED])
    return len(found.fetchall()) == MIN_ATTESTED


def spelt_out(rule: PatternRule, is_countable: Callable[[str], bool]) -> list[list[str]]:
    """The shortest phrases that a pattern takes, one for each choice of its first step. None if a step is too wide."""
    steps = [step for step in _STEP.findall(rule.pattern) if step[0] != "!"]
    steps = [step for step in steps if _SURROUNDINGS.isdisjoint(step.split("/"))]
    steps[-1:] = ["<np>"] if steps[-1].startswith("<det>") else steps[-1:]
    choices, may_have_article = list[list[str]](), False
    for step in steps:
        if step == "..." or step[-1] in "?*":
            may_have_article |= step.startswith(("...", "<det>", "the"))
            continue
        for part in step.strip("[]").split():
            said = (_SAID_AS.get(each, each.rstrip("~")) for each in part.partition("+")[0].split("/"))
            if not (words := [each for each in said if each[0].isalpha()]):
                return []
            has_article = bool(choices) and choices[-1][0] in DETERMINERS
            choices += [["the"]] * (may_have_article and not has_article and is_countable(words[0])) + [words]
            may_have_article = False
    rest = " ".join(words[0] for words in choices[1:]).split()
    if not rest or rest[-1] in _LOOSE_ENDS or (rest[-1] in PREPOSITIONS and len(rest) > 2):
        return []
    if rest[-2:] == ["that", "something"]:
        return []
    if choices[0][0] in ("it", "of", "n't") and steps[0][0] != "[":
        return []
    is_open = steps[0][0] != "[" and choices[0][0] not in {*PREPOSITIONS, *DETERMINERS, *SUBJECTS}
    return [[*first.split(), *rest] for first in choices[0][: None if is_open else 1]]
