"""Build and evaluate Wordfit's models. `models/README.md` describes the steps."""

import argparse
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from recipes.folders import Folders

# Name -> module, function and further arguments. Modules load on use: only tuning needs PyTorch.
LIGHT_STEPS: dict[str, tuple] = {
    "parse": ("corpus", "parse_corpus"),
    "vocabulary": ("vocabulary", "build_vocabulary"),
    "streams": ("streams", "build_streams"),
    "counts": ("counts", "build_counts"),
    "embeddings": ("embeddings", "build_embeddings"),
    "space": ("count_space", "build_count_space"),
    "lexicon": ("lexicon", "build_lexicon"),
    "relations": ("relations", "build_relations"),
    "light-trees": ("trees", "build_trees", "light"),
    "examples": ("dictionary.examples", "build_examples"),
    "contexts": ("dictionary.samples", "sample_contexts"),
    "senses": ("dictionary.disambiguator", "build_senses"),
    "entries": ("dictionary.entries", "build_entries"),
}
FULL_STEPS: dict[str, tuple] = {
    "tune-planted": ("context.tuning", "tune_on_planted"),
    "tune-first-half": ("context.tuning", "tune_on_learners", 0),
    "tune-second-half": ("context.tuning", "tune_on_learners", 1),
    "polish-first-half": ("context.tuning", "polish", 0),
    "polish-second-half": ("context.tuning", "polish", 1),
    "adapter": ("context.readers", "build_adapter"),
    "full-trees": ("trees", "build_trees", "full"),
    "screens": ("screens", "build_screens"),
}
OTHER_STEPS: dict[str, tuple] = {
    "propose-rules": ("proposals", "propose_rules"),
    "light-thresholds": ("thresholds", "choose_thresholds", "light"),
    "full-thresholds": ("thresholds", "choose_thresholds", "full"),
    "screen-table": ("screen_table", "print_screen_table"),
    "lecture-tables": ("lecture_tables", "print_lecture_tables"),
    "sense-table": ("dictionary.evaluation", "print_sense_table"),
    "partner-sample": ("dictionary.reading", "print_partner_sample"),
    "light-ablations": ("ablations", "print_ablations", "light"),
    "full-ablations": ("ablations", "print_ablations", "full"),
}
STEPS = LIGHT_STEPS | FULL_STEPS | OTHER_STEPS
BUILDS = {"light": list(LIGHT_STEPS), "full": [*LIGHT_STEPS, *FULL_STEPS]}


def main() -> None:
    parser = argparse.ArgumentParser("python -m recipes", description=__doc__)
    parser.add_argument(
        "steps", nargs="+", choices=[*BUILDS, *STEPS], metavar="STEP",
        help=f"'light' or 'full' builds an engine, from where it stopped. These run again: {', '.join(STEPS)}",
    )  # fmt: skip
    parser.add_argument("--data", type=Path, required=True, help="the folder with the corpus, REALEC and WordNet")
    parser.add_argument("--yardstick", type=Path, help="the test sets, for thresholds and ablations")
    options = parser.parse_args()
    if not (options.data / "corpus").is_dir():
        sys.exit(f"{options.data} has no corpus folder.")
    folders = Folders(options.data, options.yardstick or options.data.parent / "yardstick")
    finished = folders.work / "finished"
    finished.mkdir(parents=True, exist_ok=True)
    for request in options.steps:
        for step in BUILDS.get(request, [request]):
            if step == request or not (finished / step).exists():
                print(f"== {step}", file=sys.stderr)
                module, name, *arguments = STEPS[step]
                run: Callable = getattr(import_module(f"recipes.{module}"), name)
                run(folders, *arguments)
                (finished / step).touch()


main()
