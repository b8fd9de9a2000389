"""A reader's verdicts on edits that the checker proposed. They outrank the marks, which miss many good edits."""

from recipes.folders import Folders
from recipes.learners import realec_rows
from wordfit.checker.proposals import Proposal
from wordfit.language.parse import Parse
from wordfit.language.tidy import tidy

WORTH = {"good": 0.9, "arguable": 0.35, "bad": 0.0}

EditKey = tuple[str, int, str, str]  # the sentence, the offset, the old words and the new


def read_judged(folders: Folders) -> dict[EditKey, float]:
    texts = [row["text"] for row in realec_rows(folders)]
    lines = (folders.sources / "labels" / "judged-edits.txt").read_text(encoding="utf-8").splitlines()
    return {
        (tidy(texts[int(number)]), int(offset), old, new): WORTH[verdict]
        for number, offset, old, new, verdict in (line.split("\t") for line in lines)
    }


def key_of(proposal: Proposal, parse: Parse) -> EditKey:
    offset = parse.starts[proposal.start] if proposal.start < len(parse.words) else len(parse.text)
    return parse.text, offset, " ".join(parse.lowered(proposal.start, proposal.end)), " ".join(proposal.words)
