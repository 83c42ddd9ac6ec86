package problem

import (
	"strings"
	"testing"
)

func FuzzTable(f *testing.F) {
	f.Add("| a | result |\n|:-|-:|\n| [\"x|y\"] | `1` |\n")
	f.Add("a\tresult\n[\"\\\"\"]\t\n")
	f.Add("|\n|\n||")
	f.Fuzz(func(t *testing.T, text string) {
		p := load(t, tree{"p/main.go": "func solution(a []string) int { return 0 }", "p/samples.md": text}).Problems[0]
		for _, row := range p.Table.Rows {
			if len(row.Cells) != len(p.Table.Header) || strings.Count(row.Input, "\n") != len(row.Cells)-1 {
				t.Errorf("row %+v under the header %q", row, p.Table.Header)
			}
		}
	})
}
