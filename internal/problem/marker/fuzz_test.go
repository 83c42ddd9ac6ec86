package marker

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/builtin"
)

// FuzzMarkers holds that in each language only markers are cut from the lines, none is left, and a region lies in the file.
func FuzzMarkers(f *testing.F) {
	f.Add("//pulgo:region a\nx = R\"(\n//pulgo:end)\"; // pulgo:frame x\n//pulgo:end\n//pulgo:submitted AC 12ms\n")
	f.Add("#pulgo:expect WA\nf'{x:#x}' # pulgo:region 가\n'''\n#pulgo:end'''")
	f.Add("package a\n// F is.\n//\n//pulgo:complexity N\nfunc F() { _ = `${/a/}` }")
	f.Fuzz(func(t *testing.T, saved string) {
		for _, entry := range builtin.Languages.Entries() {
			language, name := builtin.Languages.For(entry), files.Path("a"+entry.Extensions[0])
			source := &files.File{Content: files.Unsaved(name, saved)}
			m, typed := Read(source, language), strings.Split(lang.TextOf(source.Content), "\n")
			for i, line := range m.Lines {
				cut, isKept := strings.CutPrefix(typed[i], line)
				if !isKept || cut != "" && !form.MatchString(strings.TrimLeft(cut, " \t")) {
					t.Errorf("%s: line %d of %q becomes %q", name, i+1, saved, line)
				}
			}
			for region, span := range m.Regions {
				if span.First < 1 || span.Last > len(m.Lines) {
					t.Errorf("%s: %q has %s at %v", name, saved, region, span)
				}
			}
			again := Read(&files.File{Content: files.Unsaved(name, Without(source, language))}, language)
			if len(again.Hidden) > 0 {
				t.Errorf("%s: without its markers, %q has some at %v", name, saved, again.Hidden)
			}
		}
	})
}
