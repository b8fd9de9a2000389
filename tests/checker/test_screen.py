"""The screens may only save work."""

import numpy as np
import pytest
from corrections import advice

from wordfit.checker.checker import Checker
from wordfit.checker.screen import Screen
from wordfit.checker.sentence_checker import SentenceChecker
from wordfit.checker.slots import columns_of
from wordfit.language.sentences import sentence_spans


def with_screens(full, screens):
    parts = full._sentences
    return Checker("full", SentenceChecker(parts._parser, parts._assessor, parts.judge, screens))


@pytest.fixture
def tokens_read(full, monkeypatch):
    model, counts = full._sentences._assessor._context._model, []
    states = model.states
    monkeypatch.setattr(model, "states", lambda ids, at: counts.extend(map(len, ids)) or states(ids, at))
    return counts


def test_they_spare_the_encoder_and_keep_nearly_every_finding(full, learner_essay, tokens_read):
    plain = advice(with_screens(full, {}).check(learner_essay))
    plain_tokens = sum(tokens_read)
    tokens_read.clear()
    screened = advice(with_screens(full, full._sentences._screens).check(learner_essay))
    assert sum(tokens_read) < plain_tokens
    assert all(finding in plain for finding in screened)
    assert len(screened) >= 0.9 * len(plain) > 10


@pytest.mark.parametrize("cuts", [(np.inf, 0), (0, np.inf)], ids=["reading", "masking"])
def test_a_rule_passes_a_screen_that_nothing_else_does(full, learner_essay, cuts):
    usual = full._sentences._screens["normal"]
    shut = with_screens(full, {"normal": Screen(usual.first_reader, usual.before_masking, *cuts)})
    plain, screened = with_screens(full, {}).check(learner_essay), shut.check(learner_essay)
    assert {f.start for f in screened} >= {f.start for f in plain if f.reason} != set()
    assert len(screened) < len(plain)


def test_the_first_reader_sees_one_sentence_at_a_time(full, learner_essay):
    parts = full._sentences

    def chances(parses):
        slots = parts._assessor.slots(parses)
        features = parts._assessor.cheap_features(slots, columns_of(slots))
        return parts._screens["normal"].first_reader.chances(parses, slots, features).tolist()

    parses = parts._parser.parse(["Oh!", *(learner_essay[a:b] for a, b in sentence_spans(learner_essay)), "Big rain"])
    together = chances(parses)
    assert together == pytest.approx([chance for parse in parses for chance in chances([parse])], abs=1e-5)
    assert min(together) < 0.01 < 0.3 < max(together)
