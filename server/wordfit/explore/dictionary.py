"""The dictionary's API. It needs no parser, and reads each model on first use."""

from wordfit.checker.wording import IN_THE_CORPUS, times
from wordfit.errors import WordfitError
from wordfit.explore.entries import CLASS_NAMES, PHRASE, Entry, Partner, Sense, level_name
from wordfit.explore.headwords import UnknownWordError, forms_in, place_in, plain, readings, spellings_for, tidied
from wordfit.explore.listings import example_of, listings, usual_form
from wordfit.explore.mistakes import mistake_in
from wordfit.explore.models import Models
from wordfit.explore.phrases import Phrase
from wordfit.explore.sense_in_use import sense_in_use
from wordfit.explore.short_forms import short_form_entry
from wordfit.explore.store import StoredEntry
from wordfit.language.vocabulary import NOUN, VERB

MAX_SENTENCE_LENGTH = 10_000
_AS_TYPED = 1.5  # in levels: "building" is first the noun, but "found" is first a form of "find"


class Dictionary(Models):
    def look_up(
        self, typed: str, sentence: str | None = None, start: int | None = None, word_class: str | None = None
    ) -> list[Entry]:
        """An entry for each word that has this form. Raises `UnknownWordError`, which has the nearest spellings.

        With a `sentence`, the sense in use comes first. `start` is the word's offset in it, by default its first
        occurrence. A caller that has parsed the sentence passes the `word_class` ("n", "a", "v" or "r") to put first.
        A phrase that is no headword gets an entry of the class "phrase", and then those of its words.
        """
        if short_form := short_form_entry(tidied(typed)):
            return [short_form]
        if not (found := self._stored(tidied(typed), word_class) or self._stored(plain(typed), word_class)):
            return self._unlisted(typed)
        in_use = None if sentence is None else self._in_use(found[0], sentence, start)
        entries = [self._entry(stored, stored.shown(in_use if stored is found[0] else None)) for stored in found]
        if tidied(typed).startswith(("a ", "an ")) and (mistake := mistake_in(self.phrase(typed), self)):
            return [Entry(mistake.wrong, PHRASE, None, (), (mistake,)), *entries]  # "an advice"
        return entries

    def adjectives_for(self, noun: str, sentence: str | None = None, start: int | None = None) -> list[Partner]:
        """Most typical first, sense by sense. Empty if the dictionary has no such noun."""
        if not (found := [stored for stored in self._stored(plain(noun), NOUN) if stored.word_class == NOUN]):
            return []
        senses = found[0].shown(None if sentence is None else self._in_use(found[0], sentence, start))
        return [partner for sense in senses for partner in sense.partners if partner.relation == "adjective-noun"]

    def phrase(self, typed: str) -> Phrase:
        """Raises `UnknownWordError` for a word of it that is misspelt."""
        forms, names = forms_in(tidied(typed)), forms_in(" ".join(filter(str.istitle, typed.split()[1:])))
        phrase = Phrase(forms, self, names)
        for token, words in phrase.words.items():
            form = phrase.forms[token]
            is_known = words or form in names or self.vocabulary.is_english(form) or self.store.entries(form)
            if form.isalpha() and not is_known:
                raise UnknownWordError(spellings_for(form, self.vocabulary))
        return phrase

    def _stored(self, form: str, word_class: str | None) -> list[StoredEntry]:
        """The likeliest first."""
        vocabulary, (head, _, rest) = self.vocabulary, form.partition(" ")
        words = [(vocabulary.lemmas[word], vocabulary.classes[word]) for word in readings(form, vocabulary)]
        if rest and (verb := vocabulary.find(head, VERB)) is not None:
            words.append((f"{vocabulary.lemmas[verb]} {rest}", VERB))
        found = [*self.store.entries(form), *self.store.entries(f"{form}.")]  # "a.m." has lost its last stop
        found += filter(None, (self.store.entry(*word) for word in words or [(form.removesuffix("s"), NOUN)]))

        def rank(entry: StoredEntry) -> tuple[bool, bool, float, int]:
            level = entry.level - _AS_TYPED * (entry.word.lower() == form) if entry.written else 0
            return entry.word_class != word_class, not entry.written, level, -entry.uses

        return sorted({entry[:2]: entry for entry in found}.values(), key=rank)

    def _in_use(self, stored: StoredEntry, sentence: str, start: int | None) -> int:
        if len(sentence) > MAX_SENTENCE_LENGTH:
            raise WordfitError(f"That sentence is too long. Give at most {MAX_SENTENCE_LENGTH:,} characters.")
        start = place_in(sentence, stored.word, self.vocabulary) if start is None else start
        return sense_in_use(stored, sentence, start, self)

    def _entry(self, stored: StoredEntry, senses: tuple[Sense, ...], with_mistakes: bool = True) -> Entry:
        mistakes = self.store.mistakes(stored) if with_mistakes else ()
        return Entry(stored.word, CLASS_NAMES[stored.word_class], level_name(stored.level), senses, mistakes)

    def _unlisted(self, typed: str) -> list[Entry]:
        vocabulary, form = self.vocabulary, plain(typed)
        if " " in form and len((phrase := self.phrase(typed)).forms) > 1:
            return self._phrase_entries(phrase)
        for word in readings(form, vocabulary):  # too rare for an entry
            word_class, level = CLASS_NAMES[vocabulary.classes[word]], level_name(vocabulary.levels[word])
            return [Entry(vocabulary.lemmas[word], word_class, level, (), ())]
        raise UnknownWordError(spellings_for(form, vocabulary))

    def _phrase_entries(self, phrase: Phrase) -> list[Entry]:
        text = phrase.text
        words = filter(None, map(phrase.word_at, reversed(phrase.tokens)))
        found = [entry for word in words for entry in self._stored(word.lemma, word.word_class)[:1] if word.word_class]
        whole = [self._entry(stored, stored.shown()) for stored in found]
        if mistake := mistake_in(phrase, self):
            return [Entry(text, PHRASE, None, (), (mistake,)), *whole[:1]]
        if len(phrase.tokens) == 1:
            return whole or self.look_up(phrase.forms[phrase.tokens[0]])
        listed = listings(phrase, self)
        usual = usual_form(phrase, listed, self)
        note = f'The dictionary has "{usual}".' if usual else "The dictionary does not list this phrase."
        if not listed and len(phrase.links) == 1 and (link := phrase.links[0]).uses:
            note += f' {IN_THE_CORPUS}, "{link.first.lemma}" goes with "{link.second.lemma}" {times(link.uses)}.'
        about = Entry(text, PHRASE, None, (Sense(note, example_of(phrase, listed, self), False, ()),), ())
        parts = [
            self._entry(stored, tuple(each.sense for each in listed if each.entry is stored), with_mistakes=False)
            for stored in {each.entry[:2]: each.entry for each in listed}.values()
        ]
        return [about, *(parts or whole)]
