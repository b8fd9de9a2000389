"""`wordfit serve`."""

from argparse import Namespace

from wordfit.cli.options import Commands, add_command, add_model_options


def register(commands: Commands) -> None:
    parser = add_command(commands, "serve", "run the language server for an editor, on stdin and stdout", run)
    parser.add_argument("--stdio", action="store_true", help="does nothing; some editors add it")
    add_model_options(parser)


def run(options: Namespace) -> int:
    from wordfit.lsp.server import serve

    return serve(options.pipeline, options.base_model)
