"""pygls, set up to keep the user's text out of logs and to answer every request."""

import logging
import sys
from importlib.metadata import version
from typing import Any

from lsprotocol.types import EXIT, INITIALIZE, INITIALIZED, ErrorCodes, ResponseError, TextDocumentSyncKind
from pygls.exceptions import JsonRpcException, JsonRpcInvalidRequest
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from wordfit.faults import log_fault

# pygls puts an exception's message in these errors. It may quote the user's text, and editors log it.
_QUOTING: dict[int, str] = {
    ErrorCodes.InternalError: "A fault in Wordfit stopped this request. Its log has the details.",
    ErrorCodes.InvalidParams: "Wordfit cannot use the parameters of this request.",
}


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
    _begun: frozenset[str] = frozenset()

    def handle_message(self, message: Any) -> None:
        method = getattr(message, "method", None)
        # A second start would drop the open documents, or check each of them twice at once.
        # After `shutdown`, pygls would leave a request unanswered.
        if method in self._begun or (self._shutdown and method not in (None, EXIT)):
            if hasattr(message, "id"):
                self._send_response(message.id, error=JsonRpcInvalidRequest().to_response_error())
            return
        if method in (INITIALIZE, INITIALIZED):
            self._begun |= {method}
        super().handle_message(message)

    def _send_response(self, msg_id: Any, result: Any = None, error: ResponseError | None = None) -> None:
        if error and error.code in _QUOTING:
            error = ResponseError(error.code, _QUOTING[error.code])
        super()._send_response(msg_id, result, error)

    def structure_message(self, data: dict[str, Any]) -> Any:
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "id" in data and "method" in data:  # pygls would leave the editor waiting
                self._send_response(data["id"], error=error.to_response_error())
            raise
