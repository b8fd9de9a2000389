import subprocess
import sys

PROGRAM = """
import sys
from wordfit.cli.main import main
code = main(["check", "--engine", "full", "-"])
print(code, [name for name in sys.modules if name.startswith(("torch.", "transformers."))])
"""


def test_an_installed_pytorch_is_left_unloaded(full):
    run = subprocess.run([sys.executable, "-c", PROGRAM], input=b"He gave a small speech.", capture_output=True)
    assert run.stdout.splitlines()[-1] == b"1 []"
