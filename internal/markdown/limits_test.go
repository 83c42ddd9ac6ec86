package markdown

import (
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	repeat := strings.Repeat
	for name, c := range map[string]struct {
		within, past, message string
		line                  int
	}{
		"size":        {"가", repeat("a", MaxSize+1), "longer than 5 MB", 1},
		"quotes":      {repeat(">", 100) + "가", "가\n\n" + repeat(">", 101) + "가", "lists and quotes nest", 3},
		"lists":       {repeat("- ", 100) + "가", "가\n\n" + repeat("- ", 101) + "가", "lists and quotes nest", 3},
		"tags":        {repeat("<div>\n", 100), repeat("<div>\n", 200), "HTML tags nest", 101},
		"emphasis":    {repeat("**", 100) + "가" + repeat("**", 100), "\n" + repeat("**", 101) + "가" + repeat("**", 101), "emphasis nest", 2},
		"definitions": {"[a]\n\n[a]: " + repeat("a", 9999), repeat("[a] ", 999) + "\n\n[a]: " + repeat("a", 9999), "grows too large", 1},
	} {
		if doc, ds := parse(c.within); len(ds) > 0 || len(doc.Parts) == 0 {
			t.Errorf("%s: within the limit, got %v", name, ds)
		}
		doc, ds := parse(c.past)
		if len(ds) != 1 || !ds.HasErrors() || ds[0].Line != c.line || !strings.Contains(ds[0].Message, c.message) || len(doc.Parts) > 0 {
			t.Errorf("%s: past the limit, got %v", name, ds)
		}
	}
}
