"""One self-contained web page for an essay or a class."""

import os
import re
from functools import partial
from itertools import groupby
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from wordfit.checker.wording import times
from wordfit.explore.examples import example_for
from wordfit.reports import wording
from wordfit.reports.confusions import confusions
from wordfit.reports.page_parts import digest, part
from wordfit.reports.results import REPORT_MARK, Results, common_folder

_CHART_ROWS = 10
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f]")
_LINE_BREAKS = re.compile(r"[\v\f\x85\u2028\u2029]")


def html_report(results: Results) -> str:
    folder = common_folder([*(essay.path for essay in results.essays), *(bad.path for bad in results.problems)])
    top = folder.as_posix().rstrip("/") + "/"

    def name(path: Path) -> str:
        """A report gets passed around, so it does not say where the files are kept."""
        return "Your text" if path == Path("-") else Path(os.path.abspath(path)).as_posix().removeprefix(top)

    style, script = part("report.css"), part("report.js")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True
    )
    page = environment.from_string(part("report.html")).render(
        title=name(results.essays[0].path) if len(results.essays) == 1 else folder.name,
        results=results,
        chart=confusions(results.essays)[:_CHART_ROWS],
        name=name,
        by_list=partial(groupby, key=lambda paragraph: (paragraph.shape.depth, paragraph.shape.number is not None)),
        example_for=example_for,
        wording=wording,
        times=times,
        mark=REPORT_MARK,
        style=style,
        script=script,
        policy=f"default-src 'none'; style-src {digest('report.css')}; script-src {digest('report.js')}",
    )
    # Unicode has a picture for each control code.
    return _CONTROLS.sub(lambda control: chr(0x2400 + ord(control[0])), _LINE_BREAKS.sub("\n", page))
