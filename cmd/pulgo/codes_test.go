package main

import (
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "write the table in docs/diagnostics.md")

// A declaredCode is a line of a package's codes.go.
type declaredCode struct{ name, when string }

var codeDeclaration = regexp.MustCompile(`diag\.Code = "(?P<name>[^"]*)"\s*(?:// )?(?P<when>.*)`)

var declaredCodes = sync.OnceValues(func() (codes []declaredCode, err error) {
	sources := os.DirFS("../../internal")
	err = fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Base(name) != "codes.go" {
			return err
		}
		text, err := fs.ReadFile(sources, name)
		for _, match := range codeDeclaration.FindAllStringSubmatch(string(text), -1) {
			group := func(name string) string { return strings.TrimSpace(match[codeDeclaration.SubexpIndex(name)]) }
			codes = append(codes, declaredCode{group("name"), group("when")})
		}
		return err
	})
	return codes, err
})

// The table is also the record of released codes: a code that is renamed or removed shows as a change to it.
func TestDocsListEveryCode(t *testing.T) {
	const page, header = "../../docs/diagnostics.md", "| Code | When |\n|---|---|\n"
	codes, err := declaredCodes()
	if err != nil {
		t.Fatal(err)
	}
	table := ""
	seen := map[string]bool{}
	for _, code := range codes {
		if seen[code.name] || code.name == "" || code.when == "" {
			t.Errorf("the code %q is declared twice, or without its meaning", code.name)
		}
		seen[code.name] = true
		table += fmt.Sprintf("| `%s` | %s |\n", code.name, code.when)
	}
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	above, listed, _ := strings.Cut(string(text), header)
	if *update {
		if err := os.WriteFile(page, []byte(above+header+table), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(table, listed); diff != "" {
		t.Errorf("%s is out of date; run `go test ./cmd/pulgo -run EveryCode -update`:\n%s", page, diff)
	}
}
