package highlight

import (
	"strings"
	"testing"
)

// isColoured looks at the first line.
func isColoured(language, code string, budget *Budget) bool {
	return span.MatchString(Lines(language, code, budget)[0])
}

// commentOfSize returns Rust of so many bytes, which chroma gets through quickly.
func commentOfSize(bytes int) string {
	const line = "// a, b, c, d, \n"
	return strings.Repeat(line, bytes/len(line))
}

func TestCostlyCodeIsPlainUnlessTheLexerIsOurs(t *testing.T) {
	for name, code := range map[string]string{
		"large block":       strings.Repeat("1;\n", maxBlockBytes),
		"long line":         strings.Repeat("1;", maxLineBytes),
		"long stretch":      "1" + strings.Repeat("\n", 3000),
		"unclosed comments": "1 /**/" + strings.Repeat(" /*;\n", 2000),
		"unclosed brackets": "1 []" + strings.Repeat(" [a,\n", 2000),
	} {
		budget := new(Budget)
		if isColoured("rust", code, budget) {
			t.Errorf("%s: Rust is coloured", name)
		}
		for _, language := range ownLanguages() {
			if !isColoured(language, code, budget) {
				t.Errorf("%s: %s is plain", name, language)
			}
		}
		if *budget != (Budget{}) {
			t.Errorf("%s: %+v was spent", name, *budget)
		}
	}
}

func TestBlocksShareABudget(t *testing.T) {
	budget := new(Budget)
	for i, block := range []struct {
		language  string
		kilobytes int
		want      bool
	}{
		{"rust", 32, true},
		{"kotlin", 24, true},
		{"rust", 9, false},
		{"rust", 8, true}, // what was left plain cost nothing
		{"rust", 1, false},
		{"c++", 100, true},
	} {
		if got := isColoured(block.language, commentOfSize(block.kilobytes<<10), budget); got != block.want {
			t.Errorf("block %d: coloured is %t", i+1, got)
		}
	}
}

func TestRereadingAddsUp(t *testing.T) {
	budget := new(Budget)
	code := "1" + strings.Repeat("\n", 2000)
	for i, want := range []bool{true, true, false} {
		if got := isColoured("rust", code, budget); got != want {
			t.Errorf("block %d: coloured is %t", i+1, got)
		}
	}
}
