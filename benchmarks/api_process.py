"""Times the Python API in a process of its own: python -m benchmarks.api_process ENGINE FILE.FORMAT..."""

import json
import sys
import time
from pathlib import Path

from wordfit import Wordfit
from wordfit.reports.word_file import WordFile

if __name__ == "__main__":
    for file in map(Path, sys.argv[2:]):
        wordfit = Wordfit("full" if sys.argv[1] == "full" else "light")  # anew, so that its cache is empty
        format = file.suffix[1:]
        started = time.perf_counter()
        if format == "docx":
            wordfit.check(WordFile(file.read_bytes()).text)
        else:
            wordfit.check(file.read_text(encoding="utf-8"), format)
        print(json.dumps({file.name: time.perf_counter() - started}), flush=True)
