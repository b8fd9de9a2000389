"""The second step: boosted trees give each proposal the probability that a teacher would make that edit."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from wordfit.checker.findings import Engine, Sensitivity
from wordfit.checker.trees import Features, Trees


@dataclass(frozen=True)
class Scales:
    trees: Trees
    thresholds: dict[Sensitivity, float]
    light: "Scales | None" = None  # of the full engine

    @classmethod
    def load(cls, folder: Path, engine: Engine) -> Self:
        thresholds = json.loads((folder / "thresholds.json").read_bytes())[engine]
        light = cls.load(folder, "light") if engine == "full" else None
        return cls(Trees.load(folder / f"{engine}-trees.npz"), thresholds, light)

    def weigh(self, features: Features) -> np.ndarray:
        confidence = self.trees.probability(features)
        if self.light and (firm := features["has_rule"] == 2).any():
            # The full engine must never lose a classic error that the light one finds.
            light = self.light.weigh({name: values[firm] for name, values in features.items()})
            shift = _odds(self.thresholds["normal"]) / _odds(self.light.thresholds["normal"])
            confidence[firm] = np.maximum(confidence[firm], light * shift / (light * shift + 1 - light))
        return confidence.round(3)


def _odds(probability: float) -> float:
    return probability / (1 - probability)
