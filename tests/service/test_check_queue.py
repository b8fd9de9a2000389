import asyncio
from contextlib import aclosing

import pytest

from wordfit import WordfitError
from wordfit.checker.sentence_checker import SentenceChecker
from wordfit.service.check_queue import BusyError, CheckQueue, Stage
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.text import Preferences, Text


@pytest.fixture
def queue(monkeypatch, light):
    monkeypatch.setattr("wordfit.install.engines.load_checker", lambda *_: light)
    monkeypatch.setattr("wordfit.install.engines.full_engine_ready", lambda: False)
    return CheckQueue(Service(serving=True))


@pytest.fixture
def checked(monkeypatch):
    """Each batch of sentences that reaches the models."""
    batches, check = [], SentenceChecker.check
    monkeypatch.setattr(SentenceChecker, "check", lambda self, *given: batches.append(given[0]) or check(self, *given))
    return batches


def book(name, sentences):
    return " ".join(f"{name} did a mistake on page {number}." for number in range(sentences))


def test_the_new_sentences_of_many_callers_share_batches(queue, checked):
    async def ask():
        return await asyncio.gather(*(queue.finished(Text(f"Pupil {n} did a mistake.")) for n in range(30)))

    assert all([finding.word for finding in stage.outcome.findings] == ["did"] for stage in asyncio.run(ask()))
    assert sum(map(len, checked)) == 30 and len(checked) <= 3


def test_a_keystroke_and_a_page_overtake_a_book_which_stops_when_it_is_dropped(queue, checked):
    async def ask():
        async with aclosing(queue.stages(Text(source := book("Ann", 5000)), near=len(source))) as stages:
            first = await anext(stages)
            assert 0 < first.done < 1 and first.outcome.findings[0].start > len(source) - 1000
            await asyncio.gather(queue.finished(Text(book("Bo", 1))), queue.finished(Text(book("Cy", 30))))
        await queue.finished(Text(book("Di", 1)))
        checked.clear()
        await queue.finished(Text(book("Ed", 1)))

    asyncio.run(ask())
    assert checked == [[book("Ed", 1)]]


def test_stages_end_with_the_whole_outcome(queue):
    async def ask():
        return [stage async for stage in queue.stages(Text(book("Flo", 100)))]

    *earlier, last = asyncio.run(ask())
    assert not any(stage.outcome.complete for stage in earlier)
    assert last.outcome.complete and last.done == 1 and len(last.outcome.findings) == 100


def test_each_caller_has_its_own_settings_and_errors(queue, light, pytestconfig):
    essay = (pytestconfig.rootpath / "tests/checker/documents/learner-letter.txt").read_text(encoding="utf-8")
    texts = [Text(essay, preferences=Preferences(Settings(each))) for each in ("low", "high")] + [Text("", "odd")]

    async def ask():
        return await asyncio.gather(*map(queue.finished, texts), return_exceptions=True)

    low, high, error = asyncio.run(ask())
    assert low.outcome.findings == light.check(essay, "low") != high.outcome.findings == light.check(essay, "high")
    assert isinstance(error, WordfitError)


def test_too_many_long_texts_are_refused_and_a_short_one_never_is(queue):
    async def ask():
        texts = [Text(" " * 1_000_000)] * 9 + [Text(book("Gus", 1))]
        return await asyncio.gather(*map(queue.finished, texts), return_exceptions=True)

    assert [type(answer) for answer in asyncio.run(ask())] == [Stage] * 8 + [BusyError, Stage]
