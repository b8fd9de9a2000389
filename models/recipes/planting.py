"""Plant errors in edited sentences. The result is marked text, in which `[wrong>right]` shows each one."""

import random
import zlib
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from tqdm import tqdm

from recipes.corpus import read_shard, source_of
from recipes.folders import SEED, Folders
from recipes.streams import read_streams
from wordfit.checker.findings import Edit
from wordfit.checker.fixes import FindingWriter, applied
from wordfit.checker.slots import Role, Slot, find_slots
from wordfit.evidence.counts import pair_keys
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.pairs import Construction
from wordfit.language.parse import Parse
from wordfit.language.vocabulary import NOUN

# Each source's share of the sentences: modern, plain prose is nearest to what learners write.
SOURCE_SHARES = {
    "tatoeba": 26, "openstax": 20, "oanc": 8, "onestopenglish": 6, "us_gov_blogs": 6, "wikipedia_concepts": 7,
    "au_pm_speeches": 5, "un_general_debate": 4, "common_voice": 4, "childrens_stories": 3, "se_nonfiction": 2,
    "us_congress": 2, "medquad": 2, "wikinews": 1.5, "gum": 1, "turing_way": 1, "govuk_service_manual": 1,
    "recipes": 0.5,
}  # fmt: skip
SENTENCES_A_PAIR, SENTENCES_A_RULE = 2, 6
_SHARDS_A_SOURCE = 4


def is_usable(parse: Parse, held_out: bool) -> bool:
    """One sentence in eight is held out of the context model's tuning, for the trees."""
    plain = 6 <= len(parse.words) <= 34 and not set("[]>|<") & set(parse.text)
    return plain and (zlib.crc32(parse.text.encode()) % 8 == 0) == held_out


def edited_sentences(folders: Folders, count: int, held_out: bool) -> list[Parse]:
    generator, chosen = random.Random(SEED), []
    for source, share in tqdm(SOURCE_SHARES.items(), "choose sentences"):
        shards = [shard for shard in folders.shards() if source_of(shard) == source]
        shards = generator.sample(shards, min(len(shards), _SHARDS_A_SOURCE))
        usable = [parse for shard in shards for parse in read_shard(shard) if is_usable(parse, held_out)]
        chosen += generator.sample(usable, min(len(usable), round(count * share / 100)))
    generator.shuffle(chosen)
    return chosen


def planted_edits(parse: Parse, slot: Slot, wrong: int, known: Knowledge) -> list[Edit]:
    """The edits that put `wrong` in the slot, marked; none if it cannot be made to fit."""
    writer = FindingWriter(parse, slot, known)
    swap = writer.suggestion(wrong, british=False)
    if swap is None or " " in swap.text:
        return []
    right = " ".join([writer.word.lower(), *known.vocabulary.lemmas[slot.word].split()[1:]])
    return [Edit(e.start, e.end, f"[{e.text}>{right}]") if e.start == writer.span[0] else e for e in swap.edits]


def planted_confusions(folders: Folders, known: Knowledge, held_out: bool) -> Iterator[str]:
    """Corpus sentences that have a rule's right word, with its wrong word put in; and as sound look-alikes, those
    that have the wrong pair already."""
    rules_of = defaultdict(list)
    for number, rule in enumerate(known.lexicon.rules):
        for right in [rule.wrong, *rule.right[:2]]:
            for partner in rule.partners:
                pair = (partner, right) if known.vocabulary.classes[right] == NOUN else (right, partner)
                rules_of[int(pair_keys(*pair))].append((number, right, partner))
    keys, used = np.array(list(rules_of), np.uint32), defaultdict[tuple[int, ...], int](int)
    streams = list(zip(folders.shards(), (arrays["pairs"] for _, arrays in read_streams(folders)), strict=True))
    streams = [stream for stream in streams if source_of(stream[0]) != "wikipedia"]  # large, and full of names
    streams.sort(key=lambda stream: -SOURCE_SHARES.get(source_of(stream[0]), 0))
    for shard, pairs in tqdm(streams, "plant the lexicon's confusions"):
        parses, pairs = read_shard(shard), pairs[np.isin(pair_keys(pairs[:, 3], pairs[:, 4]), keys)]
        for row, key in zip(pairs.tolist(), pair_keys(pairs[:, 3], pairs[:, 4]).tolist(), strict=True):
            for number, right, partner in rules_of[key]:
                sound = right == known.lexicon.rules[number].wrong
                wanted = used[number, sound] < SENTENCES_A_RULE and used[number, sound, partner] < SENTENCES_A_PAIR
                if not wanted or not is_usable(parse := parses[row[0]], held_out):
                    continue
                if text := parse.text if sound else _confused(parse, row, number, right, known):
                    used[number, sound] += 1
                    used[number, sound, partner] += 1
                    yield text
                    break


def _confused(parse: Parse, pair_row: list[int], rule_number: int, right: int, known: Knowledge) -> str | None:
    _, first_token, noun_token, _, _, construction = pair_row
    rule = known.lexicon.rules[rule_number]
    token = noun_token if known.vocabulary.classes[right] == NOUN else first_token
    slot = next((slot for slot in find_slots(parse, 0, known.vocabulary, known.lexicon) if slot.token == token), None)
    if slot is None or any(word.lower() in rule.unless for word in parse.words):
        return None
    if construction == Construction.PREPOSITIONAL and token == first_token:
        slot = slot._replace(word=right, role=Role.VERB, particle_token=token + 1)
    edits = planted_edits(parse, slot, rule.wrong, known)
    return applied(parse.text, edits) if edits else None
