"""Score each pass of the context model, and its teacher, on JFLEG with no trees."""

import numpy as np

from recipes.context.readers import reader
from recipes.context.teacher import fetch_large_model
from recipes.folders import Folders
from recipes.thresholds import LEAST_PRECISION, THRESHOLDS
from recipes.yardstick import Yardstick, summary


def print_context_models(folders: Folders, *names: str) -> None:
    """Each at its best threshold that keeps the precision."""
    adapters = {f"pass-{number + 1}": folders.work / f"adapter-{number}.npz" for number in (0, 1)}
    adapters |= {"teacher": folders.work / "teacher.npz", "shipped": folders.built / "adapter.npz"}
    for name in names or adapters:
        model = reader(adapters[name], folders, fetch_large_model() if name == "teacher" else None)
        yardstick = Yardstick(folders, model, ["jfleg.jsonl.xz"])
        scores = [yardstick.scores(lambda features: np.exp(features["context_edit"]), least) for least in THRESHOLDS]
        precise = [each for each in scores if each["jfleg"]["wording"]["precision"] >= LEAST_PRECISION]
        print(name, summary(max(precise or scores, key=lambda each: each["jfleg"]["wording"]["f05"])), flush=True)
