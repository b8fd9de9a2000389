"""Train word2vec on the corpus."""

import random
from collections.abc import Iterator

import numpy as np

from recipes.corpus import read_words
from recipes.folders import SEED, Folders
from recipes.streams import occurrences, read_streams, weight_of
from wordfit.language.pairs import Construction
from wordfit.language.vocabulary import NOUN, Vocabulary

DIMENSIONS, WINDOW, EPOCHS = 192, 8, 8
_MIN_OTHER_COUNT = 50
_BEFORE_TITLE = frozenset({"the", "my", "your", "his", "her", "our", "their"})


def train_word2vec(folders: Folders) -> None:
    """Keeps each word's vector as a context and as a target."""
    from gensim.models import Word2Vec
    from gensim.utils import RULE_DEFAULT, RULE_KEEP

    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    text, lines = folders.work / "numbered-text.txt", list(_lines(folders, vocabulary))
    random.Random(SEED).shuffle(lines)
    text.write_text("\n".join(lines), encoding="utf-8")
    del lines
    model = Word2Vec(
        corpus_file=str(text), vector_size=DIMENSIONS, window=WINDOW, negative=7, sample=2e-4, alpha=0.05,
        min_count=_MIN_OTHER_COUNT, trim_rule=lambda word, *_: RULE_KEEP if word.isdigit() else RULE_DEFAULT,
        epochs=EPOCHS, seed=SEED, workers=1,
    )  # fmt: skip
    rows = {int(word): row for word, row in model.wv.key_to_index.items() if word.isdigit()}
    vectors = np.zeros((2, len(vocabulary), DIMENSIONS), np.float32)
    vectors[:, list(rows)] = np.stack([model.wv.vectors, model.syn1neg])[:, list(rows.values())]
    np.save(folders.work / "word2vec.npy", vectors)


def _lines(folders: Folders, vocabulary: Vocabulary) -> Iterator[str]:
    """Sentences with a number for each content word. The other words stay: "she" and "her" tell a queen from a king.

    Half the time a verb stands with its preposition, so that both get vectors.
    """
    generator = np.random.default_rng(SEED)
    for shard, (source, arrays) in zip(folders.shards(), read_streams(folders, "number the words"), strict=True):
        words, pairs = arrays["words"].copy(), arrays["pairs"]
        pairs = pairs[(pairs[:, 5] != Construction.PREPOSITIONAL) | (generator.random(len(pairs)) < 0.5)]
        words[occurrences(words, pairs[:, 0], pairs[:, 1]), 2] = pairs[:, 3]
        written, starts = read_words(shard)
        tokens = np.array([word.lower() if word.isalpha() else "" for word in written], object)
        for token, word in enumerate(written):  # "the Queen" is a queen, though the tagger takes her for a name
            if word.istitle() and tokens[token - 1] in _BEFORE_TITLE:
                noun = vocabulary.find(word.lower(), NOUN)
                if noun is not None and vocabulary.counts[noun] >= _MIN_OTHER_COUNT:
                    tokens[token] = str(noun)
        tokens[starts[words[:, 0]] + words[:, 1]] = list(map(str, words[:, 2].tolist()))
        copies = (weight_of(source) + generator.random(len(starts) - 1)).astype(int)
        for start, end, count in zip(starts, starts[1:], copies, strict=False):
            yield from [" ".join(filter(None, tokens[start:end]))] * count
