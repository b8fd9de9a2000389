"""Choose each sensitivity's threshold on the yardstick."""

import json
from dataclasses import replace

import numpy as np

from recipes.context.readers import context_of
from recipes.folders import Folders
from recipes.yardstick import Scores, Yardstick, summary
from wordfit.checker.findings import Engine
from wordfit.checker.trees import Trees
from wordfit.checker.weighing import Scales

# In a thousand words of sound prose.
MOST_FALSE_ALARMS = {"light": {"edited": 0.5, "manuals": 0.4}, "full": {"edited": 0.6, "manuals": 0.3}}
LEAST_QUIET = 0.95  # of the sound look-alikes of classic errors
LEAST_PRECISION, LEAST_RIGHT_FIRST = 0.75, 0.75  # on JFLEG
STEP_IN_LOG_ODDS = 0.6  # from one sensitivity to the next
THRESHOLDS = [round(0.025 * step, 3) for step in range(6, 25)]


def choose_thresholds(folders: Folders, engine: Engine) -> None:
    scales, path = (
        scales_with(Trees.load(folders.built / f"{engine}-trees.npz"), folders, engine),
        folders.built / "thresholds.json",
    )
    normal = best_threshold(Yardstick(folders, context_of(engine, folders)), scales, engine, verbose=True)
    odds = normal / (1 - normal) * np.exp(STEP_IN_LOG_ODDS * np.array([1, 0, -1]))
    chosen = dict(zip(("low", "normal", "high"), (odds / (1 + odds)).round(3).tolist(), strict=True))
    print(chosen)
    path.write_text(json.dumps((json.loads(path.read_bytes()) if path.exists() else {}) | {engine: chosen}) + "\n")


def scales_with(trees: Trees, folders: Folders, engine: Engine) -> Scales:
    return Scales(trees, {}, Scales.load(folders.built, "light") if engine == "full" else None)


def scores_at(yardstick: Yardstick, scales: Scales, threshold: float) -> Scores:
    return yardstick.scores(replace(scales, thresholds={"normal": threshold}).weigh, threshold)


def best_threshold(yardstick: Yardstick, scales: Scales, engine: Engine, verbose: bool = False) -> float:
    """The best F0.5 on JFLEG, among thresholds that keep false alarms and wrong fixes rare."""

    def merit(threshold: float) -> tuple[bool, bool, bool, float]:
        scores = scores_at(yardstick, scales, threshold)
        if verbose:
            print(f"{threshold:.3f}", summary(scores))
        jfleg, limits = scores["jfleg"]["wording"], MOST_FALSE_ALARMS[engine]
        quiet = all(scores[name]["wording"]["false_alarms_per_1000_words"] <= limits[name] for name in limits)
        quiet &= all(its["quiet"] >= LEAST_QUIET for its in scores.values() if "quiet" in its)
        return quiet, jfleg["precision"] >= LEAST_PRECISION, jfleg["top1"] >= LEAST_RIGHT_FIRST, jfleg["f05"]

    return max(THRESHOLDS, key=merit)
