import numpy as np
import pytest

from recipes.build import STAMPS, sha256
from recipes.folders import LEXICON, read_json
from recipes.lexicon.pairs import checked_rules, regional_pairs
from recipes.lexicon.patterns import read_patterns
from recipes.lexicon.written_examples import read_examples
from wordfit.evidence.knowledge import Knowledge
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent
from wordfit_models import FOLDER

KNOWN = Knowledge.load(FOLDER)


def lexicon_with(folder, name, *lines):
    (folder / name).parent.mkdir()
    (folder / name).write_text("\n".join(["# heading", *lines]), encoding="utf-8")
    (folder / "classes.txt").write_text("@weather = rain, wind\n@forms = sharply>sharp\n", encoding="utf-8")
    (folder / "regional.list").write_text("# heading\nverb hire | car\n", encoding="utf-8")
    (folder / "notes").mkdir()
    (folder / "notes" / "shared.txt").write_text("@why | Because.\n", encoding="utf-8")
    return folder


def test_the_built_lexicon_matches_its_sources():
    assert checked_rules(LEXICON, KNOWN.vocabulary, KNOWN.counts) == KNOWN.lexicon.rules
    assert set(regional_pairs(LEXICON, KNOWN.vocabulary)) == KNOWN.lexicon.regional
    reader = read_patterns(LEXICON, KNOWN.vocabulary)
    sources = reader.matcher(list(reader.rules.values()))
    assert [rule[:6] for rule in sources.rules] == [rule[:6] for rule in KNOWN.patterns.rules]
    assert (sources.classes_of, sources.tables) == (KNOWN.patterns.classes_of, KNOWN.patterns.tables)


@pytest.mark.parametrize(
    ("name", "line", "fault"),
    [
        ("adjectives", "small short", "expected"),
        ("adjectives", "small > short | @missing | Why.", "known class"),
        ("adjectives", "small > small | talk | Why.", "other right words"),
        ("adjectives", "strong > heavy | @weather | Why.", "wind: common in the corpus"),
        ("adjectives", "big > short | speech | Why.", "also in adjectives.txt:2"),
        ("adjectives", "big > long | zzyzx | Why.", "not in the vocabulary"),
        ("adjectives", "unique > only | child | Why.", "never offered"),
        ("adjectives", "small > short | talk | @missing", "not in notes/shared.txt"),
    ],
)
def test_a_bad_dead_or_conflicting_pair_rule_fails_the_build(tmp_path, name, line, fault):
    lexicon = lexicon_with(tmp_path, f"pairs/{name}.txt", "big > long | speech | Why.", line)
    with pytest.raises(ValueError, match=rf"{name}\.txt:3: .*{fault}"):
        checked_rules(lexicon, KNOWN.vocabulary, KNOWN.counts)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("depend~ of on | Why.", "expected"),
        ("depend~ [of > upon] | Why.", "same pattern"),
        ("zzyzx~ [of > on] | Why.", "no forms"),
        ("<verb> [<prep> > on] | Why.", "must name a word"),
        ("rely~ [on/of > on] | Why.", "wrong word itself"),
        ("a [@weather] | Why.", "not a table"),
        ("rely~ [of > on] | @missing", "not in notes/shared.txt"),
        ("rely~ [of > on] | Why. | example We rely of you.", "does not hold"),
        ("rely~ [of > on] | Why. | example We count on you.", "does not hold"),
    ],
)
def test_a_bad_dead_or_conflicting_pattern_fails_the_build(tmp_path, line, fault):
    lexicon = lexicon_with(tmp_path, "patterns/preposition.txt", "depend~ [of/from > on] | Why.", line)
    with pytest.raises(ValueError, match=rf"preposition\.txt:3: .*{fault}"):
        read_patterns(lexicon, KNOWN.vocabulary)


@pytest.mark.parametrize(
    ("rule", "sentence", "matches"),
    [
        ("depend~ <adv>? [of > on] | Why.", "It depended mostly of luck.", [(3, 4, ["on"])]),
        ("depend~ [of > on] | Why. | unless @weather", "It depends of the rain.", []),
        ("listen~+<active> [> to] ... <noun> !<noun> | Why.", "We listen the new song.", [(2, 2, ["to"])]),
        ("!not very [like > love] | Why.", "It is not very like him.", []),
        ("<start> [in >] last year | Why.", "In last year it rose, as in last year.", [(0, 1, [""])]),
        ("a [@forms] rise <end> | Why.", "We saw a sharply rise.", [(3, 4, ["sharp"])]),
    ],
)
def test_a_pattern_matches_what_its_syntax_says(tmp_path, rule, sentence, matches):
    reader = read_patterns(lexicon_with(tmp_path, "patterns/form.txt", rule), KNOWN.vocabulary)
    [parse] = load_parser(None, silent).parse([sentence])
    assert [match[1:] for match in reader.matcher(list(reader.rules.values())).matches(parse)] == matches


def test_rules_share_a_note_and_a_pattern_has_an_example(tmp_path):
    rule = "rely~ [of > on] | @why | unless @weather | example She relied on us."
    [built] = read_patterns(lexicon_with(tmp_path, "patterns/form.txt", rule), KNOWN.vocabulary).rules.values()
    assert (built.reason, built.unless, built.example) == ("Because.", ["@weather"], "She relied on us.")
    (tmp_path / "pairs").mkdir()
    (tmp_path / "pairs" / "adjectives.txt").write_text("small > short | speech | @why", encoding="utf-8")
    assert [rule.reason for rule in checked_rules(tmp_path, KNOWN.vocabulary, KNOWN.counts)] == ["Because."]


def test_a_written_example_must_hold_its_pair(tmp_path):
    lexicon_with(tmp_path, "examples/verbs.txt", "turn on light | She turned the lights on.")
    adjectives = tmp_path / "examples" / "adjectives.txt"
    adjectives.write_text("", encoding="utf-8")
    assert list(read_examples(tmp_path, KNOWN.vocabulary)) == [("light", "v turn on", "She turned the lights on.")]
    adjectives.write_text("heavy rain | The train was heavy.", encoding="utf-8")
    with pytest.raises(ValueError, match=r"adjectives\.txt:1: .*does not hold"):
        list(read_examples(tmp_path, KNOWN.vocabulary))


def test_the_listed_offensive_words_are_barred():
    barred = set((LEXICON / "never-suggest.list").read_text(encoding="utf-8").partition("\n")[2].split())
    known = {word for word, lemma in enumerate(KNOWN.vocabulary.lemmas) if lemma in barred}
    assert len(known) > 30
    assert known <= set(KNOWN.vocabulary.unfit)


def test_every_built_file_is_stamped_with_the_vocabulary_that_ships():
    vocabulary, stamps = sha256([FOLDER / "vocabulary.json.xz"]), read_json(FOLDER / STAMPS)
    files = [path for path in FOLDER.iterdir() if path.suffix in (".npz", ".xz", ".zip")]
    assert stamps == {path.name: {"sha256": sha256([path]), "vocabulary": vocabulary} for path in files}


def test_the_built_models_stay_small_and_hold_no_pickles():
    files = [path for path in FOLDER.iterdir() if path.is_file() and path.suffix != ".py"]
    assert sum(path.stat().st_size for path in files) <= 45_000_000
    for path in files:
        if path.suffix == ".npz":
            with np.load(path, allow_pickle=False) as arrays:
                assert all(array.dtype != object for array in arrays.values())
