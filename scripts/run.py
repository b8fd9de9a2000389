"""Set up a fresh clone and run one task. It needs only Python 3.11 or later and, for the tests, Node."""

import argparse
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
CLIENT = ROOT / "client-vscode"
PAGE = ROOT / "client-web"
SEARCH_PATH = os.pathsep.join([str(PROGRAMS), os.environ["PATH"], str(ROOT / ".editors" / "terminal" / "bin")])


def run(program: str, *arguments: str, folder: Path = ROOT, good: tuple[int, ...] = (0,)) -> None:
    found = shutil.which(program, path=SEARCH_PATH) or sys.exit(f"Install {program}, then run this again.")
    status = subprocess.run([found, *arguments], cwd=folder, env=os.environ | {"PATH": SEARCH_PATH}).returncode
    if status not in good:
        sys.exit(status)


def install_package(requirement: str) -> None:
    if not shutil.which("pip", path=str(PROGRAMS)):
        venv.create(ENVIRONMENT, with_pip=True)
    run("python", "-m", "pip", "install", "--quiet", "--editable", requirement)


def install_for_development() -> None:
    install_package(".[test]")
    for client in (CLIENT, PAGE):
        run("npm", "ci", "--no-audit", "--no-fund", folder=client)


def example() -> None:
    install_package(".")
    run("wordfit", "setup")
    run("wordfit", "check", "examples/essay.txt", good=(0, 1))  # 1 means findings


def test() -> None:
    install_for_development()
    run("wordfit", "setup")
    run("npm", "test", folder=CLIENT)
    run("pytest")


def editors() -> None:
    install_for_development()
    run("wordfit", "setup")
    run("pytest", "tests/editors")


def page() -> None:
    install_for_development()
    run("wordfit", "setup")
    run("npm", "run", "build", folder=PAGE)
    run("pytest", "tests/web/browser")


def lint() -> None:
    install_for_development()
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    for client in (CLIENT, PAGE):
        run("npm", "run", "lint", folder=client)
        run("npm", "run", "typecheck", folder=client)
    run("npm", "run", "fresh", folder=PAGE)


def extension() -> None:
    install_for_development()
    run("npm", "run", "package", folder=CLIENT)


def benchmark(*arguments: str) -> None:
    install_package(".[benchmark]")
    run("npm", "ci", "--silent", "--no-audit", "--no-fund", folder=ROOT / "benchmarks")
    run("python", "-m", "benchmarks", *arguments)


def soak(*arguments: str) -> None:
    install_package(".")
    run("python", "-m", "benchmarks.soak", *arguments)


if __name__ == "__main__":
    tasks: dict[str, Callable[..., None]] = {
        task.__name__: task for task in (example, test, editors, page, lint, extension, benchmark, soak)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for benchmark and soak, which have a --help")
    options = parser.parse_args()
    if options.arguments and options.task not in ("benchmark", "soak"):
        parser.error(f"{options.task} takes no arguments")
    tasks[options.task](*options.arguments)
