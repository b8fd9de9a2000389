"""`wordfit web`: one writer in real Chromium, then a class, then the class beside a long upload."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path

from web_server import WebServer

from benchmarks import classroom
from benchmarks import table as rows
from benchmarks.essays import cut, in_essays, in_format
from benchmarks.measures import PeakMemory, p95
from benchmarks.table import Table

_LEARNERS, _ESSAY_WORDS, _LONG_ESSAY_WORDS = 30, 300, 5_000
_TYPED_WORDS = 60
_SECONDS = 30
_KEYSTROKES = 40
# The typed letters end the wrong word itself, so it cannot be marked before the last of them.
_BEFORE, _TYPED, _AFTER = "When class {} goes on a trip to the lake, the whole plan depend", "s of", " the weather."
# From the next key's event to the frame in which that word has its mark.
_TIME_THE_MARK = """() => {
    const marks = () => getSelection().anchorNode.parentElement.closest(".cm-line").querySelectorAll(".mark");
    const marked = () => [...marks()].some((mark) => mark.textContent === "of");
    window.timing = new Promise((resolve) => addEventListener("keydown", (key) => {
        const look = () => (marked() ? resolve(performance.now() - key.timeStamp) : requestAnimationFrame(look));
        requestAnimationFrame(look);
        setTimeout(() => resolve(Infinity), 10000);
    }, { once: true, capture: true }));
}"""


def measure(table: Table, engine: str, pool: list[str], upload_words: int, folder: Path) -> None:
    book = in_format(cut(pool, upload_words), "docx")
    others = pool[::-1]  # far from the book's start, so that the cache does not help it
    with WebServer(folder, engine=engine) as server:
        memory = PeakMemory(server.process.pid)
        long_essay = cut(others, _LONG_ESSAY_WORDS)
        essays = list(islice(in_essays(others, _ESSAY_WORDS), _LEARNERS))
        with closing(classroom.Visitor(server.port)) as visitor:
            for essay in [long_essay, *essays]:
                visitor.check(essay)
        seconds = _type_in_chromium(server.address, long_essay)
        table.add(rows.UNDERLINE, engine, p95(seconds), "ms")
        to_type = in_essays(pool[len(pool) // 2 :], _TYPED_WORDS)
        for label, upload in [("{}", None), (rows.BESIDE_UPLOAD, book)]:
            with ThreadPoolExecutor(_LEARNERS + 1) as people:
                uploaded = people.submit(classroom.upload, server.port, upload, _SECONDS) if upload else None
                typing = [
                    people.submit(classroom.learner, server.port, essay, next(to_type), _SECONDS, seed)
                    for seed, essay in enumerate(essays)
                ]
            typed = [each.result() for each in typing]
            table.add(label.format(rows.CLASS), engine, p95([wait for each in typed for wait in each.waits]), "ms")
            table.add(label.format(rows.CLASS_ERRORS), engine, sum(each.errors for each in typed), "")
            table.add(label.format(rows.CLASS_MEMORY), engine, memory.megabytes, "MB")
            if uploaded:
                table.add(f"page: share of the upload checked in those {_SECONDS} s", engine, uploaded.result(), "%")
        memory.stop()
        if "wordfit" in (log := server.stop()):
            raise SystemExit(f"The web server did not run cleanly on its {engine} engine.\n{log}")
    table.notes.append(
        f"On the page, each of {len(seconds)} keystrokes completes a mistake in mid-essay, and is timed in Chromium. "
        f"The learners add new sentences to essays of {_ESSAY_WORDS} words for {_SECONDS} s, "
        f"{classroom.LETTERS_A_SECOND} letters a second at random moments, from this same machine. "
        f"The upload is a Word file of {upload_words:,} words."
    )


def _type_in_chromium(address: str, essay: str) -> list[float]:
    from learner import Learner, launch_chromium
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        page.goto(address)
        learner, keyboard, middle = Learner(page), page.keyboard, essay.index("\n\n", len(essay) // 2)
        learner.write(essay[middle:])
        learner.select(0)
        keyboard.insert_text(essay[:middle])
        learner.marks.first.wait_for()
        waits = []
        for number in range(_KEYSTROKES):
            keyboard.insert_text(f"\n\n{_BEFORE.format(number + 2)}{_AFTER}")
            for _ in _AFTER:
                keyboard.press("ArrowLeft")
            keyboard.type(_TYPED[:-1], delay=1000 / classroom.LETTERS_A_SECOND)
            page.evaluate(_TIME_THE_MARK)
            keyboard.press(_TYPED[-1])
            waits.append(page.evaluate("window.timing") / 1000)
            for _ in _AFTER:
                keyboard.press("ArrowRight")
    return waits
