"""Build the lexicon's rules on pairs. A conflict, a dead rule or a pair that the corpus has often fails the build."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from recipes.folders import Folders, write_json
from recipes.lexicon.pair_source import SourceRule, read_pair_rules
from recipes.lexicon.shared_notes import SharedNotes
from wordfit.evidence.counts import PairCounts
from wordfit.evidence.lexicon import Rule
from wordfit.language.vocabulary import NOUN, VERB, Vocabulary

# Parsing errors give even a wrong pair a few uses, so it is weighed against its fixes.
ALWAYS_RARE, MAX_SHARE_OF_FIX, ALWAYS_COMMON = 4, 0.15, 150
COMMON_IN_NGRAMS = 4


def build_pair_rules(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    counts, lexicon = PairCounts.load(folders.built / "counts.npz", vocabulary), folders.sources / "lexicon"
    rules, regional = checked_rules(lexicon, vocabulary, counts), regional_pairs(lexicon, vocabulary)
    write_json(folders.built / "lexicon.json.xz", {"rules": rules, "regional": regional})
    write_json(folders.work / "pair-rules.json", [[rule._replace(reason="") for rule in rules], regional])
    print(f"{len(rules)} rules cover {sum(len(rule.partners) for rule in rules)} pairs")


def checked_rules(lexicon: Path, vocabulary: Vocabulary, counts: PairCounts) -> list[Rule]:
    """Raises ValueError, with every fault."""
    rules, faults, shared = [], list[str](), SharedNotes(lexicon)
    owners = dict.fromkeys(regional_pairs(lexicon, vocabulary), "regional.list")
    for source in read_pair_rules(lexicon):
        words = [vocabulary.find(lemma, source.word_class, "VB") for lemma in (source.wrong, *source.right)]
        partners = {vocabulary.find(lemma, source.partner_class, "VB"): lemma for lemma in source.partners}
        if None in words or None in partners:
            unknown = partners.get(None) or [source.wrong, *source.right][words.index(None)]
            faults.append(f"{source.place}: {unknown}: not in the vocabulary")
            continue
        try:
            reason = shared.resolved(source.reason)
        except ValueError as fault:
            faults.append(f"{source.place}: {fault}")
            continue
        wrong, *right = (word for word in words if word is not None)
        named = {partner: lemma for partner, lemma in partners.items() if partner is not None}
        plural = [p for p, lemma in named.items() if source.partner_class == NOUN and _is_plural(lemma, p, vocabulary)]
        rules.append(Rule(wrong, right, sorted(named), sorted(plural), source.unless, reason, source.firm))
        for partner, lemma in named.items():
            if (owner := owners.setdefault((wrong, partner), source.place)) != source.place:
                faults.append(f"{source.place}: {lemma}: the pair is also in {owner}")
        faults += [f"{source.place}: {named[p]}: common in the corpus" for p in _common(source, rules[-1], counts)]
        faults += [f"{source.place}: {word}: never offered" for word in _unfit(right, vocabulary)]
    if faults:
        raise ValueError("\n".join(faults))
    return rules


def regional_pairs(lexicon: Path, vocabulary: Vocabulary) -> list[tuple[int, int]]:
    pairs = []
    for line in (lexicon / "regional.list").read_text(encoding="utf-8-sig").splitlines()[1:]:
        kind, word, _, *nouns = line.replace(",", "").split()
        first = vocabulary.find(word, VERB if kind == "verb" else "a", "VB")
        pairs += [(first, vocabulary.find(noun, NOUN)) for noun in nouns]
    return [(first, noun) for first, noun in pairs if first is not None and noun is not None]


def _common(source: SourceRule, rule: Rule, counts: PairCounts) -> Iterator[int]:
    words = np.array([rule.wrong, *rule.right])
    for partner in rule.partners:
        own, *fixes = counts.with_partner(words, np.full(len(words), partner))
        # The counts know neither number nor the sound readings that a rule admits to.
        allowance = 3 if source.unless or not source.firm or partner in rule.plural_partners else 1
        limit = allowance * max(ALWAYS_RARE, min(MAX_SHARE_OF_FIX * sum(fix[0] for fix in fixes), ALWAYS_COMMON))
        if own[0] > limit or (allowance == 1 and own[2] >= max(COMMON_IN_NGRAMS, *(fix[2] for fix in fixes))):
            yield partner


def _unfit(words: list[int], vocabulary: Vocabulary) -> list[str]:
    return [vocabulary.lemmas[word] for word in words if word in vocabulary.unfit]


def _is_plural(form: str, noun: int, vocabulary: Vocabulary) -> bool:
    return form not in (vocabulary.lemmas[noun], vocabulary.in_british(vocabulary.lemmas[noun], NOUN))
