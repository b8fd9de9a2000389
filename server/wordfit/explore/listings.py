"""Where the dictionary lists a typed phrase."""

from dataclasses import replace
from typing import NamedTuple

from wordfit.checker.findings import Relation
from wordfit.explore.entries import Partner, Quotation, Sense
from wordfit.explore.examples import example_for
from wordfit.explore.headwords import forms_in, lemmas_of
from wordfit.explore.models import Models
from wordfit.explore.phrases import FORMS_OF_BE, RELATIONS, Phrase
from wordfit.explore.store import StoredEntry
from wordfit.explore.templates import FILLERS

_QUOTED: dict[str, Relation] = {"adjective-noun": "adjective-noun", "verb-noun": "verb-noun"}
_ANY_VERB = {"do", "doing"}  # in a pattern


class Listing(NamedTuple):
    entry: StoredEntry
    sense: Sense  # with only the partner's group, and the partner first
    text: str  # the phrase as it stands there


def listings(phrase: Phrase, models: Models) -> list[Listing]:
    """Those of the phrase's last word first."""
    typed = [lemmas_of(phrase.forms[token], models.vocabulary) for token in phrase.tokens]
    is_clause = any(link.second.lemma in ("to do", "doing") for link in phrase.links)
    typed[-1:] = [_ANY_VERB] if is_clause else typed[-1:]
    text, relations = " ".join(phrase.forms), {RELATIONS[link.kind] for link in phrase.links}
    found = [Listing(entry, entry.shown()[0], entry.word) for entry in models.store.entries(text) if entry.written]
    for entry in _entries_of(phrase, models):
        for sense in entry.shown():
            fitting = (each for each in sense.partners if _is_phrase(each, typed, is_clause))
            if len(typed) == 2 and relations:  # "clean the water" is not "clean water"
                fitting = (each for each in fitting if each.relation in relations)
            if partner := next(fitting, None):
                group = [each for each in sense.partners if each.heading == partner.heading and each != partner]
                found.append(Listing(entry, replace(sense, partners=(partner, *group)), partner.phrase))
            elif f'"{text}"' in (sense.definition or ""):
                found.append(Listing(entry, sense, text))
    return found


def usual_form(phrase: Phrase, listed: list[Listing], models: Models) -> str | None:
    """As the dictionary has it: among an entry's phrases, or as the fix of a common mistake."""
    if listed:
        return listed[0].text
    fixes = (right for entry in _entries_of(phrase, models) for _, rights, _ in entry.mistakes for right in rights)
    is_fix = phrase.text in fixes or any(rule.firm and phrase.text in rule.fixes for rule in models.patterns.rules)
    return phrase.text if is_fix else None


def is_listed_as_typed(phrase: Phrase, models: Models) -> bool:
    """Word for word, in a written entry, where it may go on: "married to" is in "married to someone"."""
    text = f"{' '.join(phrase.forms)} "
    senses = (sense for entry in _entries_of(phrase, models) if entry.written for sense in entry.shown())
    return any(f"{partner.phrase} ".startswith(text) for sense in senses for partner in sense.partners)


def _entries_of(phrase: Phrase, models: Models) -> list[StoredEntry]:
    words = [word for token in reversed(phrase.tokens) for word in phrase.words[token]]
    return [entry for word in words if (entry := models.store.entry(word.lemma, word.word_class))]


def example_of(phrase: Phrase, listed: list[Listing], models: Models) -> Quotation | None:
    for link in phrase.links if len(phrase.links) == 1 else ():
        if example := example_for(link.key, _QUOTED.get(link.kind)):
            return Quotation(*example)
    typed = [lemmas_of(phrase.forms[token], models.vocabulary) for token in phrase.tokens]
    for quotation in filter(None, (listing.sense.example for listing in listed)):
        held = {lemma for form in forms_in(quotation.text) for lemma in lemmas_of(form, models.vocabulary)}
        if not any(map(held.isdisjoint, typed)):
            return quotation
    return None


def _is_phrase(partner: Partner, typed: list[set[str]], is_clause: bool) -> bool:
    """A pattern may go on where the typed phrase stops: "depend on" is in "depend on the weather"."""
    forms = [form for form in partner.phrase.lower().split() if form not in FILLERS and form not in FORMS_OF_BE]
    if len(forms) < len(typed) or (len(forms) > len(typed) and (partner.relation != "pattern" or is_clause)):
        return False
    own = [{form, partner.word} if form[:3] == partner.word[:3] else {form} for form in forms]
    return all(not lemmas.isdisjoint(known) for lemmas, known in zip(typed, own, strict=False))
