"""Reproduce the tables of Kochmar's 2018 lecture on balanced samples of REALEC's pairs."""

import numpy as np

from recipes.balanced_pairs import balanced_samples, five_fold_report
from recipes.folders import Folders
from wordfit.evidence.knowledge import Knowledge
from wordfit.evidence.space import CountSpace


def print_lecture_tables(folders: Folders) -> None:
    known, rows = Knowledge.load(folders.built), {}
    embedded = _embedding_space(known, folders)
    for relation, sample in balanced_samples(folders, known.vocabulary).items():
        firsts, nouns, levels = sample.firsts, sample.nouns, np.array(known.vocabulary.levels)
        compositional = known.space.anomaly_features(firsts, nouns)
        counts = dict(zip(("count", "everyday_count", "ngram_strength"), known.counts.of(firsts, nouns).T, strict=True))
        counts |= {
            "association": known.counts.association(firsts, nouns),
            "first": levels[firsts],
            "noun": levels[nouns],
        }
        rows[f"{relation} | compositional"] = five_fold_report(compositional, sample)
        rows[f"{relation} | the same, of word2vec"] = five_fold_report(embedded.anomaly_features(firsts, nouns), sample)
        rows[f"{relation} | with counts"] = five_fold_report(compositional | counts, sample)
    names = list(next(iter(rows.values())))
    print("| relation | features |", " | ".join(names), "|\n|---|---|" + "---:|" * len(names))
    for label, report in rows.items():
        print(f"| {label} |", " | ".join(f"{value:g}" for value in report.values()), "|")


def _embedding_space(known: Knowledge, folders: Folders) -> CountSpace:
    """The embeddings in place of the count vectors. They have none for phrases, so each is the sum of its words."""
    words = known.embeddings.vectors(slice(None))
    with np.load(folders.built / "space.npz") as counted:
        directions = np.concatenate([words, words[counted["phrases"]].sum(axis=1)])
        return CountSpace({**counted, "directions": directions, "lengths": np.ones(len(words))})
