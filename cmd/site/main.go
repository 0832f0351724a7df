// Site builds the static site and the release. build.sh runs it from the repository's root.
//
//	site build DIR      write the site
//	site release DIR    write the site's zip and the command's binaries
package main

import (
	"fmt"
	"os"
)

func main() {
	commands := map[string]func(dir string) error{"build": build, "release": release}
	if len(os.Args) != 3 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: site build|release DIR")
		os.Exit(2)
	}
	if err := commands[os.Args[1]](os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}
