"""`wordfit web`: one writer in real Chromium, then a class, then the class beside a long upload."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import islice
from pathlib import Path

from web_server import PATIENCE, WebServer

from benchmarks import classroom
from benchmarks import table as rows
from benchmarks.essays import cut, in_essays, in_format
from benchmarks.measures import PeakMemory, p95
from benchmarks.table import Table

_LEARNERS, _ESSAY_WORDS, _LONG_ESSAY_WORDS = 30, 300, 5_000
_TYPED_WORDS = 60
_SECONDS = 30
_KEYSTROKES = 40
_SENTENCE = "When I wrote about the history of our town for class {}, I think that I did a mistake"
_LAST_LETTERS = 3
# From the last key's event to the frame that has the cursor's line marked. Nothing, if it was marked already.
_TIME_THE_MARK = """() => {
    const marked = () => getSelection().anchorNode.parentElement.closest(".cm-line")?.querySelector(".mark");
    window.timing = new Promise((resolve) => addEventListener("keydown", (key) => {
        if (marked()) return resolve(null);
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
        seconds = _type_in_chromium(server.address, cut(others, _LONG_ESSAY_WORDS))
        table.add(rows.UNDERLINE, engine, p95(seconds), "ms")
        essays = list(islice(in_essays(others, _ESSAY_WORDS), _LEARNERS))
        with closing(classroom.Visitor(server.port)) as visitor:
            for essay in essays:
                visitor.check(essay)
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
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        raise SystemExit('The part "web" needs Chromium on the PATH.')
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"]).new_page()
        page.goto(address)
        page.get_by_role("textbox", name="Your text").focus()
        middle = essay.index("\n\n", len(essay) // 2)
        page.keyboard.insert_text(essay[middle:])
        page.keyboard.press("Control+Home")
        with page.expect_request_finished(lambda sent: essay[:20] in (sent.post_data or ""), timeout=1000 * PATIENCE):
            page.keyboard.insert_text(essay[:middle])
        waits = []
        for number in range(_KEYSTROKES):
            sentence = _SENTENCE.format(number + 2)
            page.keyboard.insert_text(f"\n\n{sentence[:-_LAST_LETTERS]}")
            page.keyboard.type(sentence[-_LAST_LETTERS:-1], delay=1000 / classroom.LETTERS_A_SECOND)
            page.evaluate(_TIME_THE_MARK)
            page.keyboard.press(sentence[-1])
            waits.append(page.evaluate("window.timing"))
    return [milliseconds / 1000 for milliseconds in waits if milliseconds is not None]
