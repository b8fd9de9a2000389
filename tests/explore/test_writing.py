"""What goes into the essay is English. In each text, bars mark the cursor or the selection."""

import random

import pytest

from wordfit.checker.writing import applied
from wordfit.explore.entries import Partner
from wordfit.explore.insertions import Choice
from wordfit.explore.passage import OpenPassage
from wordfit.explore.placing.clicks import click
from wordfit.explore.placing.wording import Misfit
from wordfit.explore.templates import side_of
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.text import Preferences, Text

RELATIONS = {"adj": "adjective-noun", "verb": "verb-noun", "subj": "subject-verb", "noun": "noun-noun"}
RELATIONS |= {"adv": "adverb-verb", "degree": "adverb-adjective", "link": "verb-adjective", "prep": "pattern"}


class Writer:
    def __init__(self, service, engine):
        self.service, self.preferences = service, Preferences(Settings(engine=engine))

    def place(self, marked):
        parts = marked.split("|")
        return Text("".join(parts), "markdown", self.preferences), len(parts[0]), len("".join(parts[:-1]))

    def better(self, marked):
        text, start, end = self.place(marked)
        return [applied(text.source, each.edits) for each in self.service.check(text).better_words(start, end)]

    def completed(self, marked):
        text, start, _ = self.place(marked)
        return [applied(text.source, each.edits) for each in self.service.words.adjectives(text, start)]

    def clicked(self, marked, entry, line):
        """`line` gives the phrase's relation and template, so that the test holds whatever the entries list."""
        (headword, word_class), (relation, template) = entry.split(), line.split(": ")
        word = next(word for word in template.split() if word not in ("a", "an", "the", "~"))
        about = template.replace("~", headword), RELATIONS[relation], side_of(template, word), template
        text, start, end = self.place(marked)
        passage = OpenPassage(text.source, text.format, start, self.service.engines.checker("light")[0])
        return click(passage, start, end, word_class, Partner(word, "", 0, 1, None, *about, ""), "normal")

    def keys(self, source):
        return {each.key for each in self.service.check(self.place(source + "|")[0]).finish().findings}


@pytest.fixture(scope="module")
def service():
    return Service()


@pytest.fixture
def writer(service):
    return Writer(service, "light")


@pytest.mark.parametrize("engine", ["light", "full"])
@pytest.mark.parametrize(
    ("marked", "wrong"),
    [
        ("I have a |job in London.", "a work"),
        ("She |told me that she was tired.", "asked"),
        ("She |told me that she was tired.", "said"),
        ("We |arrived at the station.", "got"),
        ("It is the most |important problem.", "major"),
        ("It is the most |serious problem.", "major"),
        ("The |frightened girl ran home.", "afraid"),
        ("They will |go on driving.", "get"),
        ("My |parents live here.", "mothers"),
        ("I |learn new words every day.", "teach"),
        ("It is cleaner than it |used to be.", "applied"),
        ("Are you |feeling any better?", "experiencing"),
        ("What do you do for a |living?", "life"),
        ("Old houses |need to be painted.", "want"),
    ],
)
def test_a_better_word_fits_the_frame(service, full, engine, marked, wrong):
    assert not [each for each in Writer(service, engine).better(marked) if wrong in each]


@pytest.mark.parametrize(
    ("marked", "better"),
    [
        ("The lesson |started at nine.", "The lesson began at nine."),
        ("It was a |hard question.", "It was a difficult question."),
        ("I made a |mistake.", "I made an error."),
        ("THEY LIVE IN A |BIG HOUSE.", "THEY LIVE IN A LARGE HOUSE."),
    ],
)
def test_a_synonym_that_fits_is_offered(writer, marked, better):
    assert better in writer.better(marked)


@pytest.mark.parametrize(
    "marked", ["We met at the train |station.", "I go by |car.", "I ate a |lot of it.", "It took two |weeks."]
)
def test_completion_is_empty_where_no_adjective_can_stand(writer, marked):
    assert writer.completed(marked) == []


def test_completion_heeds_the_article_the_compound_and_the_adjective_that_is_there(writer):
    after_a, after_the = writer.completed("It was a |day."), writer.completed("It was the |day.")
    assert after_a and "It was a next day." not in after_a and "It was the next day." in after_the
    assert "We left the main train station." in writer.completed("We left the |train station.")
    second = writer.completed("It is a serious |crisis.")
    assert "It is a serious economic crisis." in second and not any("major" in each for each in second)


@pytest.mark.parametrize(
    ("marked", "entry", "phrase", "written"),
    [
        ("He gave a small spe|ech.", "speech n", "adj: a short ~", "He gave a short speech."),
        ("He gave two |speeches|.", "speech n", "adj: a short ~", "He gave two short speeches."),
        ("He gave a |speech.", "speech n", "verb: deliver a ~", "He delivered a speech."),
        ("He has |made| a speech.", "speech n", "verb: give a ~", "He has given a speech."),
        ("It was a |big mistake|.", "mistake n", "adj: a serious ~", "It was a serious mistake."),
        ("It was a very big |problem.", "problem n", "adj: a major ~", "It was a major problem."),
        ("It was a |day to remember.", "day n", "adj: the next ~", "It was the next day to remember."),
        ("We solved the |problem.", "problem n", "verb: deal with a ~", "We dealt with the problem."),
        ("We |made a mistake.", "make v", "verb: ~ a decision", "We made a decision."),
        ("The |problem came.", "problem n", "subj: a ~ arises", "The problem arose."),
        ("We met at the |station.", "station n", "noun: a train ~", "We met at the train station."),
        ("We met at the bus |station.", "station n", "noun: a train ~", "We met at the train station."),
        ("We |arrived at the hotel.", "arrive v", "adv: ~ safely", "We arrived safely at the hotel."),
        ("I can hardly |lift it.", "lift v", "adv: ~ something up", "I can hardly lift it up."),
        ("Now |dinner is ready.", "dinner n", "noun: the ~ table", "Now the dinner table is ready."),
        ("She was very |afraid.", "afraid a", "degree: terribly ~", "She was terribly afraid."),
        ("She was |afraid.", "afraid a", "link: feel ~", "She felt afraid."),
        ("I am |afraid from dogs.", "afraid a", "prep: ~ of something", "I am afraid of dogs."),
        ("I |enjoy to swim.", "enjoy v", "prep: ~ doing something", "I enjoy swimming."),
        ("We had strong |rain.", "heavy a", "adj: ~ rain", "We had heavy rain."),
        ("We had hea|vy", "heavy a", "adj: ~ rain", "We had heavy rain"),
        ("It was a |", "decision n", "adj: an important ~", "It was an important decision "),
        ("Hello. |", "speech n", "adj: a short ~", "Hello. A short speech"),
        ("It was a *|decision*.", "decision n", "adj: an important ~", "It was an *important decision*."),
        ("He **gave** a [|speech](x).", "speech n", "verb: deliver a ~", "He **delivered** a [speech](x)."),
        ("He gave a [small |speech](x).", "speech n", "adj: a short ~", "He gave a [short speech](x)."),
        ("|Rain fell all day.", "rain n", "adj: heavy ~", "Heavy rain fell all day."),
        ("WE HAD |RAIN ALL DAY.", "rain n", "adj: heavy ~", "WE HAD HEAVY RAIN ALL DAY."),
    ],
)
def test_a_click_writes_the_phrase_in_place_of_its_kind(writer, marked, entry, phrase, written):
    assert applied(marked.replace("|", ""), writer.clicked(marked, entry, phrase).edits) == written


@pytest.mark.parametrize(
    ("marked", "entry", "phrase", "reason"),
    [
        ("He gave a short |speech.", "speech n", "adj: a short ~", "already"),
        ("He gave a |speech.", "speech n", "verb: give a ~", "already"),
        ("It was a |big mistake|.", "big a", "adj: a ~ problem", "the noun that you selected"),
        ("The |speech was long.", "speech n", "verb: give a ~", "object of a verb"),
        ("Not everything here is |true.", "true a", "adj: a ~ story", "does not fit"),
        ("I must |hand in my essay.", "hand v", "adv: ~ something back", "does not fit"),
        ("I am |afraid.", "afraid a", "prep: ~ of something", "Only you can finish"),
        ("Run `go |speech` now.", "speech n", "adj: a short ~", 'Click on "speech"'),
        ("He gave a [|speech].\n\n[speech]: x", "speech n", "adj: a short ~", "links"),
        ("He gave a |speech.", "speech n", "adj: a small ~", "would underline"),
    ],
)
def test_a_click_that_cannot_be_written_says_why(writer, marked, entry, phrase, reason):
    with pytest.raises(Misfit, match=reason):
        writer.clicked(marked, entry, phrase)


def test_the_preview_is_the_sentence_without_its_markup(writer):
    preview = writer.clicked("He *gave* a small |speech today.", "speech n", "adj: a short ~").preview
    assert (preview.before, preview.removed, preview.added, preview.after) == (
        "He gave a ",
        "small",
        "short",
        " speech today.",
    )


def test_no_click_at_any_cursor_fails_harms_the_markup_or_draws_a_finding(writer):
    source = "😀 The *long*  speech, `x y`, wasn’t\r\nquite a suc\xadcess. We made a [decision](x) quickly\n\n# Speech"
    rng, before, written = random.Random(1), writer.keys(source), 0
    words = ("speech", "long", "make", "decision", "quickly", "success")
    entries = [writer.service.words.look_up(word, Settings())[0] for word in words]
    choices = [Choice(e.word, e.word_class, p.phrase) for e in entries for sense in e.senses for p in sense.partners]
    for _ in range(300):
        at = rng.randrange(len(source) + 1)
        found = writer.service.words.insertion(*writer.place(f"{source[:at]}|{source[at:]}"), rng.choice(choices))
        assert bool(found.edits) == bool(found.preview) != bool(found.problem)
        if found.edits:
            written, result = written + 1, applied(source, found.edits)
            assert [result.count(mark) for mark in "*`[]#"] == [source.count(mark) for mark in "*`[]#"]
            assert writer.keys(result) <= before
    assert written > 10
