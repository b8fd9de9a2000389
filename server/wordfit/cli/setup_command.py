"""`wordfit setup`."""

from argparse import Namespace
from typing import get_args

from wordfit.checker.findings import Engine
from wordfit.cli.options import CLEAN, Commands, add_command, add_model_options
from wordfit.cli.progress_bar import progress_bar, with_logged_steps
from wordfit.cli.terminal import say


def register(commands: Commands) -> None:
    parser = add_command(commands, "setup", "download the models, once; after that Wordfit needs no network", run)
    parser.add_argument(
        "--engine", choices=get_args(Engine), default="full", help="light leaves out the large model (default: full)"
    )
    add_model_options(parser)


def run(options: Namespace) -> int:
    from wordfit.install.engines import FULL_DOWNLOAD_MB, full_engine_ready, load_checker, set_up_full_engine

    with progress_bar() as bar:
        progress = with_logged_steps(bar)
        # The small download comes first, so that a failure of the large one leaves a checker that works.
        load_checker("light", options.pipeline, progress=progress)
        if options.engine == "full":
            if not (full_engine_ready() or options.base_model):
                say(f"The light engine is ready. The full one needs a model of {FULL_DOWNLOAD_MB} MB.")
            set_up_full_engine(options.base_model, progress)
            load_checker("full", options.pipeline, options.base_model, progress=progress)
    print(f'The {options.engine} engine is ready. Check an essay with "wordfit check FILE".')
    return CLEAN
