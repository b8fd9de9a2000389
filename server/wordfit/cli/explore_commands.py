"""`wordfit lookup`, `compare`, `similar` and `analogy`."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordfit.cli.options import CLEAN, Commands, add_command

if TYPE_CHECKING:
    from wordfit.explore.dictionary import Dictionary


def register(commands: Commands) -> None:
    parser = add_command(commands, "lookup", "show the words that go with a word, sense by sense", run_lookup)
    parser.add_argument("word", nargs="+", help='a noun, an adjective or a verb, such as "speech"')
    parser.add_argument("--in", dest="sentence", metavar="SENTENCE", help="put the sense in this sentence first")
    parser.add_argument("--all", action="store_true", help="show every partner and mistake, as JSON does")
    parser.add_argument("--pipeline", type=Path, metavar="DIR", help="for --in: the folder of spaCy's en_core_web_sm")
    _add_format(parser)
    parser = add_command(commands, "compare", "show which of some pairs of words is more usual", run_compare)
    parser.add_argument("pairs", nargs="+", metavar="pair", help='in quotes: "small speech" "short speech"')
    _add_format(parser)
    parser = add_command(commands, "similar", "list words that are used like a word", run_similar)
    parser.add_argument("word", nargs="+", help="a noun, an adjective or a verb")
    _add_format(parser)
    parser = add_command(commands, "analogy", "complete an analogy: dog is to puppy as cat is to what", run_analogy)
    parser.add_argument("words", nargs=3, metavar="word", help="three words, such as: dog puppy cat")
    _add_format(parser)


def run_lookup(options: Namespace) -> int:
    dictionary, typed = _dictionary(), " ".join(options.word)
    entries = dictionary.look_up(typed, options.sentence)
    if options.sentence and len({entry.word_class for entry in entries}) > 1:
        word_class = _class_in_sentence(typed, options, dictionary)
        entries = dictionary.look_up(typed, options.sentence, word_class=word_class)
    if options.format == "json":
        return _print_json("entries", entries)
    from wordfit.cli.explore_view import print_entries

    print_entries(entries, options.all)
    return CLEAN


def run_compare(options: Namespace) -> int:
    from wordfit.cli.explore_view import print_comparison
    from wordfit.explore.comparison import compare

    facts = compare(options.pairs, _dictionary())
    if options.format == "json":
        return _print_json("pairs", facts)
    print_comparison(facts)
    return CLEAN


def run_similar(options: Namespace) -> int:
    from wordfit.cli.explore_view import print_neighbours
    from wordfit.explore.neighbours import similar

    words = similar(" ".join(options.word), _dictionary())
    if options.format == "json":
        return _print_json("words", words)
    for word in words:
        print_neighbours(
            f'Used like the {word.word_class} "{word.word}", which may mean its opposite:', word.neighbours
        )
    return CLEAN


def run_analogy(options: Namespace) -> int:
    from wordfit.cli.explore_view import print_neighbours
    from wordfit.explore.neighbours import analogy

    a, b, c = options.words
    answers = analogy(a, b, c, _dictionary())
    if options.format == "json":
        return _print_json("answers", answers)
    print_neighbours(f'"{a}" is to "{b}" as "{c}" is to:', answers)
    return CLEAN


def _add_format(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json"), default="text", help="text is the default")


def _dictionary() -> "Dictionary":
    from wordfit.explore.dictionary import Dictionary

    return Dictionary()


def _class_in_sentence(typed: str, options: Namespace, dictionary: "Dictionary") -> str | None:
    from wordfit.cli.progress_bar import progress_bar
    from wordfit.explore.headwords import class_in
    from wordfit.install.pipeline import load_parser
    from wordfit.language.tidy import tidy

    with progress_bar() as progress:
        parser = load_parser(options.pipeline, progress)
    return class_in(parser.parse([tidy(options.sentence)])[0], typed, dictionary.vocabulary)


def _print_json(name: str, results: list[Any]) -> int:
    print(json.dumps({name: list(map(asdict, results))}, indent=2))
    return CLEAN
