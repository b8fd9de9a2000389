"""A frozen RoBERTa with low-rank adapters and Wordfit's heads. `evidence/context.py` does the same sums in numpy."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from peft import LoraConfig, inject_adapter_in_model
from torch import nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from transformers import RobertaConfig, RobertaForMaskedLM

from wordfit.evidence.context import FIX_TYPES, PAD, Shape
from wordfit.language.function_words import INSERTED

RANK, HEAD_WIDTH = 16, 256


class Outputs(NamedTuple):
    """One row a word, all in logits."""

    suspicion: torch.Tensor  # that it is wrong, without the word head
    wrongness: torch.Tensor
    fix_type: torch.Tensor
    words: torch.Tensor  # without the written word
    insertion: torch.Tensor  # nothing, or one of INSERTED, before the word


class Heads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.word_hidden, self.word_output = nn.Linear(width, HEAD_WIDTH), nn.Linear(HEAD_WIDTH, 2 + len(FIX_TYPES))
        self.gap_hidden, self.gap_output = nn.Linear(2 * width, HEAD_WIDTH), nn.Linear(HEAD_WIDTH, 1 + len(INSERTED))
        self.odds_weight = nn.Parameter(torch.tensor(0.4))
        self.word_output.bias.data[:3] = torch.tensor([-3.3, -1.0, 2.0])  # near the rates in learners' text
        self.gap_output.bias.data[0] = 8.0


class Network(nn.Module):
    def __init__(self, base: Path, shape: Shape, word_tokens: list[int], precision: torch.dtype) -> None:
        """`word_tokens` are the only ones that can be a fix."""
        super().__init__()
        self.shape, self._precision = shape, precision
        self.model = RobertaForMaskedLM.from_pretrained(base, config=config_of(shape), dtype=precision)
        tuned = "|".join(map(str, range(shape.layers // 4, shape.layers)))  # no gradient need go below these
        targets = rf"lm_head\.dense|roberta\.encoder\.layer\.({tuned})\..*(query|key|value|dense)"
        inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=RANK, target_modules=targets), self.model)
        self.heads = Heads(shape.width)
        for parameter in self.tuned().values():
            parameter.data = parameter.data.float()
        for module in self.model.modules():
            vars(module)["cast_input_dtype_enabled"] = False  # autocast does it, without a copy in full precision
        self.word_tokens = word_tokens
        self.register_buffer("vectors", self.model.roberta.embeddings.word_embeddings.weight[word_tokens].detach())
        self.register_buffer("bias", self.model.lm_head.bias[word_tokens].detach().float())

    def tuned(self) -> dict[str, nn.Parameter]:
        return {name: parameter for name, parameter in self.named_parameters() if parameter.requires_grad}

    def forward(self, ids: torch.Tensor, positions: torch.Tensor, written: torch.Tensor) -> Outputs:
        """`positions` count through the flattened batch. `written` is each word's place in `word_tokens`, or -1."""
        heads, word_head = self.heads, self.model.lm_head
        with torch.autocast(ids.device.type, self._precision, enabled=self._precision != torch.float32):
            with sdpa_kernel(SDPBackend.MATH):  # on short sentences, a processor's fused kernel is far slower
                states = self.model.roberta(ids, attention_mask=ids != PAD).last_hidden_state.flatten(0, 1)
            own, before = states[positions], states[positions - 1]
            hidden = word_head.layer_norm(nn.functional.gelu(word_head.dense(own)))
            words = (hidden @ self.vectors.T).float() + self.bias
            word_hidden = heads.word_hidden(own).relu()
            gap_hidden = heads.gap_hidden(torch.cat([own, before], 1)).relu()
        rows, listed = torch.arange(len(words), device=ids.device)[written >= 0], written[written >= 0]
        others = words.index_put((rows, listed), words.new_tensor(-1e4))
        odds = (others.logsumexp(1) - words.gather(1, written.clamp(min=0)[:, None])[:, 0]) * (written >= 0)
        output = heads.word_output(word_hidden.float())
        wrongness = output[:, 1] + heads.odds_weight * odds
        return Outputs(output[:, 0], wrongness, output[:, 2:], others, heads.gap_output(gap_hidden.float()))

    def save(self, path: Path) -> None:
        """Under the names that `write_encoder` reads."""
        arrays = {"shape": np.array(json.dumps(self.shape._asdict())), "word_tokens": np.array(self.word_tokens)}
        for name, parameter in self.tuned().items():
            name = name.replace("lora_A.default.weight", "weight.down").replace("lora_B.default.weight", "weight.up")
            arrays[name.removeprefix("model.")] = parameter.detach().cpu().numpy().astype(np.float16)
        np.savez_compressed(path, allow_pickle=False, **arrays)


def config_of(shape: Shape) -> RobertaConfig:
    return RobertaConfig(
        vocab_size=50265, max_position_embeddings=514, type_vocab_size=1, layer_norm_eps=1e-5,
        num_hidden_layers=shape.layers, num_attention_heads=shape.attention_heads, hidden_size=shape.width,
        intermediate_size=4 * shape.width, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0,
    )  # fmt: skip
