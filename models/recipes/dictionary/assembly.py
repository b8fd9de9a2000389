"""Write the dictionary: the written entries, automatic ones for other words, their mistakes, and counts to compare."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from recipes.dictionary import entries, link_table
from recipes.dictionary.entries import Group
from recipes.dictionary.from_corpus import AutomaticEntries, adverb_groups
from recipes.dictionary.from_written import stored_entry
from recipes.dictionary.link_table import LinkTable
from recipes.dictionary.mistakes import common_mistakes
from recipes.dictionary.words import Words
from recipes.dictionary.written import read_written_entries
from recipes.folders import Folders, read_json
from recipes.wordnet import read_wordnet
from wordfit.evidence.meanings import filled
from wordfit.evidence.shelf import write_shelf
from wordfit.explore.entries import ADVERB
from wordfit.explore.headwords import forms_in
from wordfit.explore.mistakes import pair_fix
from wordfit.explore.models import Models
from wordfit.explore.phrases import RELATIONS, Phrase
from wordfit.explore.store import FILE_NAME, LEAST_COUNT, REASONS, Store, StoredEntry, link_key
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

DROPPED = "dropped-phrases.txt"


def build_dictionary(folders: Folders) -> None:
    table: dict[str, Any] = {}
    models = Models(folders.built, Store(table))  # phrases are read by the table as it fills
    words = Words(folders, models.vocabulary, models.counts, LinkTable(folders.work / link_table.FILE_NAME))
    table |= _link_counts(words)
    sources = sorted((folders.sources / "dictionary").glob("*.txt"))
    written = [stored_entry(entry, words) for entry in read_written_entries(sources)]
    stored = [*written, *_automatic(folders, written, words)]
    table |= _by_lemma(stored)
    dropped = [line for entry in stored for line in drop_wrong_phrases(entry, models)]
    mistakes = common_mistakes(stored, words, models, folders.work / "edited.sqlite")
    table[REASONS] = sorted({mistake.reason for listed in mistakes.values() for mistake in listed})
    places = {reason: place for place, reason in enumerate(table[REASONS])}
    for entry in stored:
        entry.mistakes.extend((m.wrong, list(m.right), places[m.reason]) for m in mistakes.get(entry[:2], ()))
    write_shelf(folders.built / FILE_NAME, table)
    (folders.work / DROPPED).write_text("".join(sorted(dropped)), encoding="utf-8")
    print(f"{len(stored)} entries, {len(written)} written. The lexicon calls {len(dropped)} phrases wrong: {DROPPED}")


def drop_wrong_phrases(entry: StoredEntry, models: Models) -> Iterator[str]:
    """By pair rules alone: out of its sentence, a pattern rule fits sound phrases too ("off course")."""
    for sense in entry.senses:
        for relation in sense.partners.keys() & {"adjective-noun", "verb-noun"}:
            for partner in list(sense.partners[relation]):
                text = filled(partner.template, entry.word, entry.s_form)
                if fix := pair_fix(Phrase(forms_in(text), models), models):
                    sense.partners[relation].remove(partner)
                    yield f"{entry.word}: {text} | {fix.reason}\n"


def _automatic(folders: Folders, written: list[StoredEntry], words: Words) -> Iterator[StoredEntry]:
    wordnet, maker = read_wordnet(folders.data, folders.work), AutomaticEntries(words)
    adverbs = {
        lemma: wordnet.synsets[senses[0]["synset"]]["definition"][0]
        for lemma in wordnet.entries
        if (senses := wordnet.senses(lemma, ADVERB))
    }
    grouped = [
        (lemma, word_class, [Group(*group) for group in groups])
        for lemma, word_class, groups in read_json(folders.work / entries.FILE_NAME)
    ]
    taken = {entry[:2] for entry in written}
    patterns = {
        f"{entry.word} {pattern.word}"
        for entry in written
        for sense in entry.senses
        for pattern in sense.partners.get("pattern", ())
    }
    for lemma, word_class, groups in [*grouped, *adverb_groups(adverbs, words)]:
        # "Depend on" and "sleep in" are better looked up as phrases, under their verb.
        is_defined = any(group.definition for group in groups)
        is_phrase = " " in lemma and (lemma in patterns or not is_defined)
        is_participle = not is_defined and word_class == ADJECTIVE and words.lemma(lemma, VERB) != lemma
        if (lemma, word_class) not in taken and not is_phrase and not is_participle:
            entry = maker.entry(lemma, word_class, groups)
            yield from [entry] if entry.senses else []


def _by_lemma(stored: list[StoredEntry]) -> dict[str, list[StoredEntry]]:
    table = defaultdict(list)
    for entry in stored:
        table[entry.word.lower()].append(entry)
    return table


def _link_counts(words: Words) -> dict[str, dict[str, int]]:
    """Those that a typed phrase can ask for, and that `counts.npz` lacks."""
    table: dict[str, dict[str, int]] = defaultdict(dict)
    for kind in RELATIONS:
        for link in sorted(words.links.of_kind(kind)):
            if kind in ("adjective-noun", "verb-noun"):
                wanted = words.vocabulary.number(link.second, NOUN) is None
            else:
                wanted = " " not in link.first and (link.first, kind[0]) != ("be", VERB)
            if wanted and link.uses >= LEAST_COUNT:
                table[link_key(kind, link.first)][link.second] = link.uses
    return table
