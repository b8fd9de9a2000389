"""Build and evaluate Wordfit's models. `models/README.md` describes the steps."""

import argparse
import sys
from pathlib import Path

from recipes.build import STEPS, build, changed_data, run_action
from recipes.folders import Folders
from recipes.steps import FULL, LIGHT, REPORTS

BUILDS = {"light": list(LIGHT), "full": [*LIGHT, *FULL]}


def main() -> int:
    parser = argparse.ArgumentParser("python -m recipes", description=__doc__)
    parser.add_argument(
        "name", choices=[*BUILDS, *STEPS, *REPORTS], metavar="NAME", help="an engine, a step or a report: %(choices)s"
    )
    parser.add_argument("--data", type=Path, required=True, help="the folder with the files of models/data.tsv")
    parser.add_argument("--yardstick", type=Path, help="the test sets (default: beside the data)")
    options = parser.parse_args()
    folders = Folders(options.data.resolve(), (options.yardstick or options.data.parent / "yardstick").resolve())
    if changed := changed_data(folders):
        sys.exit(
            f"{options.data} lacks these files, or their checksums are not those of data.tsv: {', '.join(changed)}"
        )
    if options.name in REPORTS:
        run_action(REPORTS[options.name], folders)
        return 0
    return build(folders, BUILDS.get(options.name, [options.name]))


sys.exit(main())
