// Turns a gzipped program into a WebAssembly module, downloading it at most once.

import { Failure } from "./failure.js";
import { forget, save, saved } from "./offline.js";

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** Files that failed once. The HTTP cache may hold a bad copy of these. */
const suspect = new Set();

/**
 * @param {Program} program
 * @param {(fraction: number) => void} [onProgress]
 */
export function load(program, onProgress = () => {}) {
  let module = modules.get(program.name);
  if (!module) {
    module = obtain(program, onProgress).catch((error) => {
      modules.delete(program.name);
      suspect.add(program.name);
      throw error instanceof Failure ? error : new Failure("load.download", `${program.name}: ${error}`);
    });
    modules.set(program.name, module);
  }
  return module;
}

/**
 * @param {Program} program
 * @param {(fraction: number) => void} onProgress
 */
async function obtain(program, onProgress) {
  const copy = await saved(program.name);
  if (copy) {
    try {
      return await compile(program, await copy.blob());
    } catch {
      await forget(program.name);
    }
  }
  const file = await download(program, onProgress);
  const module = await compile(program, file);
  await save(program.name, file);
  return module;
}

/**
 * @param {Program} program
 * @param {(fraction: number) => void} onProgress
 */
async function download(program, onProgress) {
  const response = await fetch(program.name, { cache: suspect.has(program.name) ? "reload" : "default" });
  if (!response.ok || !response.body) {
    const key = response.status >= 500 ? "load.download" : "load.missing";
    throw new Failure(key, `${program.name}: HTTP ${response.status}`);
  }
  const reader = response.body.getReader();
  const chunks = [];
  let received = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    received += read.value.length;
    // Content-Length is no guide: it may be absent, or count the bytes before decoding.
    onProgress(received / (chunks[0][0] === GZIP ? program.size : program.unpackedSize));
  }
  return new Blob(chunks);
}

// The first byte of each kind of file. Some hosts and proxies undo the gzip themselves.
const GZIP = 0x1f;
const WASM = 0x00;

/**
 * @param {Program} program
 * @param {Blob} file
 */
async function compile(program, file) {
  const [kind] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  if (file.size > 0 && kind !== GZIP && kind !== WASM) {
    // Many hosts answer with a page of their own for a file that they lack.
    throw new Failure("load.missing", `${program.name}: not WebAssembly`);
  }
  const stream = kind === GZIP ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const bytes = await new Response(stream).arrayBuffer();
  if (bytes.byteLength !== program.unpackedSize) {
    throw new Failure("load.download", `${program.name}: ${bytes.byteLength} of ${program.unpackedSize} bytes`);
  }
  return WebAssembly.compile(bytes);
}
