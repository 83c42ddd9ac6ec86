package draw

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/golang"
	"example.com/pulgo.git/internal/marker"
)

// FuzzFrameItems holds that a marker is read or refused, and never passed over.
func FuzzFrameItems(f *testing.F) {
	for _, seed := range []string{`adj as graph, u in adj, dist on adj`, `"놓기 {r}", a, (lo, hi) in a`,
		`m[f(1, 2)], p as tree from 1`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, items string) {
		text := "package main\nfunc main() {\n//pulgo:frame " + items + "\n}\n"
		if _, err := files.Decode(text); err != nil || strings.ContainsAny(items, "\r\n") {
			t.Skip() // it is not one line of text
		}
		source := filestest.Blog(t, filestest.Files{"main.go": text}).Find("main.go")
		p := &lang.Program{Language: golang.For(golang.Entry()), Main: source, Files: []*files.File{source}}
		frames := marker.Frames(p)
		_, markers, faults := p.Language.(lang.Tracer).Instrument(p, frames)
		if len(markers) != len(frames) && faults == nil {
			t.Errorf("%q gives no marker and no fault", items)
		}
	})
}
