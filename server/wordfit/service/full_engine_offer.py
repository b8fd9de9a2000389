"""Remembers that the user does not want the full engine's download, so that no editor asks again."""

import os

from wordfit.service.user_files import add_line, config_folder

_FILE_NAME = "full-engine-declined.txt"


def declined() -> bool:
    return os.path.exists(config_folder() / _FILE_NAME)


def decline() -> None:
    add_line(config_folder() / _FILE_NAME, "Delete this file, and Wordfit will offer its full engine again.")
