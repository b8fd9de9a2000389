import pytest

from recipes.easy_words import FILE_NAME as EASY_WORDS
from recipes.easy_words import hard_words
from recipes.folders import LEXICON, read_json
from recipes.lexicon.notes import read_notes
from wordfit.checker.proposals import Proposal
from wordfit.checker.propose.proposer import kind_of
from wordfit.checker.reasons.reasoner import Reasoner
from wordfit.explore.examples import MODEL_WRITTEN, example_of
from wordfit_models import FOLDER

EASY = set(read_json(FOLDER / EASY_WORDS))


@pytest.fixture(scope="module")
def reason(light):
    """For "He [said>told] me", whether or not an engine would report it."""
    checker = light._sentences

    def reason(marked, british=False):
        before, _, rest = marked.partition("[")
        edit, _, after = rest.partition("]")
        old, new = edit.split(">")
        [sentence] = checker.read([" ".join(f"{before}{old}{after}".split())]).sentences
        start = sum(offset < len(before) for offset in sentence.parse.starts)
        proposal = Proposal(0, start, start + len(old.split()), tuple(new.split()))
        proposal = checker.proposer._with_pair(sentence, proposal)
        return Reasoner(checker.known, sentence, proposal, kind_of(sentence, proposal), british).reason()

    return reason


@pytest.mark.parametrize(
    ("marked", "source", "words"),
    [
        ("We met [in>on] Friday.", "note", "for days and dates"),
        ("I left my hat [in>on] the train.", "note", 'We are "on" a'),
        ("She spends her pay [in>on] shoes.", "note", '"spend" or "waste"'),
        ("The rent rose [on>by] ten percent.", "note", "size of a change"),
        ("The bridge will be ready [to>by] 2031.", "note", "when that time comes"),
        ("Salt is harmful [for>to] roses.", "note", '"Harmful to"'),
        ("Please listen [>to] the birds.", "note", '"Listen" needs "to"'),
        ("They entered [to>] the hall.", "note", '"Enter" already has'),
        ("Call me [at>in] an emergency.", "pattern", '"in an emergency"'),
        ("We drove towards [onto>] the coast.", "usage", "One preposition is enough"),
        ("The [amount>number] of ducks doubled.", "note", "that we can count"),
        ("My aunt [learned>taught] me chess.", "note", 'A teacher "teaches"'),
        ("The pond is [danger>dangerous] in winter.", "word class", '"Danger" is a noun. Here you need the adjective'),
        ("He answered [polite>politely].", "word class", 'the adverb "politely"'),
        ("I was [amazing>amazed] by the view.", "word class", '"Amazed" says how someone feels'),
        ("We need new [furnitures>furniture].", "word class", "has no plural"),
        ("We arrived at the same [tame>time].", "word's note", "what clocks measure"),
    ],
)
def test_a_reason_fits_its_sentence(reason, marked, source, words):
    found = reason(marked)
    assert words in found.text
    assert found.source == source


def test_a_note_on_a_group_keeps_to_the_two_words(reason):
    text = reason("I cannot [remind>remember] her name.").text
    assert '"reminds"' in text
    assert "memorize" not in text


def test_a_reason_spells_the_fix_as_the_text_does(reason):
    marked = "She has a fine sense of [mood>humor]."
    assert ('"humor"' in reason(marked).text, '"humour"' in reason(marked, british=True).text) == (True, True)


def test_an_example_must_show_the_fix(reason):
    assert "harmful to" in reason("Salt is harmful [for>to] roses.").example
    assert "harmful" not in (reason("Salt is a threat [for>to] roses.").example or "")


def test_every_finding_has_a_reason_and_no_hint_has_one(checker, learner_essay):
    findings = checker.check(learner_essay)
    assert len({finding.kind for finding in findings}) > 3
    assert [finding.phrase for finding in findings if not finding.reason or "{" in finding.reason] == []
    examples = list(filter(None, map(example_of, findings)))
    assert len(examples) > len(findings) / 3
    assert MODEL_WRITTEN in {example.credit for example in examples}
    assert {(hint.reason, example_of(hint)) for hint in (finding.as_hint() for finding in findings)} == {(None, None)}


def test_the_rules_reasons_are_in_easy_words(light):
    known = light._sentences.known
    reasons = {rule.reason for rule in [*known.lexicon.rules, *known.patterns.rules]}
    assert {reason: hard for reason in reasons if (hard := hard_words(reason, EASY))} == {}


def test_notes_are_built_and_in_easy_words():
    notes = read_notes(LEXICON)
    assert [note[3:] for note in notes] == [tuple(note[3:]) for note in read_json(FOLDER / "notes.json.xz")]
    assert {note.text: hard for note in notes if (hard := hard_words(note.text, EASY))} == {}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("say > tell", "expected"),
        ("say | Why.", "two words"),
        ("in > on : beside day | Why.", "a setting starts"),
        ("in > on : object @missing | Why.", "known class"),
        ('in > on | "{word}" is a day.', "needs a setting"),
    ],
)
def test_a_bad_note_fails_the_build(tmp_path, line, fault):
    (tmp_path / "notes").mkdir()
    (tmp_path / "classes.txt").write_text("", encoding="utf-8")
    (tmp_path / "notes" / "words.txt").write_text(line, encoding="utf-8")
    with pytest.raises(ValueError, match=rf"words\.txt:1: .*{fault}"):
        read_notes(tmp_path)
