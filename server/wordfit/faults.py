"""The log of faults in Wordfit itself."""

import logging
import traceback


def log_fault(error: BaseException) -> None:
    """Log where it happened, but not the message, which may quote the user's text."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("wordfit").error("%s\n%s", type(error).__name__, frames)
