// A static web host on loopback that tests can make misbehave.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = {
  ".gz": "application/gzip",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

/** The built site, as a map from file names to contents. */
export function readSite(folder = process.env.TILEMAZE_SITE ?? fileURLToPath(new URL("../../dist", import.meta.url))) {
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export class StaticHost {
  files = readSite();
  /** The path that the files are served under. */
  folder = "/";
  /** Sent with every file. By default the browser's HTTP cache can hide nothing from a test. */
  headers = { "Cache-Control": "no-store" };
  /** May answer a request itself, and returns true if it does. */
  intercept = (_name, _response) => false;
  /** The name of each file asked for. */
  requests = [];
  bytesSent = 0;

  #server = createServer((request, response) => this.#answer(request, response));
  #port = 0;

  async start(port = this.#port) {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    this.#port = this.#server.address().port;
    return this;
  }

  async stop() {
    if (!this.#server.listening) return;
    this.#server.close();
    this.#server.closeAllConnections();
    await once(this.#server, "close");
  }

  get url() {
    return `http://127.0.0.1:${this.#port}${this.folder}`;
  }

  /** The file name of the "page" or the "worker" program. */
  program(kind) {
    return [...this.files.keys()].find((name) => name.startsWith(`${kind}-`));
  }

  #answer(request, response) {
    const [path] = request.url.split("?");
    const name = path.startsWith(this.folder) ? path.slice(this.folder.length) || "index.html" : path;
    this.requests.push(name);
    if (this.intercept(name, response)) return;
    const body = this.files.get(name);
    if (!body) {
      response.writeHead(404).end("not found");
      return;
    }
    this.bytesSent += body.length;
    const type = TYPES[extname(name)] ?? "text/plain";
    response.writeHead(200, { "Content-Type": type, "Content-Length": body.length, ...this.headers }).end(body);
  }
}
