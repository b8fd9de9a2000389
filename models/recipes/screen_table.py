"""Measure how many of the yardstick's findings the screens keep."""

from recipes.context.readers import reader
from recipes.folders import Folders
from recipes.yardstick import Findings, Yardstick, summary
from wordfit.checker.assessor import Assessor
from wordfit.checker.checker import Checker
from wordfit.checker.judge import Judge
from wordfit.checker.screen import load_screens
from wordfit.checker.sentence_checker import SentenceChecker
from wordfit.evidence.knowledge import Knowledge
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent


def print_screen_table(folders: Folders) -> None:
    yardstick, judge = Yardstick(folders.yardstick), Judge.load(folders.built, "full")
    assessor = Assessor(Knowledge.load(folders.built), reader(folders.built / "adapter.npz", folders))
    plain, screened = (
        Checker("full", SentenceChecker(load_parser(None, silent), assessor, judge, screens))
        for screens in ({}, load_screens(folders.built, assessor.knowledge.embeddings))
    )
    for sensitivity in judge.thresholds:
        before, after = (yardstick.findings(checker, sensitivity) for checker in (plain, screened))
        for name in before:
            wanted, got = _places(before, name), _places(after, name)
            print(f"{sensitivity} {name}: kept {len(wanted & got)} of {len(wanted)}, added {len(got - wanted)}")
        print(f"{sensitivity}: {summary(yardstick.scores(after, 0))}", flush=True)


def _places(found: Findings, name: str) -> set[tuple[int, int, tuple[str, ...]]]:
    return {(n, f.start, tuple(fix.text for fix in f.suggestions)) for n, its in enumerate(found[name]) for f in its}
