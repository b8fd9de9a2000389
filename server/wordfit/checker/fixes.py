"""Turn a slot and its best candidates into a finding whose fixes read correctly in the sentence."""

from collections.abc import Iterable

from wordfit.checker.findings import Edit, Finding, Relation, Suggestion
from wordfit.checker.slots import NONE, Role, Slot
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.forms import DEGREE_WORDS, inflected, with_capitals_of
from wordfit.language.pairs import Construction
from wordfit.language.parse import Parse
from wordfit.language.vocabulary import NOUN, TAGS

_MAX_PHRASE_TOKENS = 5


def applied(text: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, key=lambda edit: -edit.start):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return text


class FindingWriter:
    """Spans are in the parsed sentence."""

    def __init__(self, parse: Parse, slot: Slot, knowledge: Knowledge) -> None:
        self._parse, self._slot, self._counts, self._vocabulary = parse, slot, knowledge.counts, knowledge.vocabulary
        self._class = self._vocabulary.classes[slot.word]
        self._tag = TAGS[self._class][slot.form]
        has_degree_word = slot.token > 0 and parse.words[slot.token - 1].lower() == DEGREE_WORDS.get(self._tag)
        self._lead = slot.token - has_degree_word  # the first token of "more big"
        self.span = parse.span(slot.token)
        self.word = parse.words[slot.token]
        self.pair = self._phrase((), self.word, slot.word) if slot.in_pair else None
        verbal = slot.role in (Role.VERB, Role.NOUN_OF_VERB)
        self.relation: Relation | None = ("verb-noun" if verbal else "adjective-noun") if slot.in_pair else None

    def finding(self, confidence: float, suggestions: Iterable[Suggestion]) -> Finding:
        reason = self._slot.rule.reason if self._slot.rule else None
        key, count = self._key_and_count(self._slot.word)
        return Finding(
            *self.span,
            self.word,
            self.pair,
            self.relation,
            confidence,
            reason,
            tuple(suggestions),
            key,
            count,
        )

    def suggestion(self, word: int, british: bool) -> Suggestion | None:
        """None where the word cannot be made to fit."""
        parse, slot = self._parse, self._slot
        form = self._form(word)
        if not form:
            return None
        edits, text = (
            [],
            " ".join(self._vocabulary.in_british(part, self._class) if british else part for part in form.split()),
        )
        if slot.particle_token != NONE:
            head, _, particle = text.partition(" ")
            if particle == parse.words[slot.particle_token].lower():
                text = head
            else:
                edits.append(Edit(parse.span(slot.particle_token - 1)[1], parse.span(slot.particle_token)[1], ""))
        opening, capitals = text, self.word
        if self._lead < slot.token:
            if text.startswith(DEGREE_WORDS[self._tag] + " "):
                text = text.partition(" ")[2]
            else:
                capitals = parse.words[self._lead]
                edits.append(Edit(parse.starts[self._lead], self.span[0], ""))
        text = with_capitals_of(capitals, text)
        edits.append(Edit(*self.span, text))
        article = parse.words[self._lead - 1] if self._lead else ""
        if article.lower() in ("a", "an") and article.lower() != (right := self._vocabulary.article_for(opening)):
            model = self.word if self.word.isupper() and article.isupper() else article
            edits.append(Edit(*parse.span(self._lead - 1), with_capitals_of(model, right)))
        edits.sort(key=lambda edit: edit.start)
        return Suggestion(text, self._phrase(edits, text, word), tuple(edits), *self._key_and_count(word))

    def _form(self, word: int) -> str:
        parse, slot, vocabulary = self._parse, self._slot, self._vocabulary
        if (
            " " in vocabulary.lemmas[word]
            and parse.tags[slot.token + 1 : slot.token + 2] == ["RB"]
            and slot.token < slot.partner_token
        ):
            return ""  # not "listen to carefully music"
        if self._class == NOUN and not vocabulary.inflect(word, "NNS"):
            dependents = {parse.words[t].lower() for t, head in enumerate(parse.heads) if head == slot.token}
            counted = not dependents.isdisjoint(("a", "an", "many", "few", "several", "these", "those", "two", "three"))
            is_subject = parse.deps[slot.token].startswith("nsubj")
            return "" if counted or (self._tag == "NNS" and is_subject) else vocabulary.lemmas[word]
        return inflected(word, self._tag, vocabulary)

    def _phrase(self, edits: Iterable[Edit], text: str, word: int) -> str:
        """The pair as the sentence has it where that is short, and else its two words."""
        parse, slot = self._parse, self._slot
        if not slot.in_pair:
            return text
        tokens = [
            self._lead,
            slot.token,
            slot.partner_token,
            *([slot.particle_token] if slot.particle_token != NONE else []),
        ]
        if max(tokens) - min(tokens) < _MAX_PHRASE_TOKENS:
            start, end = parse.starts[min(tokens)], parse.span(max(tokens))[1]
            inside = [Edit(edit.start - start, edit.end - start, edit.text) for edit in edits if edit.start >= start]
            return applied(parse.text[start:end], inside)
        first, _ = slot._replace(word=word).pair
        if slot.role > Role.VERB:
            return f"{self._vocabulary.lemmas[first]} {text}"
        as_written = (
            slot.construction in (Construction.ATTRIBUTIVE, Construction.OBJECT) and slot.particle_token == NONE
        )
        return f"{text if as_written else self._vocabulary.lemmas[first]} {parse.words[slot.partner_token]}"

    def _key_and_count(self, word: int) -> tuple[str, int | None]:
        lemmas, pair = self._vocabulary.lemmas, self._slot._replace(word=word).pair
        return (
            (f"{lemmas[pair[0]]} {lemmas[pair[1]]}", self._counts.count(*pair))
            if self._slot.in_pair
            else (lemmas[word], None)
        )
