"""Show the evidence on each word of a sentence."""

from collections.abc import Iterator

from wordfit.checker.explanation import Explanation
from wordfit.checker.proposals import Proposal
from wordfit.checker.sentence_checker import SentenceChecker, likeliest_first
from wordfit.checker.writing import FindingWriter
from wordfit.language.sentence import Pairing

_CANDIDATES = 5


def explained(checker: SentenceChecker, text: str) -> Iterator[Explanation]:
    """For a tidy sentence: each word in each of its pairs, and any other word that an edit was proposed for."""
    batch = checker.read([text])
    [sentence], known = batch.sentences, checker.known
    writer, proposals = FindingWriter(sentence, known, british=False), checker.proposer.propose(batch)
    places = [(fix.tokens[0], p.pairing) if (fix := writer.fix(p)) else None for p in proposals]
    # A word that nothing is proposed for is described by the edit that leaves it alone.
    for token, word in sentence.words.items():
        pairings: list[Pairing | None] = [*sentence.pairings.get(token, [])]
        for pairing in pairings or [None]:
            if (token, pairing) not in places:
                proposals.append(Proposal(0, token, token + 1, (sentence.forms[token],), word, pairing))
                places.append((token, pairing))
    weighed, features = checker.weigh(batch, proposals)
    for token, pairing in sorted(dict.fromkeys(filter(None, places)), key=lambda place: place[0]):
        rows = sorted(
            (r for r, place in enumerate(places) if place == (token, pairing)),
            key=lambda r: likeliest_first(weighed[r]),
        )
        edits = [weighed[row] for row in rows if proposals[row].words != (sentence.forms.get(token),)]
        shown = pairing if pairing and pairing.is_shown else None
        neighbours = known.space.neighbours(shown.pair.first, shown.pair.noun) if shown else {}
        yield Explanation(
            *sentence.parse.span(token),
            word=sentence.parse.words[token],
            pair=shown and writer.pair_text(shown),
            relation=writer.relation(shown),
            features={name: float(values[rows[0]]) for name, values in features.items()},
            neighbours={
                name: [(" ".join(known.vocabulary.lemmas[word] for word in words), cosine) for words, cosine in nearest]
                for name, nearest in neighbours.items()
            },
            candidates=[
                (" ".join(filter(None, fix.own.values())).lower(), confidence)
                for proposal, confidence in edits[:_CANDIDATES]
                if (fix := writer.fix(proposal))
            ],
            path=checker.scales.trees.path(features, rows[0]),
            confidence=edits[0].confidence if edits else 0.0,
            threshold=checker.scales.thresholds["normal"],
            finding=None,
        )
