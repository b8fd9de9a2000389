"""`wordfit explain`."""

from argparse import Namespace
from pathlib import Path

from wordfit.cli.options import CLEAN, Commands, add_command, add_engine_option, add_hint_options, add_model_options
from wordfit.cli.progress_bar import progress_bar


def register(commands: Commands) -> None:
    parser = add_command(commands, "explain", "show the evidence for and against each word of a sentence", run)
    parser.add_argument("sentence", nargs="+", help='such as "He gave a small speech."')
    add_hint_options(parser)
    add_engine_option(parser)
    add_model_options(parser)


def run(options: Namespace) -> int:
    from wordfit.cli.engines import chosen_settings, require_engine, start_service
    from wordfit.cli.evidence_view import print_evidence

    settings = chosen_settings(Path(), options)
    with progress_bar() as progress:
        require_engine(service := start_service(options, progress), settings.engine)
    print_evidence(service.explain(" ".join(options.sentence), settings))
    return CLEAN
