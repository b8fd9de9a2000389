"""Findings on whole documents that nothing was trained on, so that a lost finding or a new false alarm shows as a diff.

After a change that is meant, run this file with WORDFIT_UPDATE_SNAPSHOTS=1 and read the diff.
"""

import os
from pathlib import Path

import pytest

DOCUMENTS = Path(__file__).parent / "documents"
# Another processor rounds the encoder's sums differently, so a finding this near the threshold may come or go.
MARGINS = {"light": 0.0, "full": 0.12}


@pytest.mark.parametrize("document", sorted(DOCUMENTS.glob("*.txt")), ids=lambda path: path.stem)
def test_a_document_gets_the_findings_of_its_snapshot(checker, document):
    text, threshold, margin = (
        document.read_text(encoding="utf-8"),
        checker.thresholds["normal"],
        MARGINS[checker.engine],
    )
    lines = {
        f"{found.start}\t{found.kind}\t{found.phrase} > {found.suggestions[0].phrase}": found.confidence
        for found in checker.check(text, "high" if margin else "normal")
    }
    snapshot = document.with_suffix(f".{checker.engine}.tsv")
    if os.environ.get("WORDFIT_UPDATE_SNAPSHOTS"):
        rows = (f"{confidence:.2f}\t{line}\n" for line, confidence in lines.items() if confidence >= threshold)
        snapshot.write_text("".join(rows), encoding="utf-8", newline="\n")
    stored = dict(row.split("\t", 1)[::-1] for row in snapshot.read_text(encoding="utf-8").splitlines())
    lost = [
        line
        for line, confidence in stored.items()
        if float(confidence) >= threshold + margin - 0.005 and line not in lines
    ]
    new = [line for line, confidence in lines.items() if confidence >= threshold + margin and line not in stored]
    assert (lost, new) == ([], [])
    assert bool(stored) == document.name.startswith("learner")
