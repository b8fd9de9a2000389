"""Sends the results where the user asked, in the format that they asked for."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from wordfit.cli.saving import STDIN, refuse_to_replace, save
from wordfit.cli.terminal import console, say
from wordfit.errors import WordfitError
from wordfit.reports.essay import Essay
from wordfit.reports.results import COPY_MARK, Results, common_folder
from wordfit.reports.wording import LIMITS, summary
from wordfit.service.sources import Source

_FORMAT_BY_SUFFIX = {".json": "json", ".html": "html", ".htm": "html", ".docx": "docx"}


def choose_output(options: Namespace, files: Sequence[Path]) -> "Report | WordCopies":
    """Raises before any checking if the result could not be saved."""
    target: Path | None = None if options.output == STDIN else options.output
    format = options.format or _FORMAT_BY_SUFFIX.get(target.suffix.lower() if target else "", "text")
    if format != "docx":
        return Report(format, target, files)
    if target is None:
        raise WordfitError("Name the commented copy with --output, as in: --output commented.docx")
    many = len(files) > 1 or any(map(os.path.isdir, [target, *options.paths]))
    return WordCopies(target, files, many)


class Report:
    """One result for all the essays, in a file or on stdout."""

    def __init__(self, format: str, target: Path | None, files: Sequence[Path]) -> None:
        self._format = format
        self._target = target
        if target:
            _refuse_bad_target(target, files)

    def add(self, essay: Essay, source: Source) -> None:
        """The report waits for the last essay."""

    def finish(self, results: Results) -> None:
        if self._target:
            save(self._target, self._render(results), self._format, [essay.path for essay in results.essays])
            _say_saved(results, self._target)
        elif self._format == "text":
            from wordfit.cli.findings_view import print_findings

            print_findings(results, console())
        else:
            sys.stdout.buffer.write(self._render(results))

    def _render(self, results: Results) -> bytes:
        if self._format == "json":
            from wordfit.reports.json_report import json_report

            text = json_report(results.essays)
        elif self._format == "html":
            from wordfit.reports.html_report import html_report

            text = html_report(results)
        else:
            from wordfit.cli.findings_view import print_findings

            print_findings(results, console(page := io.StringIO()))
            text = page.getvalue()
        return text.encode("utf-8", "replace")


class WordCopies:
    """A commented copy of one Word file, or a folder of them."""

    def __init__(self, target: Path, files: Sequence[Path], many: bool) -> None:
        self._target = target
        self._many = many
        self._saved: set[Path] = set()
        if not many:
            _refuse_bad_target(target, files)
            self._copies = dict.fromkeys(files, target)
            return
        if target.suffix.lower() == ".docx" or os.path.isfile(target):
            raise WordfitError("Each essay gets its own copy, so name a folder with --output.")
        top = common_folder(files)
        self._copies = {
            file: (target / os.path.relpath(file, top)).with_name(f"{file.stem}{COPY_MARK}.docx") for file in files
        }

    def add(self, essay: Essay, source: Source) -> None:
        from wordfit.reports.word_comments import commented_copy

        if source.word_file is None:
            raise WordfitError("Only a Word file (.docx) can take comments. Use --format html for this one.")
        copy = self._copies[essay.path]
        if copy in self._saved:
            raise WordfitError(f"Another essay's copy is called {copy}. Rename one of the two essays.")
        save(copy, commented_copy(source.word_file, essay), "docx", [essay.path], make_folder=self._many)
        self._saved.add(copy)

    def finish(self, results: Results) -> None:
        _say_saved(results, self._target)


def _refuse_bad_target(target: Path, files: Sequence[Path]) -> None:
    if os.path.isdir(target):
        raise WordfitError(f"{target} is a folder. Name a file instead.")
    if not os.path.isdir(target.parent):
        raise WordfitError(f"There is no folder {target.parent}. Make it, or choose another place.")
    refuse_to_replace(target, files)


def _say_saved(results: Results, target: Path) -> None:
    say(f"{summary(results)} Saved in {target}")
    if results.essays and not results.finding_count:
        say(LIMITS)
