import pytest
from corrections import corrected

from wordfit.checker.writing import applied

CONSTRUCTIONS = [
    ("He gave a small speech.", "He gave a short speech."),
    ("We had cold and strong rain all day.", "We had cold and heavy rain all day."),
    ("The rain was very strong last night.", "The rain was very heavy last night."),
    ("The price is too expensive for students.", "The price is too high for students."),
    ("It was a very bored film.", "It was a very boring film."),
    ("I did a lot of mistakes in the test.", "I made a lot of mistakes in the test."),
    ("Several mistakes were done by the new cashier.", "Several mistakes were made by the new cashier."),
    ("The mistake I did was serious.", "The mistake I made was serious."),
    ("We waited the bus in the cold.", "We waited for the bus in the cold."),
    ("She said me that the shop was closed.", "She told me that the shop was closed."),
    ("Please open the light.", "Please turn on the light."),
    ("The shop has reduced its prizes.", "The shop has reduced its prices."),
]
FORMS = [
    ("She always does the same mistake.", "She always makes the same mistake."),
    ("He is making his homework.", "He is doing his homework."),
    ("Have you made your homework?", "Have you done your homework?"),
    ("Yesterday I made my homework.", "Yesterday I did my homework."),
    ("We expect stronger rain tomorrow.", "We expect heavier rain tomorrow."),
    ("We paid a more expensive price than usual.", "We paid a higher price than usual."),
    ("They charged an expensive price for it.", "They charged a high price for it."),
    ("Strong rain fell all night.", "Heavy rain fell all night."),
    ("THEY CHARGED AN EXPENSIVE PRICE FOR IT.", "THEY CHARGED A HIGH PRICE FOR IT."),
    ("I made my homeworks after dinner.", "I did my homework after dinner."),
    ("Every day I put attention in class.", "Every day I pay attention in class."),
    ("Yesterday she put attention in class.", "Yesterday she paid attention in class."),
    ("There is a big traffic today.", "There is heavy traffic today."),
]
KINDS = [
    ("It depends of the weather.", "It depends on the weather.", "preposition"),
    ("We discussed about it.", "We discussed it.", "preposition"),
    ("In Monday we have a test.", "On Monday we have a test.", "preposition"),
    ("He has many informations.", "He has a lot of information.", "countability"),
    ("There was a sharply increase.", "There was a sharp increase.", "form"),
    ("I was boring in the lesson.", "I was bored in the lesson.", "form"),
    ("I very like this song.", "I really like this song.", "adverb"),
    ("In the other hand, it is cheap.", "On the other hand, it is cheap.", "phrase"),
    ("I am agree with you.", "I agree with you.", "phrase"),
    ("I have twenty years.", "I am twenty years old.", "phrase"),
    ("She talks English well.", "She speaks English well.", "word"),
]
SOUND = [
    "He gave a short speech.",
    "The teacher made our homework easier.",
    "This is the bus that I waited for.",
    'Learners often write "small speech" in essays.',
    "We stayed at the Strong Rain Hotel.",
    "He gave a smal speach.",
    "Ayer hice un error grande en el examen final de historia.",
    "We filled the car with petrol and analysed the colour of the dykes.",
    "We hired a car, and took the decision to go north.",
    "Strong winds and heavy rain closed the road.",
    "You can override this behavior, or cancel the command.",
    "We test a lot of dates.",
    "He go to the shop yesterday, and buy a apple.",
    "",
]


@pytest.mark.parametrize(("wrong", "right"), CONSTRUCTIONS + FORMS)
def test_the_first_fix_mends_the_sentence(checker, wrong, right):
    assert corrected(checker, wrong) == right


@pytest.mark.parametrize(("wrong", "right", "kind"), KINDS)
def test_each_kind_is_mended_and_named(checker, wrong, right, kind):
    [finding] = checker.check(wrong)
    fix = finding.suggestions[0]
    assert (applied(wrong, fix.edits), finding.kind) == (right, kind)
    assert (wrong[finding.start : finding.end], finding.rule.partition(":")[0]) == (finding.word, kind)
    assert fix.text in right


def test_a_fix_neither_changes_the_facts_nor_spoils_the_verbs_other_object(checker):
    for sentence, barred in (("Prices raised slight.", "remained"), ("She makes her homework and her bed.", "does")):
        assert barred not in [fix.text for finding in checker.check(sentence, "high") for fix in finding.suggestions]


@pytest.mark.parametrize("sentence", SOUND)
def test_sound_english_passes(checker, sentence):
    assert checker.check(sentence) == []


def test_a_fix_takes_the_wrong_verbs_particle_with_it(checker):
    sentence = "They grew up three children on a farm."
    [finding] = checker.check(sentence)
    fixed = {applied(sentence, fix.edits) for fix in finding.suggestions}
    assert fixed == {"They raised three children on a farm.", "They brought up three children on a farm."}


def test_a_suggestion_is_spelt_as_the_rest_of_the_text_is(checker):
    def offered(text):
        return {fix.text for finding in checker.check(text, "high") for fix in finding.suggestions}

    error = "They made a conference last year."
    assert "organised" in offered(f"Her favourite colour is grey. {error}")
    assert "organized" in offered(f"Her favorite color is gray. {error}")


def test_a_rule_gives_its_reason_and_the_corpus_its_counts(checker):
    [finding] = checker.check("He gave a small speech.")
    assert (finding.start, finding.end, finding.pair, finding.relation) == (10, 15, "small speech", "adjective-noun")
    assert finding.message == '"small speech" sounds unnatural. Try "short speech".'
    assert "short" in finding.reason
    assert finding.suggestions[0].count > finding.count


def test_each_sensitivity_includes_the_one_below(checker, learner_essay):
    findings = (checker.check(learner_essay, level) for level in ("low", "normal", "high"))
    low, normal, high = ({edit for finding in its for edit in finding.suggestions[0].edits} for its in findings)
    assert set() < low < normal < high


def test_explain_shows_the_evidence_for_both_words_of_a_pair(checker):
    by_word = {e.word: e for e in checker.explain("He gave a small speech.") if e.pair == "small speech"}
    small, speech = by_word["small"], by_word["speech"]
    assert small.finding.suggestions[0].text == "short"
    assert speech.finding is None
    assert small.confidence >= small.threshold > speech.confidence
    assert [len(nearest) for nearest in small.neighbours.values()] == [10, 10]
    assert all(step.value == pytest.approx(small.features[step.feature]) for step in small.path)
    assert ("context_wrongness" in small.features) == (checker.engine == "full")
