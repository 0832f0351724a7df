/** A gzipped WebAssembly file beside index.html. */
interface Program {
  /** Holds a hash of the contents, so one name always means the same bytes. */
  name: string;
  size: number;
  unpackedSize: number;
}

// cmd/site replaces these names with their values when it bundles the scripts.
declare const PAGE_PROGRAM: Program;
declare const WORKER_PROGRAM: Program;
/** Each key's text in English and in Chinese. */
declare const TEXTS: Record<string, [string, string]>;
/** The source of Go's wasm_exec.js, which defines `Go` and `fs` wherever it runs. */
declare const GO_RUNTIME: string;
/** The source of worker.js, bundled. */
declare const WORKER_SCRIPT: string;

/** A global object in which GO_RUNTIME has run. */
interface GoScope {
  Go: new () => {
    importObject: WebAssembly.Imports;
    exit(code: number): void;
    run(instance: WebAssembly.Instance): Promise<void>;
  };
  fs: { writeSync(fd: number, bytes: Uint8Array): number };
  WebAssembly: typeof WebAssembly;
}
