"""Find the word of the sentence that a clicked phrase is about, and write the rest of the phrase around it."""

from wordfit.checker.findings import Edit, Sensitivity
from wordfit.checker.proposals import Proposal
from wordfit.explore.entries import ADVERB, Partner
from wordfit.explore.fit import Fit
from wordfit.explore.headwords import readings
from wordfit.explore.insertions import Insertion, preview_of
from wordfit.explore.passage import OpenPassage
from wordfit.explore.placing import adjectives, nouns, patterns, verbs
from wordfit.explore.placing.wording import ALREADY_THERE, Misfit, Wording, has_stand_in, replacement, require
from wordfit.language.content_words import class_at
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

_PARTNER_REACH = 2  # tokens from the cursor
_WAYS = {
    ("adjective-noun", ADJECTIVE): nouns.noun_for_adjective,
    ("verb-noun", NOUN): verbs.verb_for_object,
    ("verb-noun", VERB): nouns.object_for_verb,
    ("subject-verb", NOUN): verbs.verb_for_subject,
    ("subject-verb", VERB): nouns.subject_for_verb,
    ("noun-noun", NOUN): nouns.compound_for_noun,
    ("adverb-verb", VERB): verbs.adverb_for_verb,
    ("adverb-verb", ADVERB): verbs.verb_for_adverb,
    ("adverb-adjective", ADJECTIVE): adjectives.adverb_for_adjective,
    ("adverb-adjective", ADVERB): adjectives.adjective_for_adverb,
    ("verb-adjective", ADJECTIVE): adjectives.verb_for_adjective,
}


def click(
    passage: OpenPassage, start: int, end: int, word_class: str, partner: Partner, sensitivity: Sensitivity
) -> Insertion:
    """`word_class` is the headword's. Raises `Misfit`."""
    wording = Wording.of(partner, passage.fit.vocabulary)
    if start == end and passage.is_before_a_sentence(start):
        return _as_opening(passage, start, wording)
    require(passage.sentence, "Click in a sentence of your essay first.")
    selected = passage.tokens_in(start, end)
    proposal = _proposal(passage.fit, selected, word_class, wording)
    old = passage.parse.lowered(proposal.start, proposal.end)
    require(old != tuple(word.lower() for word in proposal.words), ALREADY_THERE)
    locked = (t for t in range(proposal.start, proposal.end) if t not in passage.fit.sentence.forms)
    require(all(passage.fit.syntax.word(token) in proposal.words for token in locked))  # names and numbers stay
    if (offer := passage.written(proposal)) is None:
        raise Misfit
    if len(selected) > 1:
        nouns_gone = [t for t in selected if class_at(passage.parse, t) == NOUN and t in range(*proposal[1:3])]
        kept = all(passage.fit.syntax.word(token) in proposal.words for token in nouns_gone)
        require(kept, "That would replace the noun that you selected. Select only one word, and choose again.")
    require(passage.offers.sound([offer], sensitivity), "Wordfit would underline this phrase in your sentence.")
    if (in_source := passage.in_source(offer)) is None:
        raise Misfit("Wordfit cannot write here without harming the links, code or other marks around these words.")
    return Insertion(in_source.edits, preview_of(*passage.before_and_after(offer)))


def _proposal(fit: Fit, selected: range, word_class: str, wording: Wording) -> Proposal:
    """Around the headword. If the sentence lacks that, around a partner at the cursor, or else at its open end."""
    relation, headword = wording.relation, wording.words[wording.headword]
    anchor = _nearest(fit, selected, headword, word_class)
    if anchor is None and relation in ("adjective-noun", "verb-noun") and word_class != NOUN:
        near = _nearest(fit, selected, wording.words[wording.second], NOUN)
        if near is not None and selected.start - _PARTNER_REACH <= near < selected.stop + _PARTNER_REACH:
            anchor, word_class = near, NOUN
    if anchor is None:
        if not fit.syntax.is_last(selected.start):
            raise Misfit(f'Click on "{headword}" in your essay first, or at the end of a sentence with no stop yet.')
        return _at_open_end(fit, selected.start, wording)
    if relation == "pattern":
        return patterns.pattern_for(fit, anchor, wording)
    if (relation, word_class) == ("adjective-noun", NOUN):
        return adjectives.adjective_for_noun(fit, anchor, wording, selected)
    return _WAYS[relation, word_class](fit, anchor, wording)


def _nearest(fit: Fit, selected: range, form: str, word_class: str) -> int | None:
    def is_form(token: int) -> bool:
        written = fit.syntax.word(token)
        if word_class == ADVERB:
            return written == form
        is_same = written == form or not words.isdisjoint(readings(written, fit.vocabulary))
        is_participle = word_class == ADJECTIVE and fit.syntax.tag(token) in ("VBN", "VBG") and written == form
        is_helper = fit.syntax.dep(token) in ("aux", "auxpass")
        is_open_end = fit.syntax.is_last(token) and written == form  # the tagger can only guess there
        return (
            is_same
            and not is_helper
            and (class_at(fit.syntax.parse, token) == word_class or is_participle or is_open_end)
        )

    words = {word for word in readings(form, fit.vocabulary) if fit.vocabulary.classes[word] == word_class}
    tokens = filter(is_form, fit.sentence.forms)
    return min(tokens, key=lambda token: (token not in selected, abs(token - selected.start)), default=None)


def _at_open_end(fit: Fit, last: int, wording: Wording) -> Proposal:
    """The whole phrase, where the last word calls for one of its kind."""
    syntax, words = fit.syntax, wording.as_written
    reason = f'This phrase cannot follow "{syntax.parse.words[last]}".'
    opening = wording.opening(wording.first)
    if wording.relation in ("adjective-noun", "noun-noun"):
        if syntax.tag(last) in ("DT", "PRP$") or syntax.word(last) in ("a", "an"):
            require(syntax.word(last) in ("the", "a", "an") or syntax.tag(last) == "PRP$", reason)
            if syntax.word(last) in ("a", "an"):
                require(not has_stand_in(words), reason)
                return replacement(last, last + 1, words)
            words = words[bool(opening) :]
        else:
            require(syntax.tag(last).startswith(("VB", "IN", "CC", ",")), reason)
    elif wording.relation == "subject-verb":
        require(syntax.word(last) in (",", "and", "but", "because", "when", "if", "that"), reason)
    elif fit.vocabulary.number(words[0], VERB) is not None and wording.relation != "adverb-adjective":
        require(syntax.word(last) in ("to", "i", "you", "we", "they", "not", "n't") or syntax.tag(last) == "MD", reason)
        require(words[0] != "be" or syntax.tag(last) in ("TO", "MD"), reason)
    else:
        require(syntax.tag(last).startswith("VB"), reason)
    require(not has_stand_in(words), reason)
    return replacement(last, last + 1, (syntax.word(last), *words))


def _as_opening(passage: OpenPassage, offset: int, wording: Wording) -> Insertion:
    """There is no sentence yet for the phrase to agree with."""
    vocabulary, words = passage.fit.vocabulary, wording.as_written
    if passage.is_british:
        classes = ([vocabulary.classes[each] for each in readings(word, vocabulary)] or [NOUN] for word in words)
        words = tuple(vocabulary.in_british(word, its[0]) for word, its in zip(words, classes, strict=True))
    text = " ".join(words)
    text = text[0].upper() + text[1:]
    return Insertion((Edit(offset, offset, text),), preview_of("", text))
