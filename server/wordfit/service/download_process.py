"""Sets up the full engine in a process of its own, which can be stopped at once and gives its memory back.

It writes one JSON value to a line: [what, done, total] for progress, or {"message", "remedy"} for an error.
"""

import json
import os
import sys
import threading
from pathlib import Path

from wordfit.errors import WordfitError
from wordfit.install.engines import set_up_full_engine
from wordfit.service.streams import claim_stdio


def main(base_model: Path | None) -> int:
    from_server, to_server = claim_stdio()

    def send(value: object) -> None:
        to_server.write(f"{json.dumps(value)}\n".encode())
        to_server.flush()

    def exit_with_server() -> None:
        os.read(from_server.fileno(), 1)
        os._exit(1)

    threading.Thread(target=exit_with_server, daemon=True).start()
    try:
        set_up_full_engine(base_model, lambda *progress: send(progress))
    except WordfitError as error:
        send({"message": str(error), "remedy": error.remedy})
        return 1
    return 0


if __name__ == "__main__":
    os._exit(main(Path(sys.argv[1]) if sys.argv[1:] else None))  # closing stdin under its reader hangs on Windows
