"""A tiny encoder goes the whole way: tuned in PyTorch, merged and quantised, and run by CTranslate2 and numpy."""

import shutil

import numpy as np
import pytest
import torch
from safetensors.torch import save_file
from transformers import RobertaForMaskedLM

from recipes.context.network import Network, config_of
from recipes.context.tuner import Tuner
from recipes.context.tuning import fix_words
from recipes.folders import MODELS, Folders
from recipes.marked import read_marked
from wordfit.evidence.context import ContextModel, Shape, SubwordSplitter, read_tokens
from wordfit.install.encoder import fetch_base_model
from wordfit.install.progress import silent
from wordfit.install.quantise import write_encoder
from wordfit.language.function_words import INSERTED

SHAPE = Shape(layers=4, attention_heads=2, width=32)
LINES = ["It depends [of>on] you.", "We discussed [about>] it.", "I listen [>to]music.", "The cat sat on the mat."]


def test_the_quantised_model_gives_what_pytorch_learnt(light, tmp_path):
    torch.manual_seed(1)
    base, encoder = tmp_path / "base", tmp_path / "encoder"
    for folder in (base, encoder):
        folder.mkdir()
    weights = RobertaForMaskedLM(config_of(SHAPE)).state_dict()
    save_file({name: w.clone() for name, w in weights.items() if "decoder" not in name}, base / "model.safetensors")
    shutil.copy(fetch_base_model(silent) / "tokenizer.json", base)
    (tmp_path / "marked.txt").write_text("\n".join(LINES), encoding="utf-8")
    sentences = read_marked(tmp_path / "marked.txt", "essays", Folders(MODELS, MODELS, tmp_path))
    words = dict(list(fix_words(read_tokens(base), light._sentences.known.vocabulary).items())[:300])
    network = Network(base, SHAPE, list(words.values()), torch.float32)
    tuner = Tuner(network, SubwordSplitter(base), list(words))
    tuner.run(sentences * 1200, (1e-2, 1e-3), tmp_path / "checkpoint")
    network.save(tmp_path / "adapter.npz")
    write_encoder(base, dict(np.load(tmp_path / "adapter.npz")), encoder)

    model = ContextModel(encoder, threads=1)
    readings = model.read([sentence.parse for sentence in sentences], thorough=True)
    with torch.no_grad():
        expected = network(*tuner.inputs([tuner.example(sentence) for sentence in sentences]))
    suspects = [suspect for reading in readings for suspect in reading.suspects.values()]
    wrong = torch.tensor([suspect.wrongness for suspect in suspects]).sigmoid()
    assert wrong.tolist() == pytest.approx(expected.wrongness.sigmoid().tolist(), abs=0.05)
    assert np.array([s.words for s in suspects]) == pytest.approx(expected.words.softmax(1).numpy(), abs=0.05)
    assert np.array([s.fix_types for s in suspects]) == pytest.approx(expected.fix_type.softmax(1).numpy(), abs=0.1)
    assert (wrong > 0.5).nonzero().flatten().tolist() == [2, 6]
    assert model.words[readings[0].suspects[2].words.argmax()] == "on"
    assert readings[2].insertion[2, INSERTED.index("to")] > 0.5
