import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { basename } from "node:path";
import { buffer } from "node:stream/consumers";

const MOST_REDIRECTS = 5;

/** The variables that give Python, pip and uv the proxy that VS Code uses. `setting` is its `http.proxy`. */
export function proxyVariables(setting: string): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => /^(https?|all)_proxy$/i.test(name));
  const proxies = { ...Object.fromEntries(inherited) };
  if (setting) for (const name of ["https_proxy", "HTTPS_PROXY"]) proxies[name] = setting;
  // As in VS Code, the proxy resolves names. uv does not know GNOME's plain "socks".
  return Object.fromEntries(
    Object.entries(proxies).map(([name, url = ""]) => [name, url.replace(/^socks5?:/, "socks5h:")]),
  );
}

/** Not `fetch`: VS Code gives these two modules SOCKS proxies too, and has done so for longer. */
export async function download(url: string, signal: AbortSignal, redirects = 0): Promise<Buffer> {
  const request = (url.startsWith("https:") ? https : http).get(url, { signal });
  const [response] = (await once(request, "response")) as [IncomingMessage];
  request.on("error", () => {}); // from here on, the response reports it
  if (response.statusCode === 200) return buffer(response);
  response.resume();
  const { location } = response.headers;
  if (location && redirects < MOST_REDIRECTS) return download(new URL(location, url).href, signal, redirects + 1);
  throw new Error(`Downloading ${basename(new URL(url).pathname)} gave HTTP ${response.statusCode}.`);
}
