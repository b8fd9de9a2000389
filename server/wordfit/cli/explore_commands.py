"""`wordfit lookup`, `compare`, `similar` and `analogy`."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordfit.cli.options import CLEAN, Commands, add_command, add_hint_options

if TYPE_CHECKING:
    from wordfit.service.words import Words


def register(commands: Commands) -> None:
    parser = add_command(commands, "lookup", "show the words that go with a word, sense by sense", run_lookup)
    parser.add_argument("word", nargs="+", help='a word or a phrase, such as "speech" or "depend on"')
    parser.add_argument("--in", dest="sentence", metavar="SENTENCE", help="put the sense in this sentence first")
    parser.add_argument("--all", action="store_true", help="show every partner and mistake, as JSON does")
    parser.add_argument("--pipeline", type=Path, metavar="DIR", help="for --in: the folder of spaCy's en_core_web_sm")
    add_hint_options(parser)
    _add_format(parser)
    parser = add_command(commands, "compare", "show which of some phrases is right, or more usual", run_compare)
    parser.add_argument("pairs", nargs="+", metavar="phrase", help='in quotes: "small speech" "short speech"')
    add_hint_options(parser)
    _add_format(parser)
    parser = add_command(commands, "similar", "list words that are used like a word", run_similar)
    parser.add_argument("word", nargs="+", help="a noun, an adjective or a verb")
    _add_format(parser)
    parser = add_command(commands, "analogy", "complete an analogy: dog is to puppy as cat is to what", run_analogy)
    parser.add_argument("words", nargs=3, metavar="word", help="three words, such as: dog puppy cat")
    _add_format(parser)


def run_lookup(options: Namespace) -> int:
    from wordfit.cli.engines import chosen_settings
    from wordfit.cli.progress_bar import progress_bar

    settings = chosen_settings(Path(), options)
    with progress_bar() as progress:
        entries = _words(options.pipeline).look_up(" ".join(options.word), settings, options.sentence, progress)
    if options.format == "json":
        return _print_json("entries", entries)
    from wordfit.cli.explore_view import print_entries

    print_entries(entries, options.all)
    return CLEAN


def run_compare(options: Namespace) -> int:
    from wordfit.cli.engines import chosen_settings
    from wordfit.cli.explore_view import print_comparison

    facts = _words().compare(options.pairs, chosen_settings(Path(), options))
    if options.format == "json":
        return _print_json("pairs", facts)
    print_comparison(facts)
    return CLEAN


def run_similar(options: Namespace) -> int:
    from wordfit.cli.explore_view import print_neighbours

    words = _words().similar(" ".join(options.word))
    if options.format == "json":
        return _print_json("words", words)
    for word in words:
        print_neighbours(f'Used like the {word.word_class} "{word.word}":', word.neighbours)
        if word.opposites:
            print_neighbours("Opposites:", word.opposites)
    return CLEAN


def run_analogy(options: Namespace) -> int:
    from wordfit.cli.explore_view import print_neighbours

    a, b, c = options.words
    answers = _words().analogy(a, b, c)
    if options.format == "json":
        return _print_json("answers", answers)
    print_neighbours(f'"{a}" is to "{b}" as "{c}" is to:', answers)
    return CLEAN


def _add_format(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json"), default="text", help="text is the default")


def _words(pipeline: Path | None = None) -> "Words":
    from wordfit.service.service import Service

    return Service(pipeline).words


def _print_json(name: str, results: list[Any]) -> int:
    print(json.dumps({name: list(map(asdict, results))}, indent=2))
    return CLEAN
