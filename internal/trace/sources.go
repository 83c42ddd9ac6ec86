package trace

import (
	"embed"
	"io/fs"
	"strings"

	"example.com/pulgo.git/internal/wording"
)

// WireSource is the source of package wire, for a recorder that is written in Go.
//
//go:embed wire/wire.go
var WireSource string

//go:embed trace.go marker.go wire/*.go value/*.go layout/*.go draw/*.go redraw/*.go
var sources embed.FS

// RedrawPackage is the main package among [RedrawSources].
const RedrawPackage = "./internal/trace/redraw"

// RedrawSources returns the files of a module that holds package redraw and needs no other, by their paths.
// They are pulgo's own sources, so the browser draws with the very code that the build draws with.
func RedrawSources() map[string]string {
	module := map[string]string{
		"go.mod":                      "module example.com/pulgo.git\n\ngo 1.26\n",
		"internal/wording/wording.go": wording.Source,
	}
	_ = fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, _ error) error { // they are in the binary
		if text, err := sources.ReadFile(name); err == nil && !strings.HasSuffix(name, "_test.go") {
			module["internal/trace/"+name] = string(text)
		}
		return nil
	})
	return module
}
