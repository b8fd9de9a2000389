"""Build the lexicon from its sources, checking each pair against the corpus and the n-grams."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from recipes.folders import LEXICON, Folders, write_json
from recipes.lexicon_source import CLASSES_OF_KIND, SourceRule, read_rules
from wordfit.evidence.counts import PairCounts
from wordfit.evidence.lexicon import Rule
from wordfit.language.vocabulary import NOUN, Vocabulary

# Parsing errors give even a wrong pair a few uses, so it is weighed against its fix.
ALWAYS_RARE, MAX_SHARE_OF_FIX, ALWAYS_COMMON = 4, 0.15, 150
COMMON_IN_NGRAMS = 4
_KEPT = ("kept", "unattested fix")


class CheckedPair(NamedTuple):
    source: SourceRule
    wrong: str
    partner: str
    verdict: str  # "kept", "unattested fix" (kept, but to be reviewed), "common" or "unknown word"
    own_count: int = 0
    fix_count: int = 0


def build_lexicon(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    counts = PairCounts.load(folders.built / "counts.npz", vocabulary)
    rules, report = checked_lexicon(LEXICON, vocabulary, counts)
    sources = len({pair.source.place for pair in report if pair.verdict in _KEPT})
    write_json(folders.built / "lexicon.json.xz", {"rules": rules, "regional": regional_pairs(vocabulary)})
    lines = (f"{p.source.place}\t{p.verdict}\t{p.wrong}\t{p.partner}\t{p.own_count}\t{p.fix_count}\n" for p in report)
    (folders.work / "lexicon-report.tsv").write_text("".join(lines), encoding="utf-8")
    pairs = {(rule.wrong, partner) for rule in rules for partner in rule.partners}
    tally = {
        verdict: sum(p.verdict == verdict for p in report) for verdict in ("common", "unknown word", "unattested fix")
    }
    print(f"{sources} rules cover {len(pairs)} distinct pairs. In lexicon-report.tsv: {tally}")


def checked_lexicon(sources: Path, vocabulary: Vocabulary, counts: PairCounts) -> tuple[list[Rule], list[CheckedPair]]:
    rules, report = list[Rule](), list[CheckedPair]()
    for source in (rule for path in sorted(sources.glob("*.txt")) for rule in read_rules(path)):
        checked = list(_check_rule(source, vocabulary, counts))
        rules += _built_rules(source, checked, vocabulary)
        report += checked
    return rules, report


def regional_pairs(vocabulary: Vocabulary) -> list[tuple[int, int]]:
    pairs = []
    for line in (LEXICON / "regional.list").read_text(encoding="utf-8-sig").splitlines()[1:]:
        kind, word, _, *nouns = line.replace(",", "").split()
        [first] = _known([word], CLASSES_OF_KIND[kind][0], vocabulary)
        pairs += [(first, noun) for noun in _known(nouns, NOUN, vocabulary)]
    return pairs


def _check_rule(source: SourceRule, vocabulary: Vocabulary, counts: PairCounts) -> Iterator[CheckedPair]:
    word_class, partner_class = CLASSES_OF_KIND[source.kind]
    rights = _known(source.right, word_class, vocabulary)
    for wrong in source.wrong:
        for partner in source.partners:
            word, other = _number(wrong, word_class, vocabulary), _number(partner, partner_class, vocabulary)
            if word is None or other is None or not rights or word in rights:
                yield CheckedPair(source, wrong, partner, "unknown word")
                continue
            words = [word, *rights]
            own, *fixes = counts.of(other, words) if word_class == NOUN else counts.of(words, other)
            count, fix_count = int(own[0]), int(sum(fix[0] for fix in fixes))
            # The counts know neither number nor the sound readings that a rule admits to.
            allowance = 3 if source.unless or not source.firm or vocabulary.lemmas[other] != partner else 1
            common = count > allowance * max(ALWAYS_RARE, min(MAX_SHARE_OF_FIX * fix_count, ALWAYS_COMMON))
            common |= own[2] >= max(COMMON_IN_NGRAMS, *(fix[2] for fix in fixes)) and allowance == 1
            verdict = "common" if common else "kept" if any(fix.any() for fix in fixes) else "unattested fix"
            yield CheckedPair(source, wrong, partner, verdict, count, fix_count)


def _built_rules(source: SourceRule, checked: list[CheckedPair], vocabulary: Vocabulary) -> Iterator[Rule]:
    word_class, partner_class = CLASSES_OF_KIND[source.kind]
    for wrong in source.wrong:
        if kept := [p.partner for p in checked if p.wrong == wrong and p.verdict in _KEPT]:
            numbers = _known(kept, partner_class, vocabulary)
            plural = {
                n for n, p in zip(numbers, kept, strict=True) if partner_class == NOUN and _is_plural(p, n, vocabulary)
            }
            plural -= {n for n, p in zip(numbers, kept, strict=True) if not _is_plural(p, n, vocabulary)}
            word, rights = _known([wrong], word_class, vocabulary)[0], _known(source.right, word_class, vocabulary)
            yield Rule(word, rights, sorted(set(numbers)), sorted(plural), source.unless, source.reason, source.firm)


def _is_plural(form: str, noun: int, vocabulary: Vocabulary) -> bool:
    return form not in (vocabulary.lemmas[noun], vocabulary.in_british(vocabulary.lemmas[noun], NOUN))


def _number(lemma: str, word_class: str, vocabulary: Vocabulary) -> int | None:
    return vocabulary.find(lemma, word_class, "VB")


def _known(lemmas: list[str], word_class: str, vocabulary: Vocabulary) -> list[int]:
    return [word for lemma in lemmas if (word := _number(lemma, word_class, vocabulary)) is not None]
