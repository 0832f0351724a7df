// Starts a Go program and reports how it ends.

/**
 * Resolves once `main` has first blocked, with the program's memory.
 *
 * @param {GoScope} scope
 * @param {WebAssembly.Module} module
 * @param {(detail: string) => void} onExit gets the panic's message, if there was one
 */
export async function startGo(scope, module, onExit) {
  // The runtime prints a panic in pieces, and then exits.
  const decoder = new TextDecoder();
  const write = scope.fs.writeSync;
  let printed = "";
  scope.fs.writeSync = (fd, bytes) => {
    printed = (printed + decoder.decode(bytes)).slice(-65536);
    return write(fd, bytes);
  };

  const go = new scope.Go();
  go.exit = (code) => onExit(/^(panic|fatal error): .*/m.exec(printed)?.[0] ?? `exit status ${code}`);
  const instance = await scope.WebAssembly.instantiate(module, go.importObject);
  go.run(instance).catch((error) => onExit(String(error)));
  return /** @type {WebAssembly.Memory} */ (instance.exports.mem);
}
