"""`wordfit`: picks the command, and turns whatever stops it into a message and an exit code."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from types import ModuleType

from wordfit.cli import check_command, explain_command, explore_commands, serve_command, setup_command, web_command
from wordfit.cli.options import FAILED, INTERRUPTED
from wordfit.cli.terminal import advised, say
from wordfit.errors import WordfitError

# Each adds a sub-command whose `run` default takes the parsed options and returns the exit code.
_COMMANDS = (
    web_command.register,
    check_command.register,
    explain_command.register,
    explore_commands.register,
    setup_command.register,
    serve_command.register,
)


def main(arguments: Sequence[str] | None = None) -> int:
    _replace_closed_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows has no emoji
    _lighten_process()
    try:
        return _run(arguments)
    finally:
        try:
            sys.stdout.flush()
        except OSError:  # Python would flush again on its way out, and print the exception
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: Sequence[str] | None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if "run" not in options:
        parser.print_help()
        return FAILED
    try:
        code: int = options.run(options)
        sys.stdout.flush()
        return code
    except WordfitError as error:
        say(f"{error} [{error.remedy}]" if options.name_remedies and error.remedy else advised(error))
    except BrokenPipeError:  # the reader has seen enough
        pass
    except OSError as error:  # such as a full disk under stdout
        say(f"Cannot read or write {error.filename or 'the result'}: {error.strerror}.")
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:  # Python's own exit code, 1, would read as "there are findings"
        from wordfit.faults import log_fault

        log_fault(error)
        say("A fault in Wordfit stopped it. Please report the lines above.")
    return FAILED


def _replace_closed_streams() -> None:
    """Python makes a closed stream None, and the next file that is opened would take its number.

    Stand-ins for stdin and stdout face the wrong way, so that using one is an ordinary, reported failure.
    """
    for name, mode, flags in (("stdin", "r", os.O_WRONLY), ("stdout", "w", os.O_RDONLY), ("stderr", "w", os.O_WRONLY)):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode, encoding="utf-8"))


def _lighten_process() -> None:
    """The Python API does none of these, since its process is the caller's."""
    gc.set_threshold(20_000)  # at the default, a walk over every loaded model stalls one keystroke in a few
    # spaCy imports its whole command line and two HTTP clients just to offer `spacy.info`: 0.1 s and 13 MB.
    unused = ModuleType("spacy.cli.info")
    vars(unused)["info"] = None
    sys.modules.setdefault(unused.__name__, unused)
    # spaCy and CTranslate2 import these wherever they are installed, and never use them here: 0.6 s and 220 MB.
    for name in ("torch", "transformers"):
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordfit",
        description='Finds words that do not fit together in English, such as "small speech" for "short speech".',
        epilog='Start with "wordfit check essay.txt". Your text never leaves this computer.',
    )
    parser.add_argument("--version", action="version", version=f"wordfit {version('wordfit')}")
    # For a program that runs Wordfit and has its own words for a remedy, as the VS Code extension does.
    parser.add_argument("--name-remedies", action="store_true", help=argparse.SUPPRESS)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for register in _COMMANDS:
        register(commands)
    return parser
