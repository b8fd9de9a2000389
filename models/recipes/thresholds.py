"""Choose each sensitivity's threshold on the yardstick."""

import json

import numpy as np

from recipes.folders import Folders
from recipes.yardstick import Findings, Yardstick, checker_with, summary
from wordfit.checker.findings import Engine
from wordfit.checker.trees import Trees
from wordfit.evidence.knowledge import Knowledge

MAX_FALSE_ALARMS = 0.58  # a thousand words of edited prose
MIN_PRECISION = {"light": 0.55, "full": 0.6}  # on JFLEG's pairs
STEP_IN_LOG_ODDS = 0.7  # from one sensitivity to the next
THRESHOLDS = [round(0.025 * step, 3) for step in range(12, 35)]


def choose_thresholds(folders: Folders, engine: Engine) -> None:
    yardstick, path = Yardstick(folders.yardstick), folders.built / "thresholds.json"
    ranker, detector = (Trees.load(folders.built / f"{engine}-{name}.npz") for name in ("ranker", "detector"))
    found = yardstick.findings(checker_with(folders, engine, Knowledge.load(folders.built), ranker, detector))
    for threshold in THRESHOLDS[::2]:
        print(f"{threshold:.3f}", summary(yardstick.scores(found, threshold)))
    normal = best_threshold(yardstick, found, engine)
    odds = normal / (1 - normal) * np.exp(STEP_IN_LOG_ODDS * np.array([1, 0, -1]))
    chosen = dict(zip(("low", "normal", "high"), (odds / (1 + odds)).round(3).tolist(), strict=True))
    print(chosen)
    path.write_text(json.dumps((json.loads(path.read_bytes()) if path.exists() else {}) | {engine: chosen}) + "\n")


def best_threshold(yardstick: Yardstick, found: Findings, engine: Engine) -> float:
    """The best F0.5 on the learner sets, among thresholds that keep false alarms rare."""

    def merit(threshold: float) -> tuple[bool, bool, float]:
        scores = yardstick.scores(found, threshold)
        jfleg, quiet = scores["jfleg"]["pairs"], scores["edited"]["false_alarms_per_1000_words"] <= MAX_FALSE_ALARMS
        return quiet, jfleg["precision"] >= MIN_PRECISION[engine], jfleg["f05"] + scores["realec"]["pairs"]["f05"]

    return max(THRESHOLDS, key=merit)
