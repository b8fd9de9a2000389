"""Merge Wordfit's adapter into roberta-base and write it as an 8-bit CTranslate2 model, with numpy alone."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from wordfit.evidence.context import Shape, read_tokens


def write_encoder(base: Path, adapter: Mapping[str, np.ndarray], folder: Path) -> None:
    """`adapter` holds the model's shape, its words, low-rank factors (`NAME.up`, `NAME.down`) and the heads."""
    from ctranslate2 import specs
    from safetensors import safe_open

    tokens, shape = read_tokens(base), Shape(**json.loads(adapter["shape"].item()))
    with safe_open(base / "model.safetensors", "numpy") as stored:

        def weight(name: str) -> np.ndarray:
            tensor = stored.get_tensor(name)
            if f"{name}.up" in adapter:
                return tensor + adapter[f"{name}.up"].astype(np.float32) @ adapter[f"{name}.down"].astype(np.float32)
            return tensor

        def set_linear(spec: Any, *names: str) -> None:
            spec.weight = np.concatenate([weight(f"{name}.weight") for name in names])
            spec.bias = np.concatenate([weight(f"{name}.bias") for name in names])

        def set_norm(spec: Any, name: str) -> None:
            spec.gamma, spec.beta = weight(f"{name}.weight"), weight(f"{name}.bias")

        encoder = specs.TransformerEncoderSpec(
            shape.layers,
            shape.attention_heads,
            pre_norm=False,
            activation=specs.Activation.GELU,
            layernorm_embedding=True,
        )
        encoder.scale_embeddings = False
        embeddings = encoder.embeddings[0].weight = weight("roberta.embeddings.word_embeddings.weight")
        # RoBERTa's positions start at 2, and its one token type is the same at every position.
        positions = weight("roberta.embeddings.position_embeddings.weight")[2:]
        encoder.position_encodings.encodings = positions + weight("roberta.embeddings.token_type_embeddings.weight")
        set_norm(encoder.layernorm_embedding, "roberta.embeddings.LayerNorm")
        for number, layer in enumerate(encoder.layer):
            name = f"roberta.encoder.layer.{number}"
            projections = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
            set_linear(layer.self_attention.linear[0], *projections)
            set_linear(layer.self_attention.linear[1], f"{name}.attention.output.dense")
            set_norm(layer.self_attention.layer_norm, f"{name}.attention.output.LayerNorm")
            set_linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
            set_linear(layer.ffn.linear_1, f"{name}.output.dense")
            set_norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")
        rows = adapter["word_tokens"]
        scales = np.abs(embeddings[rows]).max(axis=1) / 127
        np.save(folder / "word_vectors.npy", np.round(embeddings[rows] / scales[:, None]).astype(np.int8))
        head = ("dense.weight", "dense.bias", "layer_norm.weight", "layer_norm.bias")
        heads = {f"lm_head.{name}": weight(f"lm_head.{name}") for name in head}
        heads |= {name: value.astype(np.float32) for name, value in adapter.items() if name.startswith("heads.")}
        heads |= {"word_bias": weight("lm_head.bias")[rows], "word_scales": scales}
        heads |= {"words": np.frombuffer(" ".join(tokens[row][1:] for row in rows).encode(), np.uint8)}
        np.savez(folder / "heads.npz", allow_pickle=False, **heads)
    model = specs.TransformerEncoderModelSpec(encoder)
    model.register_vocabulary(tokens)
    model.config.layer_norm_epsilon = 1e-5
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(folder))
    shutil.copyfile(base / "tokenizer.json", folder / "tokenizer.json")
