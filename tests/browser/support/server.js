import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");

/** An empty page of the same origin. */
const ELSEWHERE = "/elsewhere";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * A static host on loopback. A test may change `folder`, `headers` and `alter` while it runs;
 * `alter(name, body)` returns the body to send, or null for a 404.
 */
export async function serve({ base = "/games/ninefold/", folder = DIST, headers = {} } = {}) {
  const site = { folder, headers, requests: [], errors: [], alter: (_name, body) => body };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (pathname === ELSEWHERE) return response.writeHead(200, { "content-type": "text/html" }).end('<link rel="icon" href="data:,">');
    const name = pathname.slice(base.length) || "index.html";
    site.requests.push(name);
    const file = pathname.startsWith(base) && (await readFile(join(site.folder, name)).catch(() => null));
    const body = file && (await site.alter(name, file));
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, body ? { "content-type": type, ...site.headers } : {});
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://localhost:${server.address().port}${base}`;
  site.elsewhere = new URL(ELSEWHERE, site.url).href;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

/** A promise, and the function that fulfils it: a way to hold a file back. */
export function gate() {
  let resolve;
  const promise = new Promise((fulfil) => (resolve = fulfil));
  return { promise, resolve };
}
