"""What must hold of every finding."""

import textwrap
from collections import Counter

import pytest
from corrections import advice
from hypothesis import given
from hypothesis import strategies as st

from wordfit.checker.checker import Checker
from wordfit.checker.proposals import Proposal
from wordfit.checker.writing import applied
from wordfit.language.sentences import sentence_spans


def uncached(checker, threads=1):
    return Checker(checker.engine, checker._sentences, threads)


def sentences_of(text):
    return [text[start:end] for start, end in sentence_spans(text)]


def test_a_sentence_gets_the_same_findings_alone_in_a_document_and_after_edits(checker, learner_essay):
    sentences = sentences_of(learner_essay)[:60]
    fresh = uncached(checker)
    alone = [item for sentence in sentences for item in advice(fresh.check(sentence, "high"))]
    assert len(alone) > 10
    assert advice(uncached(checker).check("\n\n".join(sentences), "high")) == alone
    edited = "\n\n".join(f"{sentence}\n\nThe sun rose at {hour}." for hour, sentence in enumerate(sentences))
    assert advice(uncached(checker).check(edited, "high")) == alone


def test_threads_and_earlier_sensitivities_change_no_finding(checker, learner_essay):
    used = uncached(checker, threads=3)
    found = {level: used.check(learner_essay, level) for level in ("low", "high", "normal")}
    assert 0 < len(found["low"]) < len(found["high"])
    assert advice(found["normal"]) == advice(uncached(checker).check(learner_essay))


def test_no_first_fix_brings_a_new_finding_on_its_word(checker, learner_essay):
    tried = 0
    for sentence in sentences_of(learner_essay):
        for finding in checker.check(sentence, "high"):
            fix, tried = finding.suggestions[0], tried + 1
            assert fix.key not in [again.key for again in checker.check(applied(sentence, fix.edits), "high")]
    assert tried > 30


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("'", "’"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: "\r\n\r\n".join(
            "\r\n".join(textwrap.wrap(line, 30, break_on_hyphens=False)) for line in text.split("\n\n")
        ),
    ],
    ids=["crlf", "curly quotes", "no-break spaces", "hard wraps"],
)
def test_text_as_people_save_it_gives_the_same_advice(checker, learner_essay, save):
    saved = save(learner_essay)
    findings = checker.check(saved)
    assert advice(findings) == advice(checker.check(learner_essay)) != []
    assert all(saved[finding.start : finding.end] == finding.word for finding in findings)


@given(noise=st.text(st.characters(), max_size=60))
def test_no_text_nearby_moves_or_breaks_a_finding(checker, noise):
    text = f"{noise}\n\nHe gave a small speech. {noise}"
    assert (len(noise) + 12, "small") in [(finding.start, finding.word) for finding in checker.check(text)]


@pytest.mark.parametrize(
    "text", ["a" * 100_000, "big " * 5000, "\x00\ud800 <mask> </s> שלום", "." * 100_000, "😀" * 2000 + " big dog"]
)
def test_odd_input_is_checked_without_a_fault(checker, text):
    assert all(text[finding.start : finding.end] == finding.word for finding in checker.check(text))


def test_only_changed_sentences_are_checked_again(light):
    checker = uncached(light)
    checker.check("I like tea. He gave a small speech. We went home.")
    draft = checker.draft("I like green tea. He gave a small speech. We went home.")
    assert draft.pending == 1
    assert [finding.start for finding in draft.findings()] == [28]


def test_a_document_longer_than_the_cache_is_not_checked_again(light, monkeypatch):
    monkeypatch.setattr("wordfit.checker.cache.CACHED_SENTENCES", 5)
    checker, text = uncached(light), " ".join(f"We met at {hour}." for hour in range(12))
    checker.check(text)
    assert checker.draft(text).pending == 0


def test_the_sentence_being_edited_is_checked_first(light):
    draft = uncached(light).draft("I did a mistake. We went home. He gave a small speech.")
    draft.advance(near=45, sentences=1)
    assert ([finding.word for finding in draft.findings()], draft.pending) == (["small"], 2)


def test_a_fault_in_placing_a_finding_costs_only_its_own_sentence(light, monkeypatch):
    monkeypatch.setattr("wordfit.checker.cache.as_written", lambda found, text: 1 / 0 if "speech" in text else found)
    draft = uncached(light).draft("I did a mistake. He gave a small speech.")
    draft.advance()
    assert ([finding.word for finding in draft.findings()], draft.failures) == (["did"], [(17, 40)])


def test_a_fault_costs_only_its_own_sentence(light, monkeypatch):
    check = light._sentences.check
    monkeypatch.setattr(
        light._sentences, "check", lambda batch, least: 1 / 0 if "We went home." in batch else check(batch, least)
    )
    draft = uncached(light).draft("I did a mistake. We went home.")
    draft.advance()
    assert ([finding.word for finding in draft.findings()], draft.failures) == (["did"], [(17, 30)])


def test_a_sentence_a_line_with_no_stops_keeps_its_findings(checker, learner_essay):
    sentences = [sentence for sentence in sentences_of(learner_essay) if sentence[-2].isalpha() and sentence[-1] == "."]
    clean, bare = (
        Counter((finding.key, finding.rule) for finding in checker.check(text))
        for text in (" ".join(sentences), "\n".join(sentence[:-1] for sentence in sentences))
    )
    assert (clean & bare).total() >= 0.95 * clean.total() > 20


def test_an_offensive_word_is_not_proposed_even_for_an_adverb(light):
    batch = light._sentences.read(["The film was very good."])
    offered = tuple(Proposal(0, 3, 4, (word,)) for word in ("damn", "really"))
    kept = {proposal.words for proposal in light._sentences.proposer.propose(batch, offered)}
    assert kept & {("damn",), ("really",)} == {("really",)}
