import { expect, test, vi } from "vitest";
import { causeOf } from "../src/setup/causes";
import { proxyVariables } from "../src/setup/network";
import "./helpers";

test.each([
  ["error: Failed to fetch\n  cause: client error (Connect)\n  cause: invalid peer certificate: UnknownIssuer", /certificate/],
  ["SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] …\nERROR: No matching distribution", /certificate/],
  ["ProxyError('Cannot connect to proxy.', NewConnectionError(…))\nERROR: No matching distribution", /proxy/],
  ["error: Failed to fetch\n  cause: dns error", /no connection/],
  ["ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", /disk is full/],
  ["Collecting spacy\nERROR: No matching distribution found for spacy\n[notice] A new pip", /"No matching .* spacy"/],
])("the cause of %j", (output, cause) => {
  expect(causeOf(new Error(output))).toMatch(cause);
});

test("a quoted cause shows no password and makes no link", () => {
  expect(causeOf(new Error("error: bad http://pupil:secret@proxy [here](command:x)"))).toBe(
    'The cause: "bad http://proxy [here] (command:x)".',
  );
});

test("programs get the proxy of VS Code's setting, and a SOCKS proxy under a name that they know", () => {
  vi.stubEnv("all_proxy", "socks://127.0.0.1:1080/");
  expect(proxyVariables("")).toMatchObject({ all_proxy: "socks5h://127.0.0.1:1080/" });
  expect(proxyVariables("http://127.0.0.1:3128")).toMatchObject({ https_proxy: "http://127.0.0.1:3128" });
});
