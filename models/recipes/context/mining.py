"""Find the sound sentences in which the first pass's model sees a fault."""

from recipes.context.readers import read_all, reader
from recipes.context.tuning import MINED_SENTENCES
from recipes.edited import edited_sentences
from recipes.folders import Folders, write_json

MOST_FALSE_ALARMS, FALSE_ALARM_LOG_ODDS = 7000, -1.5
REAL_SLIPS = 1 / 400  # of the sentences: the surest alarms are mostly right


def mine_false_alarms(folders: Folders) -> None:
    sentences, alarms = edited_sentences(folders, MINED_SENTENCES, held_out=False), {}
    for sentence, reading in read_all(reader(folders.work / "adapter-0.npz", folders), sentences):
        worst = max((suspect.wrongness for suspect in reading.suspects.values()), default=-9.0)
        # A missing word of probability 0.25 counts as much as a wrong one at the limit.
        if (worst := max(worst, 6 * reading.insertion.max() - 3)) > FALSE_ALARM_LOG_ODDS:
            alarms[sentence.parse.text] = worst
    ranked = sorted(alarms, key=lambda text: -alarms[text])
    write_json(folders.work / "false-alarms.json", ranked[int(len(sentences) * REAL_SLIPS) :][:MOST_FALSE_ALARMS])
