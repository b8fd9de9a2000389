"""Lesk's three ways to name a sense: each scores its overlap with the context."""

import numpy as np
from scipy.sparse import csr_array

from recipes.dictionary.inventory import Inventory
from recipes.dictionary.semcor import UNLISTED, Tagged
from wordfit.explore.contexts import Windows


def bags(windows: Windows, weights: np.ndarray, columns: int) -> csr_array:
    """First-order vectors: one row an occurrence, one column a word."""
    rows = np.repeat(np.arange(len(weights)), weights.shape[1])
    matrix = csr_array((weights.ravel().astype(np.float32), (rows, windows.words.ravel())), (len(weights), columns))
    matrix.eliminate_zeros()
    return matrix


def membership(groups: np.ndarray, size: int) -> csr_array:
    """Multiplying by this adds up the rows of each group."""
    return csr_array((np.ones(len(groups), np.float32), (groups, np.arange(len(groups)))), (size, len(groups)))


def tagged_words(inventory: Inventory, tagged: Tagged) -> csr_array:
    """Sense by word: the words seen around the sense in SemCor."""
    tagged, (senses, columns) = tagged.where(tagged.senses != UNLISTED), inventory.glosses.shape
    return membership(tagged.senses, senses) @ bags(tagged.windows, tagged.windows.weights, columns)


def inverse_frequencies(signatures: csr_array) -> np.ndarray:
    return np.log(signatures.shape[0] / (1 + (signatures > 0).sum(axis=0))).astype(np.float32)


class Lesk:
    def __init__(self, inventory: Inventory, training: Tagged) -> None:
        self._inventory = inventory
        self._glosses = (inventory.glosses > 0).astype(np.float32)
        # Only ambiguous words have senses here, so the other context words stand for themselves.
        word_glosses = membership(inventory.words, inventory.glosses.shape[1]) @ self._glosses
        self._glossed_by = csr_array((word_glosses > 0).T.astype(np.float32))
        signatures = inventory.glosses + tagged_words(inventory, training)
        self._signatures = csr_array((signatures > 0) * inverse_frequencies(signatures))

    def overlaps(self, word: int, windows: Windows) -> dict[str, np.ndarray]:
        """By variant: one row an occurrence, one column a sense."""
        senses, present = self._inventory.senses_of(word), windows.distances > 0
        glosses = self._glosses[senses]
        tables = {
            "Simplified Lesk": glosses,
            "Original Lesk": glosses + glosses @ self._glossed_by,
            "Corpus Lesk": self._signatures[senses],
        }
        return {name: (table.toarray()[:, windows.words] * present).sum(axis=2).T for name, table in tables.items()}
