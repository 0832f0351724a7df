package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var wasmTarget = []string{"GOOS=js", "GOARCH=wasm"}

// programName matches the file names that buildProgram gives.
var programName = regexp.MustCompile(`^(page|worker)-[0-9a-f]{12}\.wasm\.gz$`)

// A program is a gzipped WebAssembly file.
type program struct {
	file
	unpackedSize int
}

// description is the Program of web/src/globals.d.ts.
func (p program) description() map[string]any {
	return map[string]any{"name": p.name, "size": len(p.data), "unpackedSize": p.unpackedSize}
}

// buildProgram compiles cmd/name. The file is named by its contents, so that releases never mix.
func buildProgram(name string) (program, error) {
	wasm, err := compile(wasmTarget, "./cmd/"+name)
	if err != nil {
		return program{}, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, 6)
	w.Write(wasm)
	w.Close()
	hash := sha256.Sum256(wasm)
	return program{file{fmt.Sprintf("%s-%x.wasm.gz", name, hash[:6]), packed.Bytes()}, len(wasm)}, nil
}

// compile builds a main package without symbols or local paths, and returns the binary.
func compile(env []string, pkg string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "tilemaze")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "binary")
	args := append([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, flags...)
	if _, err := goOutput(env, append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// goOutput runs the go command with env added to its environment.
func goOutput(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s %s: %w", args[0], args[len(args)-1], err)
	}
	return strings.TrimSpace(string(out)), nil
}
