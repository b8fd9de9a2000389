"""Read Open English WordNet, keeping a JSON copy because its YAML takes a minute."""

import json
import tarfile
from pathlib import Path
from typing import Any, NamedTuple


class WordNet(NamedTuple):
    entries: dict[str, dict[str, Any]]  # lemma -> part of speech -> senses and pronunciations
    synsets: dict[str, dict[str, Any]]

    def senses(self, lemma: str, word_class: str) -> list[dict[str, Any]]:
        """Commonest first. Homographs ("n-1", "n-2") and satellite adjectives are merged."""
        parts = self.entries.get(lemma, {})
        return [sense for part in parts if part[0].replace("s", "a") == word_class for sense in parts[part]["sense"]]


def read_wordnet(data: Path, work: Path) -> WordNet:
    copy = work / "wordnet.json"
    if not copy.exists():
        import yaml

        wordnet = WordNet({}, {})
        with tarfile.open(data / "english-wordnet.tar.xz") as archive:
            for member in archive:
                name, file = Path(member.name).name, archive.extractfile(member)
                if file and name.endswith(".yaml") and name != "frames.yaml":
                    table = wordnet.entries if name.startswith("entries") else wordnet.synsets
                    table.update(yaml.load(file, yaml.CBaseLoader))
        copy.write_text(json.dumps(wordnet), encoding="utf-8")
    return WordNet(*json.loads(copy.read_text(encoding="utf-8")))
