"""Checks the texts of many callers at once, in shared batches, so that nobody's long text holds up a keystroke."""

import asyncio
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

from wordfit.errors import WordfitError
from wordfit.service.check import Check, Outcome, Pace
from wordfit.service.engines import EngineStatus
from wordfit.service.service import Service
from wordfit.service.text import Text

_FEW_SENTENCES = 3  # as many as a keystroke can change
_MOST_SHORT_TEXTS = 64  # in one turn
_MOST_CHARACTERS = 1_000_000  # splitting a text is one job, which everyone waits for
_MOST_WAITING_CHARACTERS = 8 * _MOST_CHARACTERS
_ALWAYS_LET_IN = 50_000  # characters


class TooLongError(WordfitError):
    pass


class BusyError(WordfitError):
    """The same text may be sent again later."""


def refuse_if_too_long(characters: int) -> None:
    if characters > _MOST_CHARACTERS:
        raise TooLongError(f"This text has more than {_MOST_CHARACTERS:,} characters. Check it in smaller parts.")


@dataclass(frozen=True, slots=True)
class Stage:
    outcome: Outcome
    engine: EngineStatus
    done: float  # the share checked, from 0 to 1, of the sentences that were new


class _Job:
    """The worker's side of one caller's text."""

    def __init__(self, text: Text, near: int, partial: bool) -> None:
        self.text, self._near, self._partial = text, near, partial
        self._loop = asyncio.get_running_loop()
        self.news: asyncio.Queue[Stage | Exception] = asyncio.Queue()
        self.begun = self.ended = False

    def begin(self, service: Service) -> None:
        self.check = service.check(self.text)
        self.begun, self._new = True, self.check.pending
        if self._new > _FEW_SENTENCES:
            self.check.start_at(self._near)

    @property
    def served(self) -> int:
        return self._new - self.check.pending

    def report(self) -> None:
        if (self._partial or not self.check.pending) and (outcome := self.check.outcome_if_due()):
            self.send(Stage(outcome, self.check.engine, max(0, self.served) / self._new if self._new else 1))

    def send(self, news: Stage | Exception) -> None:
        self.ended |= isinstance(news, Exception) or news.outcome.complete
        self._loop.call_soon_threadsafe(self.news.put_nowait, news)


class CheckQueue:
    """Use it from the event loop. A caller that is cancelled, or closes its iterator, costs no more work."""

    def __init__(self, service: Service) -> None:
        self._service, self._caller = service, service.worker.caller()
        self._jobs: list[_Job] = []
        self._turns: asyncio.Task[None] | None = None
        self._pace = Pace()

    async def finished(self, text: Text) -> Stage:
        """Raises WordfitError as `Check` does, or TooLongError or BusyError."""
        async with aclosing(self._stages(_Job(text, 0, partial=False))) as stages:
            return await anext(stages)

    def stages(self, text: Text, near: int = 0) -> AsyncGenerator[Stage, None]:
        """Outcomes so far, from the sentences around `near` outwards. The last is complete. Use `aclosing`."""
        return self._stages(_Job(text, near, partial=True))

    async def _stages(self, job: _Job) -> AsyncGenerator[Stage, None]:
        refuse_if_too_long(length := len(job.text.source))
        if length > _ALWAYS_LET_IN and length + self._waiting_characters() > _MOST_WAITING_CHARACTERS:
            raise BusyError("Wordfit is busy with other long texts.")
        self._jobs.append(job)
        if not self._turns or self._turns.done():
            self._turns = asyncio.create_task(self._take_turns())
        try:
            while True:
                news = await job.news.get()
                while not job.news.empty():  # a slow reader needs only the latest
                    news = job.news.get_nowait()
                if isinstance(news, Exception):
                    raise news
                yield news
                if news.outcome.complete:
                    return
        finally:
            job.ended = True

    def _waiting_characters(self) -> int:
        return sum(len(job.text.source) for job in self._jobs if not job.ended)

    async def _take_turns(self) -> None:
        while self._jobs:
            await self._caller.run(self._turn)
            self._jobs = [job for job in self._jobs if not job.ended]

    def _turn(self) -> None:
        """On the worker: one batch, with every short text and a part of the long ones."""
        jobs = [job for job in self._jobs[:] if not job.ended]
        for job in jobs:
            if not job.begun:
                self._begin(job)
        jobs = [job for job in jobs if not job.ended]
        short = [job for job in jobs if job.check.pending <= _FEW_SENTENCES][:_MOST_SHORT_TEXTS]
        # The least served goes first, so a pasted page overtakes a book.
        long = sorted((job for job in jobs if job.check.pending > _FEW_SENTENCES), key=lambda job: job.served)[:1]
        sentences = sum(job.check.pending for job in short) + _FEW_SENTENCES if short else self._pace.sentences
        try:
            started = time.perf_counter()
            Check.step_together([job.check for job in short + long], sentences)
            if long and not short:
                self._pace.note(sentences, time.perf_counter() - started)
            for job in short + long:
                job.report()
        except Exception as error:
            for job in short + long:
                if not job.ended:
                    job.send(error)

    def _begin(self, job: _Job) -> None:
        try:
            job.begin(self._service)
            if not job.check.pending:
                job.report()
        except Exception as error:
            job.send(error)
