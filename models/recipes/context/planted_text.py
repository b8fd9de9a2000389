"""The text of the first tuning stage: edited sentences with planted errors and unmarked slips of grammar."""

import random
import re
from functools import cached_property
from pathlib import Path

import numpy as np
from filelock import FileLock

from recipes.folders import SEED, Folders, written_whole
from recipes.planting import edited_sentences, planted_confusions, planted_edits
from wordfit.checker.findings import Edit
from wordfit.checker.fixes import applied
from wordfit.checker.slots import NONE, Slot, find_slots
from wordfit.evidence.context import MASK, ContextModel
from wordfit.evidence.knowledge import Knowledge
from wordfit.install.cache import make_once
from wordfit.install.encoder import fetch_base_model
from wordfit.install.progress import silent
from wordfit.install.quantise import write_encoder
from wordfit.language.parse import Parse
from wordfit.language.vocabulary import NOUN, TAGS

SENTENCES_A_PART = 9000  # about 200,000 tokens, with the lexicon's share
MIN_LOG_PROBABILITY, MIN_ADVANTAGE = -4.5, 4.5  # of the original word, by the masked model
MAX_ADVANTAGE = 15  # beyond this the swap is nonsense that no learner would write
MAX_PAIR_COUNT = 3  # a swap that makes a pair commoner than this is no error
_ALL_PURPOSE = {
    "v": "do make have get take give put",
    "a": "big good great high strong small little bad",
    "n": "thing way",
}
_PREPOSITIONS = ("in", "on", "at", "for", "of", "to", "with", "from")
_OUTSIDE_MARKS = re.compile(r"\[[^\]]*\]|(?<![\w'])(?P<word>[a-z]+)(?![\w'])(?P<space> ?)")


class Planter:
    """Parts are written once each, so a second process can plant ahead of the one that tunes."""

    def __init__(self, folders: Folders, parts: int) -> None:
        self._folders, self._parts, self._weights = folders, parts, dict[int, tuple[np.ndarray, np.ndarray]]()

    def part(self, number: int) -> list[str]:
        path = self._folders.work / "planted" / f"part-{number:02}.txt"
        path.parent.mkdir(exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                generator = random.Random(SEED + number)
                parses = self._sentences[number :: self._parts]
                lines = [
                    line for at in range(0, len(parses), 500) for line in self._plant(parses[at : at + 500], generator)
                ]
                lines += self.confusions()[number :: self._parts]
                _write(path, [with_slips(line, generator) for line in lines])
        return path.read_text(encoding="utf-8").splitlines()

    @cached_property
    def _known(self) -> Knowledge:
        return Knowledge.load(self._folders.built)

    @cached_property
    def _sentences(self) -> list[Parse]:
        return edited_sentences(self._folders, SENTENCES_A_PART * self._parts, held_out=False)

    @cached_property
    def _masked_model(self) -> ContextModel:
        folder = self._folders.work / "encoder-base"
        make_once(folder, lambda partial: write_encoder(fetch_base_model(silent), {}, partial), silent)
        return ContextModel(folder, threads=1)

    def confusions(self) -> list[str]:
        path = self._folders.work / "planted" / "confusions.txt"
        if not path.exists():
            _write(path, list(planted_confusions(self._folders, self._known, held_out=False)))
        return path.read_text(encoding="utf-8").splitlines()

    def _plant(self, parses: list[Parse], generator: random.Random) -> list[str]:
        model, chosen, sequences, positions = self._masked_model, [], [], []
        for parse in parses:
            slots, tokens = self._choose_slots(parse, generator), model.splitter.split(parse.text)
            at = [span[0] for slot in slots if (span := tokens.covering(*parse.span(slot.token)))]
            chosen.append(slots)
            sequences.append([MASK if index in at else token for index, token in enumerate(tokens.ids)])
            positions.append(at)
        scores = iter(model.word_log_probabilities(np.concatenate(model.states(sequences, positions))))
        lines = []
        for parse, slots in zip(parses, chosen, strict=True):
            edits = [edit for slot in slots for edit in self._swap(parse, slot, next(scores), generator)]
            if edits or generator.random() < 0.6:
                lines.append(applied(parse.text, edits))
        return lines

    def _choose_slots(self, parse: Parse, generator: random.Random) -> list[Slot]:
        """Up to two, far apart. Words that learners often miss are likelier."""
        slots = find_slots(parse, 0, self._known.vocabulary, self._known.lexicon)
        slots = [
            s
            for s in slots
            if parse.words[s.token].lower() in self._masked_model.word_index and s.particle_token == NONE
        ]
        chosen: list[Slot] = []
        while slots and len(chosen) < 2:
            weights = [
                min(self._swap_weights(slot.word)[1].sum(), 8) ** 0.7 * (1.5 if slot.in_pair else 1) + 0.01
                for slot in slots
            ]
            chosen += generator.choices(slots, weights)
            slots = [slot for slot in slots if abs(slot.token - chosen[-1].token) > 5]
        return chosen

    def _swap(self, parse: Parse, slot: Slot, scores: np.ndarray, generator: random.Random) -> list[Edit]:
        vocabulary, index = self._known.vocabulary, self._masked_model.word_index
        original = scores[index[parse.words[slot.token].lower()]]
        words, weights = self._swap_weights(slot.word)
        if original < MIN_LOG_PROBABILITY or not len(words):
            return []
        for word in generator.choices(words.tolist(), weights.tolist(), k=3):
            form = vocabulary.inflect(word, TAGS[vocabulary.classes[word]][slot.form])
            attested = (
                slot.partner != NONE and self._known.counts.count(*slot._replace(word=word).pair) > MAX_PAIR_COUNT
            )
            if form in index and MIN_ADVANTAGE <= original - scores[index[form]] <= MAX_ADVANTAGE and not attested:
                return planted_edits(parse, slot, word, self._known)
        return []

    def _swap_weights(self, right: int) -> tuple[np.ndarray, np.ndarray]:
        """The words that a learner might write for this one, and how likely each is."""
        if right not in self._weights:
            known, word_class = self._known, self._known.vocabulary.classes[right]
            general = np.array(
                [known.vocabulary.number(lemma, word_class) for lemma in _ALL_PURPOSE[word_class].split()]
            )
            near = known.embeddings.neighbours[right, :8]
            words = np.setdiff1d(np.concatenate([known.relations.related(right), near, general]), [right])
            relation = known.relations.between(words, np.full(len(words), right))
            swaps = relation["learner_swaps"] + 0.7 * relation["essay_swaps"]
            uses = known.relations.record[words][:, [0, 2]].sum(axis=1)
            likeness = (relation["wordnet_closeness"] / 100) ** 2 + (relation["spelling_likeness"] >= 85) * 0.15
            likeness += np.where(np.isin(words, near), 0.02 if word_class == NOUN else 0.08, 0)
            likeness += np.where(np.isin(words, general), 0.03, 0)
            # A swap seen once weighs little, or it would give away the essays that the trees learn from.
            weights = np.where(swaps > 1, swaps**0.6, 0.12 * swaps) + likeness * (uses + 1) / (uses + 15)
            usable = (relation["barred"] == 0) & (weights > 0)
            self._weights[right] = words[usable], weights[usable]
        return self._weights[right]


def with_slips(line: str, generator: random.Random) -> str:
    """Unmarked faults of grammar and spelling, so that bad English alone is no sign of a wrong word."""
    rate = generator.choice((0, 0, 0.08, 0.2))

    def slip(match: re.Match[str]) -> str:
        word, space = match["word"], match["space"]
        if not word or generator.random() >= rate:
            return match[0]
        if word in ("a", "an", "the"):
            return "" if generator.random() < 0.8 else "the" + space
        if word in _PREPOSITIONS:
            return generator.choice(_PREPOSITIONS) + space
        if len(word) > 4 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
            return word[:-1] + space
        if len(word) > 5 and generator.random() < 0.5:
            at = generator.randrange(2, len(word) - 1)
            return word[:at] + generator.choice(("", word[at] * 2, generator.choice("aeio"))) + word[at + 1 :] + space
        return match[0]

    return _OUTSIDE_MARKS.sub(slip, line)


def _write(path: Path, lines: list[str]) -> None:
    with written_whole(path) as file:
        file.write("\n".join(lines).encode())
