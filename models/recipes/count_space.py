"""Build count vectors for words and frequent phrases, choosing the recipe by five-fold accuracy on REALEC's pairs."""

from itertools import product

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from recipes.balanced_pairs import balanced_samples, five_fold_report
from recipes.embeddings import quantised
from recipes.folders import SEED, Folders, write_json
from recipes.streams import LINKS, occurrences, read_streams, weight_of
from wordfit.evidence.counts import PairCounts, pair_keys
from wordfit.evidence.space import CountSpace
from wordfit.language.vocabulary import OBJECT_PRONOUNS, Vocabulary

CONTEXTS, WEIGHTINGS, DIMENSIONS = ("window", "dependency"), ("log", "ppmi"), (48, 96)
WINDOW = 2  # content words on each side
CONTEXT_WORDS, LANDMARK_WORDS, PHRASES = 4000, 5000, 7000


def build_count_space(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    phrases = _frequent_phrases(PairCounts.load(folders.built / "counts.npz", vocabulary), vocabulary)
    samples = balanced_samples(folders, vocabulary)
    spaces, accuracies = {}, {}
    for contexts, weighting in product(CONTEXTS, WEIGHTINGS):
        reduced = _reduced(folders, contexts, weighting, phrases, len(vocabulary))
        for dimensions in DIMENSIONS:
            name, vectors = f"{contexts} contexts, {weighting}, {dimensions} dimensions", reduced[:, :dimensions]
            spaces[name] = {
                "directions": quantised(vectors),
                "lengths": np.linalg.norm(vectors, axis=1).astype(np.float16),
                "phrases": np.stack([phrases & 65535, phrases >> 16], axis=1).astype(np.uint16),
                "landmark_words": np.array(LANDMARK_WORDS),
            }
            space = CountSpace(spaces[name])
            accuracies[name] = {
                relation: five_fold_report(space.anomaly_features(sample.firsts, sample.nouns), sample)["accuracy"]
                for relation, sample in samples.items()
            }
            print(name, accuracies[name], flush=True)
    best = max(accuracies, key=lambda name: sum(accuracies[name].values()))
    write_json(folders.work / "space-choice.json", {"best": best, "accuracies": accuracies})
    np.savez_compressed(folders.built / "space.npz", allow_pickle=False, **spaces[best])


def _frequent_phrases(counts: PairCounts, vocabulary: Vocabulary) -> np.ndarray:
    plain = np.array([" " not in lemma and lemma not in OBJECT_PRONOUNS for lemma in vocabulary.lemmas])
    usable = counts.counts[:, 0].astype(int) * plain[counts.keys & 65535] * plain[counts.keys >> 16]
    return np.sort(counts.keys[np.argsort(-usable, kind="stable")[:PHRASES]])


def _reduced(folders: Folders, contexts: str, weighting: str, phrases: np.ndarray, size: int) -> np.ndarray:
    checkpoint = folders.work / f"space-{contexts}.npz"
    if not checkpoint.exists():
        sparse.save_npz(checkpoint, _cooccurrences(folders, contexts, phrases, size), compressed=False)
    table = sparse.load_npz(checkpoint).tocoo()
    if weighting == "log":
        table.data = np.log1p(table.data)
    else:
        rows, columns = table.sum(axis=1), table.sum(axis=0) ** 0.75  # the power spares rare contexts
        table.data = np.log(table.data * columns.sum() / (rows[table.row] * columns[table.col])).clip(min=0)
        table.eliminate_zeros()
    left, singular, _ = randomized_svd(table.tocsr(), max(DIMENSIONS), n_iter=3, random_state=SEED)
    return left * singular


def _cooccurrences(folders: Folders, contexts: str, phrases: np.ndarray, size: int) -> sparse.csr_array:
    """A phrase's contexts are those of its two words, where they occur together."""
    shape = (size + len(phrases), CONTEXT_WORDS * (1 if contexts == "window" else 2 * len(LINKS)))
    parts = []
    for source, arrays in read_streams(folders, f"count {contexts} contexts"):
        words, pairs, links = arrays["words"], arrays["pairs"], arrays["links"]
        if contexts == "window":
            gaps = range(1, WINDOW + 1)
            lefts = [np.flatnonzero(words[gap:, 0] == words[:-gap, 0]) for gap in gaps]
            left, right = (
                np.concatenate(lefts),
                np.concatenate([rows + gap for rows, gap in zip(lefts, gaps, strict=True)]),
            )
            kinds = np.zeros(2 * len(left), int)
        else:
            left, right, kinds = links[:, 0], links[:, 1], np.concatenate([2 * links[:, 2], 2 * links[:, 2] + 1])
        here, there = np.concatenate([left, right]), words[np.concatenate([right, left]), 2]
        common = there < CONTEXT_WORDS
        seen = _ones(here[common], (kinds * CONTEXT_WORDS + there)[common], (len(words), shape[1]))
        pairs = pairs[np.isin(pair_keys(pairs[:, 3], pairs[:, 4]), phrases)]
        phrase_rows = size + phrases.searchsorted(pair_keys(pairs[:, 3], pairs[:, 4]))
        members = [occurrences(words, pairs[:, 0], pairs[:, column]) for column in (1, 2)]
        rows = np.concatenate([words[:, 2], phrase_rows, phrase_rows])
        parts.append(
            weight_of(source)
            * _ones(rows, np.concatenate([np.arange(len(words)), *members]), (shape[0], len(words)))
            @ seen
        )
        if len(parts) == 16:  # adding each shard to the large total would take quadratic time
            parts = [parts[0] + sum(parts[2:], parts[1])]
    return sum(parts[1:], parts[0])


def _ones(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape=shape)
