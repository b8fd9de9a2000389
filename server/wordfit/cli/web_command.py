"""`wordfit web`."""

import os
from argparse import ArgumentTypeError, Namespace

from wordfit.cli.options import CLEAN, Commands, add_command, add_engine_option, add_hint_options, add_model_options
from wordfit.cli.terminal import say_once


def register(commands: Commands) -> None:
    parser = add_command(commands, "web", "write in your browser, or check from LibreOffice and other programs", run)
    parser.add_argument("--port", type=_port, default=8081, help="0 takes any free one (default: 8081)")
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other computers in, for a class (default: 127.0.0.1)"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    add_engine_option(parser)
    add_hint_options(parser)
    add_model_options(parser)


def _port(typed: str) -> int:
    if not (typed.isdecimal() and int(typed) <= 65535):
        raise ArgumentTypeError("use a number from 0 to 65535")
    return int(typed)


def run(options: Namespace) -> int:
    from contextlib import nullcontext

    from wordfit.cli.engines import require_engine
    from wordfit.cli.terminal import advised
    from wordfit.errors import WordfitError
    from wordfit.service.service import Service
    from wordfit.web.listener import Listener
    from wordfit.web.server import serve
    from wordfit.web.site import Site

    listener = Listener(options.host, options.port)
    watcher = nullcontext(lambda what, done, total: say_once(what))  # a bar would be left behind by Ctrl+C
    service = Service(options.pipeline, options.base_model, lambda: watcher, serving=True, all_cores=True)
    site = Site(service, options.base_model, options.engine, options.hints, say_once)

    def load_engine() -> None:
        try:
            require_engine(service, site.engine)
        except WordfitError as error:
            say_once(advised(error))

    print(f"Wordfit is at {listener.address}")
    for address in listener.addresses_for_others():
        print(f"Other computers can use {address}")
    print("Keep this window open while you write. Press Ctrl+C to stop.", flush=True)
    serve(site, listener, load_engine, open_browser=not options.no_browser)
    os._exit(CLEAN)  # Python would wait for the worker, which may be in a long download
