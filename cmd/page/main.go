//go:build js && wasm

// Command page is the web page's program.
package main

import (
	"tilemaze/game/page"
)

func main() {
	if err := page.Run(); err != nil {
		page.Fail(err)
	}
}
