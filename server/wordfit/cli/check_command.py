"""`wordfit check`."""

from argparse import Namespace
from pathlib import Path
from typing import get_args

from wordfit.checker.findings import Kind, Sensitivity
from wordfit.cli.options import (
    CLEAN,
    FAILED,
    FOUND,
    Commands,
    add_command,
    add_engine_option,
    add_hint_options,
    add_model_options,
)
from wordfit.cli.terminal import say
from wordfit.formats import FORMATS


def register(commands: Commands) -> None:
    parser = add_command(commands, "check", "check the word choice in essays", run)
    parser.epilog = "The exit code is 0 for no findings, 1 for findings, and 2 if something could not be checked."
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a text or Word file, a folder, or - for stdin")
    parser.add_argument(
        "--format",
        choices=("text", "json", "html", "docx"),
        help="html is a web page, docx a copy with comments (default: by the name of --output, or else text)",
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="save the result here")
    add_hint_options(parser)
    parser.add_argument(
        "--sensitivity", choices=get_args(Sensitivity), help="high finds more errors, and gives more false alarms"
    )
    parser.add_argument(
        "--kind-off",
        action="append",
        choices=get_args(Kind),
        dest="kinds_off",
        metavar="KIND",
        help="leave out one kind of finding, and give it again for another: %(choices)s",
    )
    parser.add_argument(
        "--input-format",
        choices=(*FORMATS, "docx"),
        metavar="NAME",
        help="for stdin, and files whose names do not tell: %(choices)s (default: text)",
    )
    add_engine_option(parser)
    add_model_options(parser)


def run(options: Namespace) -> int:
    from wordfit.cli.checking import check_all
    from wordfit.cli.inputs import find_inputs
    from wordfit.cli.outputs import choose_output

    inputs = find_inputs(options)
    output = choose_output(options, inputs.files)
    results = check_all(inputs, options, output.add)
    if not results.essays:
        return FAILED
    for problem in results.set_aside_wordless():
        say(str(problem))
    output.finish(results)
    if results.failures:
        return FAILED
    return FOUND if results.finding_count else CLEAN
