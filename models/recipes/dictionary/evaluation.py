"""Measure every way of telling senses apart on the held-out SemCor documents."""

from collections import defaultdict

import numpy as np
from sklearn.metrics.cluster import pair_confusion_matrix

from recipes.dictionary.induction import CLUSTERS, induced_senses
from recipes.dictionary.lesk import Lesk
from recipes.dictionary.materials import Materials
from recipes.dictionary.semcor import HELD_OUT, UNLISTED, Tagged
from recipes.folders import SEED, Folders
from wordfit.explore.contexts import Windows
from wordfit.explore.senses import FILE_NAME, SenseModel
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

COMMON_NOUNS, MAX_MAIN_SHARE = 100, 0.8
BASELINE, SHIPPED = "Most frequent sense, by WordNet's order", "Frequency, vectors and corpus Lesk (shipped)"


def print_sense_table(folders: Folders) -> None:
    materials, model = Materials(folders), SenseModel.load(folders.built / FILE_NAME)
    semcor = materials.semcor
    test = semcor.where(semcor.folds == HELD_OUT)
    training = semcor.where((semcor.folds != HELD_OUT) & (semcor.senses != UNLISTED))
    nouns = _common_nouns(training, materials)
    classes = np.array(list(materials.vocabulary.classes))[test.words]
    parts = [np.isin(test.words, nouns), *(classes == word_class for word_class in (NOUN, ADJECTIVE, VERB))]
    named = _named_senses(materials, model, training, test)
    print("| method | common nouns | pairwise agreement | all nouns | adjectives | verbs |\n|---|--:|--:|--:|--:|--:|")
    print("| *occurrences* | {:,} | | {:,} | {:,} | {:,} |".format(*(part.sum() for part in parts)))
    for name, senses in named.items():
        common, *others = (f"{(senses == test.senses)[part].mean():.1%}" for part in parts)
        print(f"| {name} | {common} | {_agreement(senses, test, nouns):.1%} | {' | '.join(others)} |")
    for name, (clusters, senses) in _induced(materials, nouns, training, test).items():
        accuracy = (senses == test.senses)[parts[0]].mean()
        print(f"| Induced: {name} | {accuracy:.1%} | {_agreement(clusters, test, nouns):.1%} | | | |")
    gains = (named[SHIPPED] == test.senses).astype(int) - (named[BASELINE] == test.senses)
    for name, part in zip(("common nouns", "all nouns", "adjectives", "verbs"), parts, strict=True):
        low, high = _interval(gains[part], test.words[part])
        print(f"Gain over the baseline, {name}: {gains[part].mean():+.1%} (95% interval {low:+.1%} to {high:+.1%})")


def _common_nouns(training: Tagged, materials: Materials) -> list[int]:
    """The commonest nouns that really have several senses."""
    sizes = {
        word: len(rows)
        for word, rows in training.by_word()
        if materials.vocabulary.classes[word] == NOUN
        and np.bincount(training.senses[rows]).max() <= MAX_MAIN_SHARE * len(rows)
    }
    return sorted(sizes, key=lambda word: -sizes[word])[:COMMON_NOUNS]


def _named_senses(materials: Materials, model: SenseModel, training: Tagged, test: Tagged) -> dict[str, np.ndarray]:
    lesk, counts = Lesk(materials.inventory, training), np.bincount(training.senses, minlength=len(model.words))
    chosen: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(test.words), int))
    for word, rows in test.by_word():
        senses, windows = model.senses_of(word), test.windows.take(rows)
        scores = {BASELINE: np.zeros(1), "Most frequent sense, by the training documents": counts[senses]}
        scores |= lesk.overlaps(word, windows)
        scores[SHIPPED] = model.probabilities(word, windows, materials.space.vectors(windows))
        for name, table in scores.items():
            chosen[name][rows] = senses.start + table.argmax(axis=-1)  # a tie goes to the more frequent sense
    return chosen


def _induced(materials: Materials, nouns: list[int], training: Tagged, test: Tagged) -> dict[str, np.ndarray]:
    """By variant: each occurrence's cluster, and the sense that overlaps it most in the training documents."""
    found: dict[str, np.ndarray] = defaultdict(lambda: np.zeros((2, len(test.words)), int))
    for noun in nouns:
        known, rows = training.where(training.words == noun), np.flatnonzero(test.words == noun)
        both = Windows(*map(np.concatenate, zip(known.windows, test.windows.take(rows), strict=True)))
        senses = materials.inventory.senses_of(noun)
        for variant, clusters in induced_senses(materials.word_contexts.of(noun), both, materials.space):
            overlap = np.zeros((CLUSTERS, senses.stop - senses.start))
            np.add.at(overlap, (clusters[: len(known.words)], known.senses - senses.start), 1)
            new = clusters[len(known.words) :]
            found[", ".join(variant)][:, rows] = new, senses.start + overlap.argmax(axis=1)[new]
    return found


def _agreement(labels: np.ndarray, test: Tagged, nouns: list[int]) -> float:
    """The share of pairs of one noun's occurrences that are rightly put together or rightly kept apart."""
    pairs = sum(pair_confusion_matrix(test.senses[test.words == noun], labels[test.words == noun]) for noun in nouns)
    return float(np.trace(pairs) / np.sum(pairs))


def _interval(gains: np.ndarray, words: np.ndarray) -> np.ndarray:
    """By resampling words, because one word's occurrences succeed or fail together."""
    index = np.unique(words, return_inverse=True)[1]
    totals, sizes = np.bincount(index, gains), np.bincount(index)
    draws = np.random.default_rng(SEED).integers(len(sizes), size=(1000, len(sizes)))
    return np.quantile(totals[draws].sum(axis=1) / sizes[draws].sum(axis=1), [0.025, 0.975])
