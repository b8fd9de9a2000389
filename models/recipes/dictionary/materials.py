"""What the sense recipes share, each loaded on first use."""

from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from recipes.dictionary.inventory import Inventory, build_inventory
from recipes.dictionary.partners import TypicalPairs
from recipes.dictionary.samples import Sample, read_sample, read_typical_pairs
from recipes.dictionary.semcor import Tagged, read_semcor
from recipes.folders import Folders
from recipes.wordnet import WordNet, read_wordnet
from wordfit.evidence.knowledge import Knowledge
from wordfit.explore.contexts import ContextSpace


class Materials:
    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.knowledge = Knowledge.load(folders.built)
        self.vocabulary = self.knowledge.vocabulary
        self.space = ContextSpace(self.knowledge.embeddings, self.vocabulary)

    @cached_property
    def wordnet(self) -> WordNet:
        return read_wordnet(self.folders.data, self.folders.work)

    @cached_property
    def typical(self) -> TypicalPairs:
        return read_typical_pairs(self.folders, self.knowledge)

    @cached_property
    def inventory(self) -> Inventory:
        return build_inventory(self.wordnet, self.vocabulary)

    @cached_property
    def semcor(self) -> Tagged:
        return read_semcor(self.folders.data, self.wordnet, self.inventory, self.vocabulary)

    @cached_property
    def word_contexts(self) -> Sample:
        return read_sample(self.folders, "words")

    @cached_property
    def centroids(self) -> np.ndarray:
        """Each word's mean context vector."""
        contexts = (self.space.vectors(self.word_contexts.of(word)) for word in range(len(self.vocabulary)))
        return np.stack([vectors.sum(axis=0) / (len(vectors) + 10) for vectors in contexts])

    @cached_property
    def preferences(self) -> csr_array:
        """Sense by word: how strongly the sense's relatives attract the word as a partner."""
        firsts, nouns, size = self.typical.keys & 65535, self.typical.keys >> 16, len(self.vocabulary)
        strength = self.knowledge.counts.association(firsts, nouns).clip(max=3) * np.log1p(self.typical.counts) / 4
        attraction = csr_array((strength.astype(np.float32), (firsts, nouns)), shape=(size, size))
        relatives = self.inventory.relatives
        return csr_array(relatives * (1 / (relatives.sum(axis=1) + 0.3))[:, None]) @ (attraction + attraction.T)
