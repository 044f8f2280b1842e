import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { expect } from "@playwright/test";

/** How to start each browser's own driver. Playwright can drive only its own patched builds of them. */
const DRIVERS = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port],
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  },
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    // With no GPU, its usual renderer draws in software and leaves the workers little time.
    env: { WEBKIT_DISABLE_DMABUF_RENDERER: "1" },
    capabilities: {},
  },
};

export const ENGINES = Object.keys(DRIVERS);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launch(engine) {
  const port = await freePort();
  const [program, ...args] = DRIVERS[engine].command(String(port));
  const driver = spawn(program, args, { stdio: "ignore", detached: true, env: { ...process.env, ...DRIVERS[engine].env } });
  let base = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  let session;
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    session = await send("/session", { capabilities: { alwaysMatch: DRIVERS[engine].capabilities } });
  } catch (error) {
    stop();
    throw error;
  }
  base += `/session/${session.sessionId}`;
  const find = async (xpath) => `/element/${Object.values(await send("/element", { using: "xpath", value: xpath }))[0]}`;
  const act = (xpath, action, body) => expect(async () => send(`${await find(xpath)}/${action}`, body)).toPass({ timeout: 15_000 });
  const run = (script) => send("/execute/sync", { script: `return (${script})()`, args: [] });
  return {
    version: session.capabilities.browserVersion,
    send,
    click: (xpath) => act(xpath, "click", {}),
    chooseFile: (xpath, path) => act(xpath, "value", { text: path }),
    run,
    type: (text) => {
      const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
      return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    // Firefox's own refresh command is a forced one, which goes round the service worker.
    reload: async () => {
      await run(() => {
        window.isOld = true;
        setTimeout(() => location.reload());
      });
      await expect(async () => expect(await run(() => !window.isOld)).toBe(true)).toPass({ timeout: 15_000 });
    },
    quit: () => send("", undefined, "DELETE").finally(stop),
  };
}
