"""Put new words into a sentence, and mend what must agree with them. What cannot be made grammatical is refused."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher

from wordfit.language.forms import DEGREE_WORDS, with_capitals_of
from wordfit.language.pairs import Construction
from wordfit.language.parse import Words
from wordfit.language.sentence import Sentence
from wordfit.language.vocabulary import ADJECTIVE, CLASS_OF_TAG, NOUN, OBJECT_PRONOUNS, TAGS, VERB

Changes = dict[int, str]  # a token's new text, which is empty if it goes

_INNER_ARTICLE = re.compile(r"(?<!\S)an?(?= ([a-z]+))")
_FOR_UNCOUNTABLE = {"a": "", "an": "", "these": "this", "those": "that", "many": "much", "fewer": "less"}
_FOR_UNCOUNTABLE |= {"few": "little", "several": "some"}
_SINGULAR_VERBS = {"are": "is", "were": "was", "have": "has", "do": "does"}
_MASS_IN_QUESTIONS = frozenset({"how", "too", "so", "as", "very", "not", "n't"})  # after these "much" is natural
# "Tell me", but "say to me".
_TAKE_A_PERSON = frozenset({"tell", "inform", "ask", "answer", "call", "phone", "teach", "advise", "warn", "remind"})
_TAKE_TO_A_PERSON = frozenset({"say", "explain", "suggest", "speak", "talk", "reply", "listen", "announce", "propose"})
_TAKE_A_BARE_NOUN = {"at": ("night", "noon", "midnight"), "by": ("car", "bus", "train", "plane", "taxi", "bike")}


class _Ungrammatical(Exception):
    pass


def rewritten(
    sentence: Sentence, start: int, end: int, words: Words, is_uncountable: Callable[[str], bool], british: bool
) -> tuple[Changes, Changes] | None:
    """The changes that put `words` in place of some tokens; and those with all that they entail."""
    rewriter = _Rewriter(sentence, is_uncountable)
    own = rewriter.replace(start, end, words, british)
    if not own:  # the same words, in this spelling
        return None
    try:
        rewriter.refuse_clashes(start, end, words)
        if start < end:
            rewriter.mend_degree(start)
            rewriter.mend_verb(start)
            rewriter.mend_uncountables(start)
            rewriter.mend_bare_noun(start)
    except _Ungrammatical:
        return None
    rewriter.mend_articles()
    changes = rewriter.with_capitals()
    return {token: changes[token] for token in own}, changes


def text_edits(sentence: Sentence, changes: Changes) -> list[tuple[int, int, str]]:
    """One for each changed token, in text order. A deleted word takes a space with it."""
    parse, edits = sentence.parse, list[tuple[int, int, str]]()
    for token, text in sorted(changes.items()):
        start, end = parse.span(token)
        if not text:
            kept = next((later for later in range(token + 1, len(parse.words)) if changes.get(later) != ""), None)
            spaced = kept is not None and parse.text[parse.starts[kept] - 1] == " "
            if spaced and parse.text[end] == " ":
                end += 1
            elif parse.text[start - 1 : start] == " ":
                start -= 1
        edits.append((start, end, text))
    return edits


class _Rewriter:
    def __init__(self, sentence: Sentence, is_uncountable: Callable[[str], bool]) -> None:
        self._sentence, self._parse, self._vocabulary = sentence, sentence.parse, sentence.vocabulary
        self._is_uncountable = is_uncountable
        self._old = [*self._parse.lowered(0, len(self._parse.words)), "", "", ""]  # so that -1 is no word either
        self._changes: Changes = {}

    def replace(self, start: int, end: int, words: Words, british: bool) -> list[int]:
        old, changes = self._old, self._changes
        new = [self._in_british(word, start) if british and word not in old[start:end] else word for word in words]
        if start == end:
            if start - 1 in self._sentence.forms and self._parse.tags[start - 1] != "CC":
                changes[start - 1] = " ".join([self._parse.words[start - 1], *new])
            else:
                changes[start] = " ".join([*new, self._uncapitalised(start)])
            return list(changes)
        for operation, a, b, c, d in SequenceMatcher(None, old[start:end], new).get_opcodes():
            if operation == "insert" and not a:
                changes[start] = " ".join([*new[c:d], self._uncapitalised(start)])
            elif operation == "insert":
                before = start + a - 1
                changes[before] = " ".join([changes.get(before, self._parse.words[before]), *new[c:d]])
            elif operation != "equal":
                texts = new[c:d] if b - a == d - c else [" ".join(new[c:d]), *[""] * (b - a - 1)]
                changes.update(zip(range(start + a, start + b), texts, strict=True))
        own = list(changes)
        for step in (2, -2) if end - start == 1 and changes.get(start) else ():  # "stronger and stronger"
            if start + step >= 0 and old[start + step] == old[start] and old[start + step // 2] == "and":
                changes[start + step] = changes[start]
        return own

    def refuse_clashes(self, start: int, end: int, words: Words) -> None:
        """Neither "billions of of dollars" nor "the number of experience"."""
        old = self._old
        if words and (words[0] == old[start - 1] or words[-1] == old[end]):
            raise _Ungrammatical
        counted = {"NNS", "NNPS"}.intersection(self._parse.tags[end : end + 7]) or {"them", "those"} & {old[end + 1]}
        if words == ("number",) and old[end] == "of" and not counted:
            raise _Ungrammatical

    def mend_degree(self, token: int) -> None:
        """Not "more high" but "higher", and "more and more high" is "higher and higher"."""
        old, new, vocabulary = self._old, self._changes.get(token, ""), self._vocabulary
        tag = next((tag for tag, word in DEGREE_WORDS.items() if word == old[token - 1]), None)
        word = vocabulary.find(new, ADJECTIVE)
        modifies = self._parse.heads[token - 1] == token or self._parse.tags[token - 1] in ("RBR", "RBS")
        if new.startswith("more ") and self._changes.get(token + 2) == new:
            self._changes[token] = "more"
        elif tag and word is not None and modifies and (form := vocabulary.inflect(word, tag)):
            self._changes |= {token - 1: "", token: form}
            if token >= 3 and old[token - 3 : token - 1] == ["more", "and"]:
                self._changes[token - 3] = form

    def mend_verb(self, token: int) -> None:
        old, tags = self._old, self._parse.tags
        verb = self._vocabulary.find(self._changes.get(token, ""), VERB) if tags[token][0] == "V" else None
        if verb is None or token + 1 in self._changes or token + 1 == len(tags):
            return
        lemma = self._vocabulary.lemmas[verb]
        if lemma in _TAKE_A_PERSON and old[token + 1] == "to" and tags[token + 1] == "IN":
            self._changes[token + 1] = ""
        elif lemma in _TAKE_TO_A_PERSON and old[token + 1] in OBJECT_PRONOUNS and tags[token + 1] == "PRP":
            if self._parse.deps[token + 1] != "nsubj" or old[token + 1] != "you":
                raise _Ungrammatical
        elif lemma in ("tell", "inform") and old[token + 1] == "that" and not self._dependents(token, "auxpass"):
            raise _Ungrammatical

    def mend_uncountables(self, token: int) -> None:
        """Of the new word, and of its partner: neither "a heavy traffic" nor "do their homeworks"."""
        sentence = self._sentence
        if not self._changes.get(token):
            return
        beside = (Construction.ATTRIBUTIVE, Construction.OBJECT)
        nouns = {p.pair.noun_token for p in sentence.pairings.get(token, []) if p.pair.construction in beside}
        for noun in sorted(nouns | ({token} if self._parse.tags[token] in ("NN", "NNS") else set())):
            form = self._changes.get(noun, self._old[noun])
            word = self._vocabulary.find(form, NOUN)
            singular = form if word is None or noun == token else self._vocabulary.lemmas[word]
            if self._is_uncountable(singular) and self._parse.deps[noun] != "compound":
                if singular != form:
                    self._changes[noun] = singular
                self._make_uncountable(noun)
            elif noun == token and word is not None and self._is_plural(noun) and form == self._vocabulary.lemmas[word]:
                counted = any(self._old[t] in _FOR_UNCOUNTABLE for t in self._dependents(noun, "det", "amod"))
                agrees = self._parse.deps[noun].startswith("nsubj") and not self._dependents(noun, "nummod")
                if (counted or agrees) and not form.endswith(("s", "people", "police", "staff", "data")):
                    raise _Ungrammatical

    def mend_bare_noun(self, token: int) -> None:
        """Neither "at the night" nor "go by a bus"."""
        old, noun = self._old, token + 2
        if old[token + 1] in ("a", "the") and old[noun] in _TAKE_A_BARE_NOUN.get(self._changes.get(token, ""), ()):
            is_passive = self._dependents(self._parse.heads[token], "auxpass")  # "hit by a bus"
            if not is_passive and self._parse.deps[noun] != "compound" and old[noun + 1] not in ("of", "that", "which"):
                self._changes[token + 1] = ""

    def mend_articles(self) -> None:
        for token, text in self._changes.items():
            self._changes[token] = _INNER_ARTICLE.sub(lambda found: self._vocabulary.article_for(found[1]), text)
        for token in range(max(0, min(self._changes) - 1), max(self._changes) + 1):
            article = self._changes.get(token, self._old[token]).rpartition(" ")[2]
            is_letter = token not in self._changes and token not in self._sentence.forms  # "Country A"
            later = (self._changes.get(t, self._old[t]) for t in range(token + 1, len(self._old)))
            if article in ("a", "an") and not is_letter and (following := next(filter(None, later), "")).isascii():
                touched = token in self._changes or token + 1 in self._changes
                if (
                    touched
                    and following[:1].isalpha()
                    and (right := self._vocabulary.article_for(following)) != article
                ):
                    self._changes[token] = self._changes.get(token, article).removesuffix(article) + right

    def with_capitals(self) -> Changes:
        words, changes = self._parse.words, {}
        opening = next(token for token, word in enumerate(words) if word[0].isalnum())
        for token, text in self._changes.items():
            is_name = token not in self._sentence.forms and words[token] in text.split()  # "a good TV show"
            shouts = words[token].isupper() and len(words[token]) > 1
            changes[token] = (
                with_capitals_of(words[token], text) if not is_name and (shouts or words[token] != "I") else text
            )
        if opening in changes and not words[opening].islower():
            first = next(token for token in range(opening, len(words) + 1) if changes.get(token) != "")
            if first < len(words) and (text := changes.get(first, words[first]))[0].islower():
                changes[first] = text[0].upper() + text[1:]
        return changes

    def _make_uncountable(self, noun: int) -> None:
        old, changes = self._old, self._changes
        if self._dependents(noun, "nummod") or (
            old[self._parse.heads[noun] - 1] in ("one", "each") and self._is_plural(noun)
        ):
            raise _Ungrammatical
        for token in self._dependents(noun, "det", "amod", "quantmod"):
            if old[token] in ("each", "every", "another", "both", "numerous"):
                raise _Ungrammatical
            if old[token] == "many" and old[token - 1] not in _MASS_IN_QUESTIONS:
                changes[token] = "a lot of"
            elif old[token] in _FOR_UNCOUNTABLE and old[token + 1] not in ("few", "little", "lot"):
                changes[token] = _FOR_UNCOUNTABLE[old[token]]
        for verb in self._agreeing_verbs(noun) if self._is_plural(noun) else []:
            word = self._vocabulary.find(old[verb], VERB, "VB") if self._parse.tags[verb] == "VBP" else None
            if form := _SINGULAR_VERBS.get(old[verb]) or (word is not None and self._vocabulary.inflect(word, "VBZ")):
                changes[verb] = form

    def _agreeing_verbs(self, noun: int) -> list[int]:
        parse, head = self._parse, self._parse.heads[noun]
        is_subject = parse.deps[noun].startswith("nsubj") or (
            parse.deps[noun] == "attr" and self._dependents(head, "expl")
        )
        verbs = [head] if is_subject and not self._dependents(noun, "conj") else []
        if not verbs and self._old[noun + 1] in ("are", "were") and parse.deps[noun] not in ("pobj", "conj"):
            verbs.append(noun + 1)  # the parser missed the subject
        for clause in self._dependents(noun, "relcl"):
            if any(parse.tags[subject] == "WDT" for subject in self._dependents(clause, "nsubj", "nsubjpass")):
                verbs.append(clause)
        return [min([verb, *self._dependents(verb, "aux", "auxpass")]) for verb in verbs]

    def _is_plural(self, noun: int) -> bool:
        word = self._sentence.words.get(noun)
        return self._parse.tags[noun] == "NNS" or (
            word is not None and self._old[noun] == f"{self._vocabulary.lemmas[word]}s"
        )

    def _dependents(self, token: int, *deps: str) -> list[int]:
        return [t for t, head in enumerate(self._parse.heads) if head == token != t and self._parse.deps[t] in deps]

    def _uncapitalised(self, token: int) -> str:
        is_common = token in self._sentence.forms and self._parse.tags[token] not in ("NNP", "NNPS")
        return self._old[token] if is_common else self._parse.words[token]

    def _in_british(self, word: str, token: int) -> str:
        own = self._sentence.words.get(token)
        word_class = CLASS_OF_TAG.get("".join(self._parse.tags[token : token + 1]), NOUN)
        classes = [word_class if own is None else self._vocabulary.classes[own], *TAGS]
        known = (each for each in classes if self._vocabulary.find(word, each) is not None)
        return self._vocabulary.in_british(word, next(known, classes[0]))
