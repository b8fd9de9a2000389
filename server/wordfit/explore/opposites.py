"""Which of a word's neighbours mean its opposite. They are used alike, so the embeddings cannot tell."""

import numpy as np

from wordfit.explore.models import Models

_SYNONYM = 50  # in WordNet closeness
# WordNet opposes each of these to every colour of the rainbow.
_COLORLESS = ("gray", "white", "whitish", "snow", "black", "silver", "neutral", "ash")


def opposites_among(lemmas: list[str], word: int, models: Models) -> set[str]:
    """WordNet's opposites, and their synonyms that are none of the word's own."""
    vocabulary = models.vocabulary
    words = np.array([word, *(vocabulary.number(lemma, vocabulary.classes[word]) for lemma in lemmas)])
    related = models.relations.between(np.repeat(words, len(words)), np.tile(words, len(words)))
    barred, close = (related[name].reshape(len(words), -1) for name in ("barred", "wordnet_closeness"))
    barred, close = np.maximum(barred, barred.T), np.maximum(close, close.T)
    colorless = np.array([vocabulary.lemmas[each].startswith(_COLORLESS) for each in words])
    # A word's other spellings are barred too, but they are its closest synonyms.
    opposed = (barred[0] > 0) & (close[0] < _SYNONYM) & (colorless == colorless[0])
    opposed |= (close[opposed].max(axis=0, initial=0) >= _SYNONYM) & (close[0] == 0)
    return {lemma for lemma, is_opposed in zip(lemmas, opposed[1:], strict=True) if is_opposed}
