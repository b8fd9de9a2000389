"""Run steps with doit, which reruns a step when a file that it reads, or its own module, has changed."""

import hashlib
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from pathlib import Path

from doit.cmd_base import ModuleTaskLoader
from doit.doit_cmd import DoitMain
from filelock import FileLock

from recipes.folders import Folders, read_json, write_json
from recipes.steps import FULL, LIGHT, OPTIONAL, Step

STEPS = LIGHT | FULL | OPTIONAL
STAMPS = "stamps.json"


def build(folders: Folders, names: Sequence[str]) -> int:
    """Brings the named steps, and all that they need, up to date. Gives an exit code."""
    (folders.work / "steps").mkdir(parents=True, exist_ok=True)
    tasks = {f"task_{name}": _task_maker(folders, name, step) for name, step in STEPS.items()}
    settings = {
        "dep_file": str(folders.work / "steps" / "doit.sqlite"),
        "backend": "sqlite3",  # two builds can run side by side
        "verbosity": 2,
        "outfile": sys.stdout,
    }
    return DoitMain(ModuleTaskLoader(tasks | {"DOIT_CONFIG": settings})).run(["run", *names])


def run_action(action: str, folders: Folders) -> None:
    module, function, *arguments = action.split(":")
    getattr(import_module(f"recipes.{module}"), function)(folders, *arguments)


def changed_data(folders: Folders) -> list[str]:
    """The files of the manifest that the data folder lacks, or has in another version."""
    rows = (line.split("\t") for line in (folders.sources / "data.tsv").read_text(encoding="utf-8").splitlines()[1:])
    return [name for name, sha, _ in rows if not (folders.data / name).exists() or sha256([folders.data / name]) != sha]


def sha256(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def stamp(folders: Folders, files: Iterable[Path]) -> None:
    """Built files hold word numbers, which mean nothing under another vocabulary."""
    with FileLock(folders.work / "stamps.lock"):  # two builds can run side by side
        stamps = read_json(folders.built / STAMPS) if (folders.built / STAMPS).exists() else {}
        for file in files:
            stamps[file.name] = {"sha256": sha256([file]), "vocabulary": sha256([folders.built / "vocabulary.json.xz"])}
        write_json(folders.built / STAMPS, dict(sorted(stamps.items())))


def _task_maker(folders: Folders, name: str, step: Step) -> object:
    module = Path(__file__).parent / f"{step.action.partition(':')[0].replace('.', '/')}.py"
    begun, done = (folders.work / "steps" / f"{name}.{state}" for state in ("begun", "done"))
    reads = [module, *_paths(folders, step.reads), *(done.with_stem(earlier) for earlier in step.after.split())]
    writes = _paths(folders, step.writes)

    def run() -> None:
        inputs = sha256(reads)
        if begun.exists() and begun.read_text() != inputs:
            for checkpoint in _paths(folders, step.keeps):
                checkpoint.unlink(missing_ok=True)
        begun.write_text(inputs)
        run_action(step.action, folders)
        if built := [path for path in writes if path.parent == folders.built]:
            stamp(folders, built)
        done.write_text(inputs)

    return lambda: {"actions": [run], "file_dep": reads, "targets": [*writes, done]}


def _paths(folders: Folders, patterns: str) -> list[Path]:
    paths = []
    for folder, _, pattern in (each.partition("/") for each in patterns.split()):
        top: Path = getattr(folders, folder)
        paths += sorted(top.glob(pattern)) if "*" in pattern else [top / pattern]
    return paths
