"""pygls, set up to keep the user's text out of logs and to answer every request."""

import logging
import sys
from importlib.metadata import version
from typing import Any

from lsprotocol.types import TextDocumentSyncKind
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from wordfit.faults import log_fault


class Connection(LanguageServer):
    def __init__(self) -> None:
        logging.getLogger("pygls").setLevel(logging.CRITICAL)  # even its errors quote whole messages
        # pygls's incremental sync miscounts lines after a form feed or U+2028.
        super().__init__("wordfit", version("wordfit"), TextDocumentSyncKind.Full, protocol_cls=_Protocol)

    def notify_with_json(self, method: str, params: object) -> None:
        self.protocol._send_data({"jsonrpc": "2.0", "method": method, "params": params})

    def report_server_error(self, error: Exception, source: object) -> None:
        log_fault(sys.exception() or error)  # `error` is often a wrapper with no traceback


class _Protocol(LanguageServerProtocol):
    def structure_message(self, data: dict[str, Any]) -> Any:
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "id" in data and "method" in data:  # pygls would leave the editor waiting
                self._send_response(data["id"], error=error.to_response_error())
            raise
