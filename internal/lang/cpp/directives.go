package cpp

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/lang/lexer"
)

var identifier = regexp.MustCompile(`[\pL_][\pL\d_]*`)

// A directive is a line for the preprocessor.
type directive struct {
	start, end     int // offsets; the line end is between them
	name, argument string
}

// directiveLines matches a line for the preprocessor, with those that continue it.
var directiveLines = regexp.MustCompile(`(?m)^[ \t]*#(?:.*\\\n)*.*`)

// directivesIn passes over those in comments and strings.
func directivesIn(text string) (found []directive) {
	for _, at := range directiveLines.FindAllStringIndex(lexer.CPP.Masked(text), -1) {
		_, line, _ := strings.Cut(text[at[0]:at[1]], "#")
		name := identifier.FindString(line)
		_, argument, _ := strings.Cut(line, name)
		found = append(found, directive{at[0], min(at[1]+1, len(text)), name, strings.TrimSpace(argument)})
	}
	return found
}

func (d directive) word() string { return identifier.FindString(d.argument) }

func (d directive) isPragmaOnce() bool { return d.name == "pragma" && d.word() == "once" }

// hasGuard reports whether a file opens with `#ifndef X` and `#define X`, and nothing stands outside that #ifndef.
func hasGuard(text string) bool {
	all := slices.DeleteFunc(directivesIn(text), directive.isPragmaOnce)
	if len(all) < 3 || all[0].name != "ifndef" || all[1].name != "define" || all[0].word() != all[1].word() {
		return false
	}
	depth := 0
	closer := slices.IndexFunc(all, func(d directive) bool {
		depth += d.nesting()
		return depth == 0
	})
	return closer == len(all)-1 && strings.TrimSpace(lexer.CPP.Masked(text)[all[closer].end:]) == ""
}

// nesting is 1 for a directive that opens a condition, and -1 for one that closes it.
func (d directive) nesting() int {
	return map[string]int{"if": 1, "ifdef": 1, "ifndef": 1, "endif": -1}[d.name]
}

// macrosIn returns the names that a text defines.
func macrosIn(text string) []string {
	return lo.FilterMap(directivesIn(text), func(d directive, _ int) (string, bool) { return d.word(), d.name == "define" })
}
