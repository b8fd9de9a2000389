"""Run by the Python that has UNO: Writer checks paragraphs through a server, and takes each first suggestion.

Arguments: the server's base URL and a folder for Writer's profile. The paragraphs come on stdin, as JSON.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import DisposedException, Locale
from com.sun.star.text.TextMarkupType import PROOFREADING

CHECKER = "org.openoffice.lingu.LanguageToolGrammarChecker"
ENGLISH = Locale("en", "GB", "")
BOLD = 150


def connect(pipe):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    for _ in range(400):
        with suppress(NoConnectException):
            return resolver.resolve(f"uno:{pipe}StarOffice.ComponentContext")
        time.sleep(0.25)
    sys.exit("LibreOffice did not start.")


def point_at(base_url, create):
    node = PropertyValue(Name="nodepath", Value="/org.openoffice.Office.Linguistic/GrammarChecking/LanguageTool")
    settings = create("com.sun.star.configuration.ConfigurationProvider").createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationUpdateAccess", (node,)
    )
    settings.BaseURL, settings.IsEnabled = base_url, True
    settings.commitChanges()


def corrected(runs, desktop, checker):
    """Every second run is bold."""
    document = desktop.loadComponentFromURL("private:factory/swriter", "_blank", 0, ())
    cursor = document.Text.createTextCursor()
    for index, run in enumerate(runs):
        cursor.CharWeight = BOLD if index % 2 else 100
        document.Text.insertString(cursor, run, False)

    def paragraph():
        """As Writer gives it to its checkers. It takes one fix, by its offset."""
        return document.getFlatParagraphIterator(PROOFREADING, False).getFirstPara()

    text = paragraph().getText()
    units = text.encode("utf-16-le")
    errors = checker.doProofreading("essay", text, ENGLISH, 0, len(units) // 2, ()).aErrors
    for error in reversed(errors):
        paragraph().changeText(error.nErrorStart, error.nErrorLength, error.aSuggestions[0], ())
    portions = document.Text.createEnumeration().nextElement()
    return {
        "marked": [units[2 * error.nErrorStart :][: 2 * error.nErrorLength].decode("utf-16-le") for error in errors],
        "comments": [f"{error.aShortComment} {error.aFullComment}" for error in errors],
        "text": document.Text.String,
        "bold": [portion.String for portion in portions if portion.CharWeight == BOLD and portion.String],
    }


def main(base_url, profile):
    pipe = f"pipe,name=wordfit{os.getpid()};urp;"
    command = ["soffice", "--headless", f"-env:UserInstallation={Path(profile).as_uri()}", f"--accept={pipe}"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL):
        context = connect(pipe)

        def create(name):
            return context.ServiceManager.createInstanceWithContext(name, context)

        desktop = create("com.sun.star.frame.Desktop")
        try:
            point_at(base_url, create)
            checker = create(CHECKER)
            assert checker.hasLocale(ENGLISH)
            print(json.dumps([corrected(runs, desktop, checker) for runs in json.load(sys.stdin)]))
        finally:
            for document in desktop.Components:
                document.setModified(False)
            with suppress(DisposedException):
                desktop.terminate()


main(*sys.argv[1:])
