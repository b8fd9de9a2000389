"""roberta-base in PyTorch, frozen, with the adapter's parameters beside it."""

from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional

from wordfit.evidence.context import read_tokens
from wordfit.install.quantise import ATTENTION_HEADS, LAYERS, word_tokens

RANK, WIDTH, WRONG_WIDTH = 16, 768, 128
FROZEN_LAYERS = 3  # no gradient goes below these, which saves an eighth of the time
_LINEAR = ("attention.self.query", "attention.self.key", "attention.self.value", "attention.output.dense")
_LINEAR += ("intermediate.dense", "output.dense")  # type: ignore[assignment]


class Network:
    """`adapter` holds every trained tensor, under the names that `write_encoder` reads."""

    def __init__(self, base: Path, device: torch.device, precision: torch.dtype) -> None:
        self._precision = precision
        self._base = load_file(base / "model.safetensors", str(device))
        tokens = word_tokens(read_tokens(base))
        self.words = list(tokens)
        self._word_rows = torch.tensor(list(tokens.values()), device=device)
        self._word_vectors = self._base["roberta.embeddings.word_embeddings.weight"][self._word_rows].to(precision)
        tuned = [f"roberta.encoder.layer.{number}." for number in range(FROZEN_LAYERS, LAYERS)]
        adapter = {"wrong.hidden.weight": torch.randn(WRONG_WIDTH, WIDTH) * 0.03}
        adapter |= {"wrong.hidden.bias": torch.zeros(WRONG_WIDTH), "wrong.output.bias": torch.tensor([-3.0])}
        adapter |= {"wrong.output.weight": torch.randn(1, WRONG_WIDTH) * 0.05}
        for name, tensor in self._base.items():
            linear = tensor.ndim == 2 and "embeddings" not in name
            if linear:
                self._base[name] = tensor.to(precision)
            if name.startswith((*tuned, "lm_head.dense", "lm_head.layer_norm")):
                if linear:
                    rank = RANK * (4 if name.startswith("lm_head") else 1)
                    adapter[f"{name}.down"] = torch.randn(rank, tensor.shape[1]) / (3 * tensor.shape[1]) ** 0.5
                    adapter[f"{name}.up"] = torch.zeros(tensor.shape[0], rank)
                else:
                    adapter[f"{name}.change"] = torch.zeros(tensor.shape)
        self.adapter = {name: tensor.to(device).requires_grad_() for name, tensor in adapter.items()}

    def arrays(self) -> dict[str, np.ndarray]:
        return {name: tensor.detach().cpu().numpy() for name, tensor in self.adapter.items()}

    def restore(self, arrays: dict[str, np.ndarray]) -> None:
        for name, tensor in self.adapter.items():
            tensor.data.copy_(torch.from_numpy(arrays[name]))

    def states(self, ids: torch.Tensor, present: torch.Tensor) -> torch.Tensor:
        """The last layer, for a padded batch."""
        batch, length = ids.shape
        hidden = self._base["roberta.embeddings.word_embeddings.weight"][ids]
        hidden = hidden + self._base["roberta.embeddings.position_embeddings.weight"][2 : length + 2]
        hidden = hidden + self._base["roberta.embeddings.token_type_embeddings.weight"]
        hidden = self._norm("roberta.embeddings.LayerNorm", hidden.flatten(0, 1))
        for number in range(LAYERS):
            name, inputs = f"roberta.encoder.layer.{number}", hidden.to(self._precision)
            query, key, value = (
                self._linear(f"{name}.{part}", inputs).view(batch, length, ATTENTION_HEADS, -1).transpose(1, 2).float()
                for part in _LINEAR[:3]
            )
            scores = (query @ key.mT * query.shape[-1] ** -0.5).masked_fill(~present[:, None, None], -1e4)
            attended = (scores.softmax(-1) @ value).transpose(1, 2).reshape(-1, WIDTH)
            hidden = hidden + self._linear(f"{name}.attention.output.dense", attended)
            hidden = self._norm(f"{name}.attention.output.LayerNorm", hidden)
            inner = functional.gelu(self._linear(f"{name}.intermediate.dense", hidden))
            hidden = self._norm(f"{name}.output.LayerNorm", hidden + self._linear(f"{name}.output.dense", inner))
        return hidden.view(batch, length, WIDTH)

    def wrongness(self, states: torch.Tensor) -> torch.Tensor:
        hidden = functional.linear(states, self.adapter["wrong.hidden.weight"], self.adapter["wrong.hidden.bias"])
        return functional.linear(hidden.relu(), self.adapter["wrong.output.weight"], self.adapter["wrong.output.bias"])[
            :, 0
        ]

    def word_logits(self, states: torch.Tensor) -> torch.Tensor:
        hidden = self._norm("lm_head.layer_norm", functional.gelu(self._linear("lm_head.dense", states)).float())
        return (hidden.to(self._precision) @ self._word_vectors.T).float() + self._base["lm_head.bias"][self._word_rows]

    def _vector(self, name: str) -> torch.Tensor:
        return self._base[name] + self.adapter.get(f"{name}.change", 0)

    def _norm(self, name: str, hidden: torch.Tensor) -> torch.Tensor:
        return functional.layer_norm(hidden, (WIDTH,), self._vector(f"{name}.weight"), self._vector(f"{name}.bias"))

    def _linear(self, name: str, inputs: torch.Tensor) -> torch.Tensor:
        inputs, weight = inputs.to(self._precision), f"{name}.weight"
        outputs = functional.linear(inputs, self._base[weight], self._vector(f"{name}.bias").to(self._precision))
        if f"{weight}.up" in self.adapter:
            down, up = (self.adapter[f"{weight}.{part}"].to(self._precision) for part in ("down", "up"))
            outputs = outputs.addmm_(inputs @ down.T, up.T)
        return outputs
