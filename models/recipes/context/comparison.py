"""Score each pass of the context model, and the large one if it has been tuned, on JFLEG with no trees."""

import numpy as np

from recipes.context.large import fetch_large_model
from recipes.context.readers import reader
from recipes.folders import Folders
from recipes.thresholds import LEAST_PRECISION, THRESHOLDS
from recipes.yardstick import Yardstick, summary


def print_context_models(folders: Folders, *names: str) -> None:
    """Each at its best threshold that keeps the precision."""
    adapters = {
        "first pass": folders.work / "adapter-0.npz",
        "shipped": folders.built / "adapter.npz",
        "large": folders.work / "large.npz",
    }
    for name in names or [name for name, path in adapters.items() if path.exists()]:
        model = reader(adapters[name], folders, fetch_large_model() if name == "large" else None)
        yardstick = Yardstick(folders, model, ["jfleg.jsonl.xz"])
        scores = [yardstick.scores(lambda features: np.exp(features["context_edit"]), least) for least in THRESHOLDS]
        precise = [each for each in scores if each["jfleg"]["wording"]["precision"] >= LEAST_PRECISION]
        print(name, summary(max(precise or scores, key=lambda each: each["jfleg"]["wording"]["f05"])), flush=True)
