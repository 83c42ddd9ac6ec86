package markdown

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
)

// A dialectCase is an entry of testdata/dialect.toml, which explains the fields.
type dialectCase struct {
	In, Out  string
	Warnings []string
	Quotes   []string
}

// dialectCases returns the cases by "group/name".
func dialectCases(t testing.TB) map[string]dialectCase {
	var groups map[string]map[string]dialectCase
	readTOML(t, "dialect.toml", &groups)
	cases := map[string]dialectCase{}
	for group, named := range groups {
		for name, c := range named {
			cases[group+"/"+name] = c
		}
	}
	return cases
}

func TestDialect(t *testing.T) {
	for name, c := range dialectCases(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			doc, faults := parse(c.In)
			if got := withoutRoutine(page(doc)); got != c.Out {
				t.Errorf("%q\n got %s\nwant %s", c.In, got, c.Out)
			}
			if faults.HasErrors() {
				t.Errorf("got the errors %v", faults.Errors())
			}
			if got := linesAndCodes(faults); !slices.Equal(got, c.Warnings) {
				t.Errorf("got the warnings %q, want %q", got, c.Warnings)
			}
			for _, typed := range c.Quotes {
				if !anyQuotes(faults, typed) {
					t.Errorf("none of %v quotes %q", faults, typed)
				}
			}
		})
	}
}

func anyQuotes(faults diag.List, typed string) bool {
	return slices.ContainsFunc(faults, func(d diag.Diagnostic) bool { return strings.Contains(d.Message.Error(), typed) })
}

var tagWithLineEnds = regexp.MustCompile(`\n*(?P<tag><[^>]*>)\n*`)

// withoutRoutine leaves out of HTML what the cases would otherwise all have to repeat.
func withoutRoutine(markup string) string {
	markup = anchors.ReplaceAllString(markup, "")
	markup = strings.ReplaceAll(markup, ` loading="lazy"`, "")
	markup = tagWithLineEnds.ReplaceAllString(markup, "${tag}")
	return strings.Trim(markup, "\n")
}
