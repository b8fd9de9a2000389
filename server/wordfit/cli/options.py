"""The options and exit codes that the commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias, get_args

from wordfit.checker.findings import Engine

CLEAN, FOUND, FAILED, INTERRUPTED = 0, 1, 2, 130

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], int]
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
    parser.set_defaults(run=run)
    return parser


def add_engine_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--engine", choices=("auto", *get_args(Engine)), help="auto, the default, is full once that is set up"
    )


def add_hint_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--hints", action="store_const", const=True, help="withhold the answers to mistakes")
    parser.add_argument("--no-hints", action="store_const", const=False, dest="hints", help="show them")


def add_model_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("models that you already have, to use in place of a download")
    group.add_argument("--pipeline", type=Path, metavar="DIR", help="the folder of spaCy's en_core_web_sm")
    group.add_argument("--base-model", type=Path, metavar="DIR", help="the folder of roberta-base")
