package markdown

import (
	"slices"
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	repeat := strings.Repeat
	bold := func(depth int) string { return repeat("**", depth) + "가" + repeat("**", depth) }
	definition := "\n\n[a]: " + repeat("a", 9999)
	wideHeader := repeat("|a", 1000) + "\n" + repeat("|-", 1000) + "\n"
	deepList := repeat("- ", 100) + "가\n"
	for _, c := range []struct{ name, within, past, fault string }{
		{"size", "가", repeat("a", MaxSize+1), "1: post-too-large"},
		{"quotes", repeat(">", 100) + "가", "가\n\n" + repeat(">", 101) + "가", "3: nested-too-deep"},
		{"lists", deepList, "가\n\n- " + deepList, "3: nested-too-deep"},
		{"tags", repeat("<div>\n", 100), repeat("<div>\n", 200), "101: nested-too-deep"},
		{"emphasis", bold(100), "\n" + bold(101), "2: nested-too-deep"},
		{"definitions", "[a]" + definition, repeat("[a] ", 999) + definition, "1: post-too-large"},
		{"missing cells", wideHeader + "a\n", wideHeader + repeat("a\n", 1000), "586: post-too-large"},
	} {
		t.Run(c.name, func(t *testing.T) {
			doc, faults := parse(c.within)
			if len(faults) > 0 || len(doc.Parts) == 0 {
				t.Errorf("within the limit, got %d parts and %v", len(doc.Parts), faults)
			}
			doc, faults = parse(c.past)
			if got := linesAndCodes(faults); !slices.Equal(got, []string{c.fault}) {
				t.Errorf("past the limit, got %q, want %q", got, c.fault)
			}
			if !faults.HasErrors() || len(doc.Parts) > 0 {
				t.Errorf("past the limit, got %d parts and %v, want none and an error", len(doc.Parts), faults)
			}
		})
	}
}
