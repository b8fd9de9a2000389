"""Speed and endurance, measured from outside the product. They borrow the tests' editor, server and samples."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path += [str(ROOT / "tests" / folder) for folder in ("lsp", "formats", "web", "web/browser")]
