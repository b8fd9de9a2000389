"""Measure what each kind of evidence adds, by training the trees without it."""

from recipes.context.readers import context_of
from recipes.folders import Folders
from recipes.table import build_table
from recipes.thresholds import best_threshold, scales_with, scores_at
from recipes.trees import train
from recipes.yardstick import Yardstick, summary
from wordfit.checker.findings import Engine
from wordfit.evidence.knowledge import Knowledge

# Each kind of evidence, by parts of its features' names.
LEFT_OUT = {
    "nothing": (),
    "compositional features": ("additive_", "multiplicative_"),
    "the corpus's counts": ("written_", "fixed_", "gain_"),
    "teachers' corrections": ("corrected_", "learner_", "_swaps"),
    "the lexicon's backing": ("rule",),
}


def print_ablations(folders: Folders, engine: Engine) -> None:
    yardstick, table = (
        Yardstick(folders, context_of(engine, folders)),
        build_table(folders, Knowledge.load(folders.built), engine),
    )
    for kind, parts in LEFT_OUT.items():
        scales = scales_with(train(table, parts), folders, engine)
        threshold = best_threshold(yardstick, scales, engine)
        print(f"Without {kind}, at {threshold}: {summary(scores_at(yardstick, scales, threshold))}", flush=True)
