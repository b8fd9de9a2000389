"""Everything that the light engine knows, in one bundle."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from wordfit.evidence.corrections import Corrections
from wordfit.evidence.counts import PairCounts
from wordfit.evidence.lexicon import Lexicon
from wordfit.evidence.meanings import Meanings
from wordfit.evidence.notes import Notes
from wordfit.evidence.pattern_rules import PatternRules
from wordfit.evidence.phrases import PhraseCounts
from wordfit.evidence.relations import WordRelations
from wordfit.evidence.space import CountSpace, Embeddings
from wordfit.language.vocabulary import Vocabulary


@dataclass(frozen=True)
class Knowledge:
    vocabulary: Vocabulary
    counts: PairCounts
    phrases: PhraseCounts
    embeddings: Embeddings
    space: CountSpace
    relations: WordRelations
    corrections: Corrections
    lexicon: Lexicon
    patterns: PatternRules
    notes: Notes  # these two only word the reasons, and are read when one is needed
    meanings: Meanings

    @classmethod
    def load(cls, folder: Path) -> Self:
        vocabulary = Vocabulary.load(folder / "vocabulary.json.xz")
        return cls(
            vocabulary,
            PairCounts.load(folder / "counts.npz", vocabulary),
            PhraseCounts.load(folder / "phrases.npz"),
            Embeddings.load(folder / "embeddings.npz"),
            CountSpace.load(folder / "space.npz"),
            WordRelations.load(folder / "relations.npz"),
            Corrections.load(folder / "corrections.npz"),
            Lexicon.load(folder / "lexicon.json.xz"),
            PatternRules.load(folder / "patterns.json.xz"),
            Notes(folder / "notes.json.xz"),
            Meanings(folder / "entries.zip"),
        )
