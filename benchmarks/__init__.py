"""Speed and endurance, measured from outside the product. They borrow the tests' editor and markup samples."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "tests" / "lsp"), str(ROOT / "tests" / "formats")]
