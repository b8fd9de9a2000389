"""Everything that the light engine knows, in one bundle."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from wordfit.evidence.counts import PairCounts
from wordfit.evidence.lexicon import Lexicon
from wordfit.evidence.relations import WordRelations
from wordfit.evidence.space import CountSpace, Embeddings
from wordfit.language.vocabulary import Vocabulary


@dataclass(frozen=True)
class Knowledge:
    vocabulary: Vocabulary
    counts: PairCounts
    embeddings: Embeddings
    space: CountSpace
    relations: WordRelations
    lexicon: Lexicon

    @classmethod
    def load(cls, folder: Path) -> Self:
        vocabulary = Vocabulary.load(folder / "vocabulary.json.xz")
        return cls(
            vocabulary,
            PairCounts.load(folder / "counts.npz", vocabulary),
            Embeddings.load(folder / "embeddings.npz"),
            CountSpace.load(folder / "space.npz"),
            WordRelations.load(folder / "relations.npz"),
            Lexicon.load(folder / "lexicon.json.xz"),
        )
