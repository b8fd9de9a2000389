"""Draw places in learners' sentences at random, and print what Wordfit would write there first, for a reader to judge.

`python -m recipes.offer_sample --help` shows how to draw from other sentences, or with another seed.
"""

import argparse
import random
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from recipes.folders import SEED, Folders
from wordfit.checker.findings import Edit, Engine
from wordfit.checker.writing import applied
from wordfit.explore.headwords import UnknownWordError
from wordfit.explore.insertions import Choice
from wordfit.language.content_words import class_at
from wordfit.language.function_words import GRAMMAR_WORDS
from wordfit.language.parse import Parse
from wordfit.language.sentences import sentence_spans
from wordfit.language.vocabulary import NOUN
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.text import Preferences, Text

EACH = 50
_MARK = re.compile(r"\[[^\]>]*>([^\]|?]*)[^\]]*\]")
_LONGEST = 22  # words

Offer = tuple[str, Sequence[Edit]]  # what was asked for, and the edits, which are none if nothing was offered


def print_offer_sample(folders: Folders, engine: Engine) -> None:
    print_sample(_corrected_essays(folders.sources), engine, SEED, EACH)


def print_sample(text: str, engine: Engine, seed: int, each: int) -> None:
    sentences = [" ".join(text[start:end].split()) for start, end in sentence_spans(text)]
    sampler = _Sampler([each for each in sentences if 3 < len(each.split()) <= _LONGEST], engine, seed)
    sampler.print_offers("Better word", sampler.better_word, each)
    sampler.print_offers("Completion", sampler.completion, each)
    sampler.print_offers("Click", sampler.click, each)


class _Sampler:
    def __init__(self, sentences: list[str], engine: Engine, seed: int) -> None:
        self._sentences, self._random, self._service = sentences, random.Random(seed), Service()
        self._preferences = Preferences(Settings(engine=engine))
        self._checker, _ = self._service.engines.checker(engine)

    def print_offers(self, title: str, ask: Callable[[Text, Parse, int], Offer | None], wanted: int) -> None:
        """One place in each sentence, and round the sentences again if they are too few."""
        print(f"# {title}")
        shown = asked = 0
        for sentence in self._random.choices(self._sentences, k=40 * wanted):
            parse = self._checker.offers(sentence).sentence.parse
            words = [t for t, word in enumerate(parse.words) if word.islower() and word not in GRAMMAR_WORDS]
            words = [t for t in words if class_at(parse, t) or parse.words[t].endswith("ly")]
            if not words or parse.text != sentence:
                continue
            offer = ask(Text(sentence, preferences=self._preferences), parse, self._random.choice(words))
            asked += offer is not None
            if offer and offer[1]:
                shown += 1
                print(f"{shown}. {offer[0]}\n   before: {sentence}\n   after:  {applied(sentence, offer[1])}")
            if shown == wanted:
                break
        print(f"Something was offered at {shown} of {asked} places.\n")

    def better_word(self, text: Text, parse: Parse, token: int) -> Offer:
        found = self._service.check(text).better_words(*parse.span(token))
        return parse.words[token], found[0].edits if found else ()

    def completion(self, text: Text, parse: Parse, token: int) -> Offer | None:
        if class_at(parse, token) != NOUN:
            return None
        found = self._service.words.adjectives(text, parse.starts[token])
        return parse.words[token], found[0].edits if found else ()

    def click(self, text: Text, parse: Parse, token: int) -> Offer | None:
        """The first phrase under a heading drawn from the sense in use."""
        start, word = parse.starts[token], parse.words[token]
        try:
            entry = self._service.words.look_up_at(word, text, start)[0]
        except UnknownWordError:
            return None
        firsts = {partner.heading: partner for sense in entry.senses[:1] for partner in reversed(sense.partners)}
        if not firsts:
            return None
        phrase = self._random.choice(list(firsts.values())).phrase
        found = self._service.words.insertion(text, start, start, Choice(entry.word, entry.word_class, phrase))
        return f"{word}: {phrase}", found.edits


def _corrected_essays(sources: Path) -> str:
    """With their marked errors mended. Faults of grammar and spelling remain."""
    essays = (path.read_text("utf-8") for path in sorted(sources.glob("essays/[lo]*.txt")))
    return _MARK.sub(lambda mark: f"{mark[1]} " if mark[0][1] == ">" else mark[1], "".join(essays)).replace(
        "\n", "\n\n"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Print first choices of better word, completion and click.")
    parser.add_argument("sentences", type=Path, help="a UTF-8 text file")
    parser.add_argument("--engine", choices=("light", "full"), default="light")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--each", type=int, default=EACH, help="how many of each of the three")
    options = parser.parse_args()
    print_sample(options.sentences.read_text("utf-8-sig"), options.engine, options.seed, options.each)
