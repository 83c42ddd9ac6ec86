package markdown

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

type dialectCase struct {
	In, Out  string
	Warnings []string
}

func dialectCases(t testing.TB) map[string]dialectCase {
	data, err := os.ReadFile("testdata/dialect.toml")
	if err != nil {
		t.Fatal(err)
	}
	var groups map[string]map[string]dialectCase
	if err := toml.Unmarshal(data, &groups); err != nil {
		t.Fatal(err)
	}
	cases := map[string]dialectCase{}
	for group, named := range groups {
		for name, c := range named {
			cases[group+"/"+name] = c
		}
	}
	return cases
}

func TestDialect(t *testing.T) {
	layout := regexp.MustCompile(`\n*(<[^>]*>)\n*`)
	for name, c := range dialectCases(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			doc, ds := parse(c.In)
			got := strings.ReplaceAll(anchors.ReplaceAllString(page(doc), ""), ` loading="lazy"`, "")
			if got = strings.Trim(layout.ReplaceAllString(got, "$1"), "\n"); got != c.Out {
				t.Errorf("%q\n got %s\nwant %s", c.In, got, c.Out)
			}
			if len(ds) != len(c.Warnings) || ds.HasErrors() {
				t.Fatalf("got %v, want the warnings %q", ds, c.Warnings)
			}
			for i, d := range ds {
				if got := fmt.Sprintf("%d: %s", d.Line, d.Message); !strings.HasPrefix(got, c.Warnings[i]) {
					t.Errorf("got the warning %q, want %q", got, c.Warnings[i])
				}
			}
		})
	}
}
