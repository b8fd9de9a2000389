/** Why a step of the set-up failed, from the words of pip, uv or Node. */

const UNTRUSTED = /CERTIFICATE_VERIFY_FAILED|invalid peer certificate|self.signed certificate|unable to \w+ .*certificate/i;
const NO_SOCKS = /Missing dependencies for SOCKS/;
const KNOWN: [RegExp, string][] = [
  [/No space left|not enough space|ENOSPC/i, "The disk is full."],
  [UNTRUSTED, "This computer does not trust the certificate that the network gave. A school may need to install its own."],
  [NO_SOCKS, "Your Python cannot use your SOCKS proxy."],
  [/ProxyError|tunnel error|socks (connect|proxy)|proxy authentication/i, "The proxy does not answer, or refuses."],
  [
    /NewConnectionError|NameResolutionError|ConnectTimeout|dns error|tcp connect error|timed out|ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH/,
    "There is no connection to the internet.",
  ],
];
const LONGEST = 300;

export function causeOf(failure: unknown): string {
  const said = wordsOf(failure);
  const known = KNOWN.find(([signs]) => signs.test(said));
  if (known) return known[1];
  const lines = said.split("\n").filter((line) => line.trim());
  const line = lines.findLast((line) => /^\W*(error|cause)/i.test(line)) ?? lines.at(-1) ?? "";
  // A notification would show a proxy's password, and make a link of brackets.
  const safe = line.replace(/\/\/\S*@/g, "//").replaceAll("](", "] (");
  return `The cause: "${safe.replace(/^\W*(error|cause|caused by):/i, "").trim().slice(0, LONGEST)}".`;
}

/** pip has no SOCKS, and before 24.2 does not trust the system's certificates. */
export function isBeyondPip(failure: unknown): boolean {
  return [UNTRUSTED, NO_SOCKS].some((signs) => signs.test(wordsOf(failure)));
}

function wordsOf(failure: unknown): string {
  if (!(failure instanceof Error)) return "";
  return `${(failure as NodeJS.ErrnoException).code ?? ""}\n${failure.message}\n${wordsOf(failure.cause)}`;
}
