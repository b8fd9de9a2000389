"""The models that the dictionary draws on, each read on first use."""

from functools import cached_property
from pathlib import Path

from wordfit.evidence.counts import PairCounts
from wordfit.evidence.lexicon import Lexicon
from wordfit.evidence.pattern_rules import PatternRules
from wordfit.evidence.relations import WordRelations
from wordfit.evidence.space import Embeddings
from wordfit.explore import senses
from wordfit.explore.contexts import ContextSpace
from wordfit.explore.store import Store, built_store
from wordfit.language.vocabulary import Vocabulary
from wordfit_models import FOLDER


class Models:
    def __init__(self, folder: Path = FOLDER, store: Store | None = None) -> None:
        self._folder = folder
        self.vocabulary = Vocabulary.load(self._folder / "vocabulary.json.xz")
        self.store = store or built_store()

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon.load(self._folder / "lexicon.json.xz")

    @cached_property
    def patterns(self) -> PatternRules:
        return PatternRules.load(self._folder / "patterns.json.xz")

    @cached_property
    def counts(self) -> PairCounts:
        return PairCounts.load(self._folder / "counts.npz", self.vocabulary)

    @cached_property
    def relations(self) -> WordRelations:
        return WordRelations.load(self._folder / "relations.npz")

    @cached_property
    def embeddings(self) -> Embeddings:
        return Embeddings.load(self._folder / "embeddings.npz")

    @cached_property
    def sense_model(self) -> senses.SenseModel:
        return senses.SenseModel.load(self._folder / senses.FILE_NAME)

    @cached_property
    def space(self) -> ContextSpace:
        return ContextSpace(self.embeddings, self.vocabulary)
