import pytest

from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent
from wordfit.language.content_words import content_words
from wordfit.language.forms import inflected
from wordfit.language.pairs import find_pairs
from wordfit.language.vocabulary import Vocabulary
from wordfit_models import FOLDER

VOCABULARY = Vocabulary.load(FOLDER / "vocabulary.json.xz")


@pytest.fixture(scope="module")
def parser():
    return load_parser(None, silent)


@pytest.mark.parametrize(
    ("sentence", "pairs"),
    [
        ("It was a long and boring lesson.", {"long lesson", "boring lesson"}),
        ("These are bigger rooms.", {"big room"}),
        ("The food and the wine were cheap.", {"cheap food", "cheap wine"}),
        ("She wrote letters and poems.", {"write letter", "write poem"}),
        ("The bridge was built in 1900.", {"build bridge"}),
        ("This is the book that I bought.", {"buy book"}),
        ("This is the house where I live.", set()),
        ("Please turn the light off.", {"turn off light"}),
        ("He ate a lot of apples.", {"eat apple"}),
        ("They gave useful advices.", {"give advice", "useful advice"}),
        ("We saw Little Women.", set()),
        ("It is a well-known fact.", set()),
    ],
)
def test_pairs(parser, sentence, pairs):
    [parse] = parser.parse([sentence])
    found = find_pairs(parse, content_words(parse, VOCABULARY), VOCABULARY)
    assert {f"{VOCABULARY.lemmas[pair.first]} {VOCABULARY.lemmas[pair.noun]}" for pair in found} == pairs


@pytest.mark.parametrize(
    ("lemma", "word_class", "tag", "form"),
    [
        ("take", "v", "VBN", "taken"),
        ("wait for", "v", "VBG", "waiting for"),
        ("heavy", "a", "JJS", "heaviest"),
        ("beautiful", "a", "JJR", "more beautiful"),
        ("child", "n", "NNS", "children"),
        ("advice", "n", "NNS", ""),
    ],
)
def test_inflection(lemma, word_class, tag, form):
    assert inflected(VOCABULARY.number(lemma, word_class), tag, VOCABULARY) == form


@pytest.mark.parametrize(
    "phrase", ["an honest", "an hour", "a useful", "a unique", "an unusual", "an unimportant", "a euro", "a high"]
)
def test_a_or_an(phrase):
    article, word = phrase.split()
    assert VOCABULARY.article_for(word) == article


def test_both_spellings_are_one_word():
    assert VOCABULARY.find("neighbours", "n") == VOCABULARY.find("neighbor", "n") is not None
    assert VOCABULARY.in_british("realized", "v") == "realised"
    assert VOCABULARY.spelling_vote("my favourite colour") > 0 > VOCABULARY.spelling_vote("my favorite color")
