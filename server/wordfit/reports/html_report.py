"""One self-contained web page for an essay or a class."""

import os
import re
from functools import partial
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from wordfit.checker.wording import times
from wordfit.explore.examples import example_of
from wordfit.reports import wording
from wordfit.reports.confusions import lesson
from wordfit.reports.page_parts import digest, part
from wordfit.reports.results import REPORT_MARK, Results, common_folder

_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LINE_BREAKS = re.compile(r"[\v\f\x85\u2028\u2029]")


def html_report(results: Results) -> str:
    folder = common_folder([*(essay.path for essay in results.essays), *(bad.path for bad in results.problems)])
    top = folder.as_posix().rstrip("/") + "/"

    def name(path: Path) -> str:
        """A report gets passed around, so it does not say where the files are kept."""
        return "Your text" if path == Path("-") else Path(os.path.abspath(path)).as_posix().removeprefix(top)

    style, script, topics = part("report.css"), part("report.js"), lesson(results.essays)
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    page = environment.from_string(part("report.html")).render(
        title=name(results.essays[0].path) if len(results.essays) == 1 else folder.name,
        results=results,
        topics=topics,
        longest_bar=max((row.count for topic in topics for row in topic.confusions), default=0),
        name=name,
        by_list=partial(groupby, key=lambda paragraph: (paragraph.shape.depth, paragraph.shape.number is not None)),
        example_of=example_of,
        wording=wording,
        times=times,
        mark=REPORT_MARK,
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {digest('report.css')}; script-src {digest('report.js')}",
    )
    # Unicode has a picture for each control code.
    return _CONTROLS.sub(lambda control: chr(0x2400 + ord(control[0])), _LINE_BREAKS.sub("\n", page))
