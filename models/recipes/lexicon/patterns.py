"""Build the lexicon's pattern rules, each with the number of its matches in edited prose."""

from pathlib import Path

from tqdm import tqdm

from recipes.corpus import read_shard, source_of
from recipes.edited import SOURCE_SHARES
from recipes.folders import Folders, write_json
from recipes.lexicon.classes import read_classes
from recipes.lexicon.concordance import Concordance, write_concordance
from recipes.lexicon.pattern_source import PatternReader
from recipes.lexicon.shared_notes import SharedNotes
from wordfit.language.vocabulary import Vocabulary

MOST_MATCHES_IF_FIRM = 25  # edited prose has some real errors too
_OLD_OR_LARGE = ("se_nonfiction", "us_congress", "openstax")


def build_concordance(folders: Folders) -> None:
    shards = [s for s in folders.shards() if source_of(s) in SOURCE_SHARES and source_of(s) not in _OLD_OR_LARGE]
    write_concordance(folders.work / "edited.sqlite", (parse for shard in shards for parse in read_shard(shard)))


def build_pattern_rules(folders: Folders) -> None:
    """A firm rule that edited prose often matches is built as a weak one. `pattern-matches.txt` has samples."""
    reader = read_patterns(folders.sources / "lexicon", Vocabulary.load(folders.built / "vocabulary.json.xz"))
    concordance, rules, report = Concordance(folders.work / "edited.sqlite", reader), [], []
    for place, rule in tqdm(reader.rules.items(), "check patterns", mininterval=30):
        count, matches = concordance.matches(rule)
        rules.append(rule._replace(corpus_matches=count, firm=rule.firm and count <= MOST_MATCHES_IF_FIRM))
        samples = (" ".join(parse.words[max(0, m.start - 4) : m.end + 4]) for parse, m in matches[:3])
        report += ["\t".join([str(count), place, rule.pattern, *samples]) + "\n"] if count else []
    built = reader.matcher(rules)
    words = {"classes_of": built.classes_of, "tables": built.tables}
    write_json(folders.built / "patterns.json.xz", {"rules": rules} | words)
    write_json(folders.work / "pattern-rules.json", [[rule._replace(reason="", example="") for rule in rules], words])
    (folders.work / "pattern-matches.txt").write_text("".join(report), encoding="utf-8")
    print(f"{len(rules)} rules, {sum(rule.firm for rule in rules)} of them firm")


def read_patterns(lexicon: Path, vocabulary: Vocabulary) -> PatternReader:
    """Raises ValueError, with every fault."""
    reader = PatternReader(read_classes([lexicon / "classes.txt"]), SharedNotes(lexicon), vocabulary)
    reader.read(sorted((lexicon / "patterns").glob("*.txt")))
    if reader.faults:
        raise ValueError("\n".join(reader.faults))
    return reader
