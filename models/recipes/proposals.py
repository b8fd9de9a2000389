"""Let the corpus propose rules: a frequent pair whose near-synonym version never occurs."""

from collections import defaultdict

import numpy as np

from recipes.folders import Folders
from wordfit.evidence.counts import PairCounts
from wordfit.evidence.lexicon import Lexicon
from wordfit.evidence.relations import WordRelations
from wordfit.language.vocabulary import NOUN, Vocabulary

NOUNS, PARTNERS, PROPOSALS = 1500, 14, 8
MIN_EXPECTED = 0.4  # below this count by chance, an unseen pair is no surprise


def propose_rules(folders: Folders) -> None:
    """Writes one line for each of the commonest CEFR nouns: its partners, its rules so far, and proposals."""
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    counts = PairCounts.load(folders.built / "counts.npz", vocabulary)
    relations, lemmas = WordRelations.load(folders.built / "relations.npz"), vocabulary.lemmas
    ruled = defaultdict(set)
    for rule in Lexicon.load(folders.built / "lexicon.json.xz").rules:
        for partner in rule.partners:
            ruled[partner].add(rule.wrong)
    nouns = [n for n in np.flatnonzero(vocabulary.of_class(NOUN)).tolist() if vocabulary.levels[n] <= 4]
    nouns.sort(key=lambda noun: -vocabulary.counts[noun] * 2 ** -vocabulary.levels[noun])
    lines = []
    for noun in sorted(nouns[:NOUNS], key=lemmas.__getitem__):
        firsts, seen = counts.firsts_of(noun)
        typicality = np.log1p(seen[:, 0] + 2.0 * seen[:, 1]) * counts.association(
            firsts, np.full(len(firsts), noun)
        ).clip(max=3)
        typical, gaps = firsts[np.argsort(-typicality)[:PARTNERS]].tolist(), {}
        for right in typical:
            others = relations.related(right)
            links = relations.between(others, np.full(len(others), right))
            likeness = links["wordnet_closeness"] / 50 + np.sqrt(1.0 * links["learner_swaps"])
            expected = counts.expected(others, np.full(len(others), noun))
            for wrong, like, chance in zip(others.tolist(), likeness, expected, strict=True):
                if like > 1 and chance >= MIN_EXPECTED and not counts.count(wrong, noun) and wrong not in ruled[noun]:
                    gaps[f"{lemmas[wrong]}>{lemmas[right]}"] = like * np.log1p(chance)
        proposed = sorted(gaps, key=lambda gap: -gaps[gap])[:PROPOSALS]
        columns = (map(lemmas.__getitem__, typical), sorted(map(lemmas.__getitem__, ruled[noun])), proposed)
        lines.append(f"{lemmas[noun]} | " + " | ".join(", ".join(column) for column in columns) + "\n")
    (folders.work / "proposals.txt").write_text("".join(lines), encoding="utf-8")
