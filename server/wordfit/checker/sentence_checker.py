"""Check tidy sentences, each on its own: propose edits, weigh them, and write the likeliest as findings."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from wordfit.checker.features import Describer
from wordfit.checker.findings import Finding, Sensitivity
from wordfit.checker.proposals import Batch, Proposal
from wordfit.checker.propose.proposer import Proposer
from wordfit.checker.trees import Features
from wordfit.checker.weighing import Scales
from wordfit.checker.writing import FindingWriter, Weighed
from wordfit.evidence.context import ContextModel
from wordfit.evidence.hashed_counts import Hasher
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.parser import Parser
from wordfit.language.sentence import Sentence


class SentenceFindings(NamedTuple):
    """In both spellings: the whole document decides which."""

    american: tuple[Finding, ...]
    british: tuple[Finding, ...]
    spelling_vote: int


class SentenceChecker:
    """Several threads may use it at once."""

    def __init__(self, parser: Parser, known: Knowledge, context: ContextModel | None, scales: Scales) -> None:
        self.known, self.scales = known, scales
        self.proposer, self.describer = Proposer(known, context), Describer(known, context)
        self._parser, self._context, self._hasher = parser, context, Hasher(known.vocabulary)

    def check(self, sentences: Sequence[str], sensitivity: Sensitivity) -> list[SentenceFindings]:
        batch, threshold = self.read(sentences), self.scales.thresholds[sensitivity]
        weighed = by_sentence(self.weigh(batch, self.proposer.propose(batch))[0], len(sentences))
        results = []
        for sentence, its in zip(batch.sentences, weighed, strict=True):
            writer = partial(FindingWriter, sentence, self.known, explains=True)
            american = writer(british=False).findings(its, threshold)
            differs = american and any(map(self.known.vocabulary.has_british, _new_words(its)))
            british = writer(british=True).findings(its, threshold) if differs else american
            results.append(
                SentenceFindings(american, british, self.known.vocabulary.spelling_vote(sentence.parse.text))
            )
        return results

    def parsed(self, sentence: str) -> Sentence:
        return Sentence(self._parser.parse([sentence])[0], self.known.vocabulary)

    def read(self, sentences: Sequence[str], thorough: bool = False) -> Batch:
        return Batch(self._parser.parse(sentences), self.known.vocabulary, self._hasher, self._context, thorough)

    def weigh(self, batch: Batch, proposals: Sequence[Proposal]) -> tuple[list[Weighed], Features]:
        if not proposals:
            return [], {}
        features = self.describer.describe(batch, proposals)
        return list(map(Weighed, proposals, self.scales.weigh(features).tolist())), features


def _new_words(weighed: Iterable[Weighed]) -> set[str]:
    return {word for proposal, _ in weighed for word in proposal.words}


def by_sentence(weighed: Iterable[Weighed], sentences: int) -> list[list[Weighed]]:
    """Each sentence's likeliest first."""
    groups: list[list[Weighed]] = [[] for _ in range(sentences)]
    for each in sorted(weighed, key=likeliest_first):
        groups[each.proposal.sentence].append(each)
    return groups


def likeliest_first(weighed: Weighed) -> tuple[float, int]:
    backing = weighed.proposal.backing
    return -weighed.confidence, backing.rank if backing else 3
