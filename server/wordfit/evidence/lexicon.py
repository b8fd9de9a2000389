"""The lexicon's rules on adjective-noun and verb-noun pairs."""

import json
import lzma
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self


class Rule(NamedTuple):
    """Words are numbers in the vocabulary."""

    wrong: int
    right: list[int]  # best first
    partners: list[int]
    plural_partners: list[int]  # those of `partners` that match only in the plural
    unless: list[str]
    reason: str
    firm: bool  # False where the pair may have a sound reading


class Lexicon:
    def __init__(self, rules: list[Rule], regional: Iterable[tuple[int, int]] = ()) -> None:
        self.rules = rules
        self.regional = frozenset(regional)  # pairs, noun last, that are standard in some variety of English
        self._by_word: dict[int, list[Rule]] = defaultdict(list)
        for rule in rules:
            self._by_word[rule.wrong].append(rule)
        # Each is indexed a word at a time, so that loading is quick.
        self._by_partner, self._by_right = cache(self._index_by_partner), cache(self._index_by_right)

    @classmethod
    def load(cls, path: Path) -> Self:
        stored = json.loads(lzma.decompress(path.read_bytes()))
        return cls([Rule(*fields) for fields in stored["rules"]], map(tuple, stored["regional"]))

    def rule_for(self, word: int, partner: int) -> Rule | None:
        return self._by_partner(word).get(partner) if word in self._by_word else None

    def match(self, word: int, partner: int, plural: bool, nearby: Collection[str]) -> Rule | None:
        """A word that points to a sound reading makes a firm rule weak, and cancels a weak one."""
        rule = self.rule_for(word, partner)
        if rule is None or (partner in rule.plural_partners and not plural):
            return None
        if any(exception in nearby for exception in rule.unless):
            return rule._replace(firm=False) if rule.firm else None
        return rule

    def confusions(self, word: int) -> dict[int, list[int]]:
        """Each word that some rule puts in this one's place, with the partners for which it does."""
        return self._by_right(word) if word in self._by_word else {}

    def equals(self, word: int, partner: int) -> list[int]:
        """The words that rules offer beside this one for a partner: "give", "make" and "deliver" a speech."""
        return [right for rule in self.rules if word in rule.right and partner in rule.partners for right in rule.right]

    def _index_by_partner(self, word: int) -> dict[int, Rule]:
        return {partner: rule for rule in self._by_word[word] for partner in rule.partners}

    def _index_by_right(self, word: int) -> dict[int, list[int]]:
        partners: dict[int, list[int]] = defaultdict(list)
        for rule in self._by_word[word]:
            for right in rule.right:
                partners[right] += rule.partners
        return partners
