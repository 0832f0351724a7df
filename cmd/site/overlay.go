package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// templateOverlay returns the environment and flag of a build in which text/template cannot call
// methods. It keeps its files in the folder scratch, and leaves the installed Go as it is.
//
// Ebitengine fills in its shaders with text/template, from plain fields. But a template may call a
// method by name, so the linker keeps every exported method of every type and all that they use:
// a tenth of the download.
func templateOverlay(scratch string) (env []string, flag string, err error) {
	root, err := goOutput(nil, "env", "GOROOT")
	if err != nil {
		return nil, "", err
	}
	moduleCache, err := goOutput(nil, "env", "GOMODCACHE")
	if err != nil {
		return nil, "", err
	}
	// A toolchain that Go fetched by itself lies in the module cache, and overlays cannot name paths there.
	if strings.HasPrefix(root, moduleCache+string(filepath.Separator)) {
		link := filepath.Join(scratch, "go")
		if err := os.Symlink(root, link); err != nil {
			return nil, "", err
		}
		root, env = link, []string{"GOROOT=" + link}
	}

	original := filepath.Join(root, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return nil, "", err
	}
	lookUp := []byte("ptr.MethodByName(fieldName)")
	if bytes.Count(source, lookUp) != 1 {
		return nil, "", errors.New("text/template has changed in this version of Go; update cmd/site/overlay.go")
	}
	changed := filepath.Join(scratch, "exec.go")
	if err := os.WriteFile(changed, bytes.Replace(source, lookUp, []byte("(reflect.Value{})"), 1), 0o644); err != nil {
		return nil, "", err
	}

	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{original: changed}})
	if err != nil {
		return nil, "", err
	}
	path := filepath.Join(scratch, "overlay.json")
	return env, "-overlay=" + path, os.WriteFile(path, overlay, 0o644)
}
