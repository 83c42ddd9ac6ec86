package samples

import (
	"fmt"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
)

var start = diag.Pos{File: "samples.md", Line: 1}

// spell gives a set in one line: "a b result / 1 2 3", or "in>out", or its first fault.
func spell(set Set) string {
	if set.Faults != nil {
		return set.Faults[0].Error()
	}
	var parts []string
	if set.Table != nil {
		parts = append(parts, strings.Join(set.Table.Header, " "))
		for _, row := range set.Table.Rows {
			parts = append(parts, strings.Join(textsOf(row), " "))
		}
	}
	for _, pair := range set.Pairs {
		parts = append(parts, fmt.Sprintf("%q>%q", pair.Input, pair.Output))
	}
	return strings.Join(parts, " / ")
}

var pasted = map[string]string{
	"| a | result |\n|:-|-:|\n| [\"x|y\"] | `1` |\n\n설명":                         `a result / ["x|y"] 1`,
	"a\tresult\n[1,\u00a02]\t3\n":                                                "a result / [1, 2] 3",
	"a|result\n-|-\n1|2\n\na|result\n-|-\n3|4":                                   "a result / 1 2 / 3 4",
	"n\t5\t6\narr\t[1]\t[2]\nresult\t7\t8":                                       "n arr result / 5 [1] 7 / 6 [2] 8",
	"매개변수|값\n-|-\nn|5\n출력|7\n\n매개변수|값\n-|-\nn|6\n출력|8":                           "n 출력 / 5 7 / 6 8",
	"| | 예제 1 | 예제 2 |\n|-|-|-|\n| n | 5 | 6 |\n| return | 7 | 8 |":              "n return / 5 7 / 6 8",
	"Example 1:\n\nInput: s = \"a, b = c\", k = 2\nOutput: [1]\nExplanation: no": `s k result / "a, b = c" 2 [1]`,
	"**Input:** grid = [\n  [1],\n  [2]\n]\n**Output:** `2`":                     "grid result / [[1],[2]] 2",
	"Input: a = \n[1]\nb = 2\nOutput:\n3":                                        "a b result / [1] 2 3",
	"<strong>Input:</strong> s = &quot;&lt;&quot;\n<strong>Output:</strong> 1":   `s result / "<" 1`,
	"Input: nums = [1,1,2]\nOutput: 2, nums = [1,2,_]":                           "nums result / [1,1,2] [1,2]",
	"입력 #1\n\n4 5\n\n출력 #1\n\n a\nb\n\n입출력 예 설명\n말":                              `"4 5\n">" a\nb\n"`,
	"예제 입력 1 복사\n```\n1\n```\n말\n예제 출력 1\n```text\n2\n```\n":                     `"1\n">"2\n"`,

	// The skeleton's empty table gives way to what is pasted beside it.
	"글\n\n| n | result |\n|---|---|\na\tb\treturn\n1\t2\t3":                   "a b return / 1 2 3",
	"| n | result |\n|---|---|\n\n| a | b | return |\n|-|-|-|\n| 1 | 2 | 3 |": "a b return / 1 2 3",
	"| n | result |\n|---|---|\n| a | return |\n|-|-|\n| 1 | 3 |":             "a return / 1 3",
	"a\treturn\n1\t3\n\n| n | result |\n|---|---|\n":                          "a return / 1 3",
	"| n | result |\n|---|---|\n입출력 예\na\treturn\n1\t3\n입출력 예 설명\n입출력 예 #1":   "a return / 1 3",
	"| n | result |\n|---|---|\nInput: a = 1\nOutput: 3":                      "a result / 1 3",
	"글\n\n| n | result |\n|---|---|\n":                                        "n result",

	"Input: a = 1\nInput: a = 2\nOutput: 3":                   "samples.md:1: this input has no `Output:` line",
	"Input: a = 1\nOutput: 1\nInput: a = 2, b = 3\nOutput: 3": "samples.md:3: this example has 2 arguments",
	"입력 #1\n1\n출력 #1\n2\n입력 #2\n3":                            "samples.md:5: this input has no output",
	"n|5\n출력|7\nm|6\n출력|8":                                    "samples.md:3: this table has other rows",
	"그냥 글":                                                    "samples.md:1: no table here",
}

func TestRead(t *testing.T) {
	for text, want := range pasted {
		set := Read(text, start)
		if got := spell(set); got != want && (set.Faults == nil || !strings.HasPrefix(got, want)) {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

const table = "<table><thead><tr><th>s</th><th>result</th></tr></thead>" +
	"<tr><td><code>&quot;a&lt;&quot;</code></td><td>1</td></tr></table>"

var statements = map[string]string{
	"<table><tr><td>말</td></tr></table><h5>입출력 예</h5>" + table + "<hr>" + table:              `s result / "a<" 1`,
	"<p><strong>[입출력 예]</strong></p>" + table + "<table><tr><td>말</td></tr></table>":         `s result / "a<" 1`,
	"<h5>입출력 예 설명</h5>" + table:                                                              "",
	"<h5>예시</h5>" + table:                                                                    "",
	"<h5>입출력 예</h5><p>입력 #1</p><pre><code>1\n</code></pre><p>출력 #1</p><pre>2\n</pre>":        `"1\n">"2\n"`,
	"<h5>출력 예시</h5><div><pre><code>!\n</code></pre></div>":                                   `"">"!\n"`,
	"<h3>입출력 예제</h3><h4>예제1</h4><ul><li><p>입력: [<br>\n1]</p></li><li><p>출력: 2</p></li></ul>": "input result / [1] 2",
}

func TestReadHTML(t *testing.T) {
	for text, want := range statements {
		if got := spell(ReadHTML(text, start)); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
	mangled := ReadHTML("<h5>입출력 예</h5>\n"+strings.Replace(table, ">1<", ">10<sup>9</sup><", 1), start).Table.Rows[0]
	if value, err := mangled.Cells[1].JSON("int"); err == nil || mangled.At.Line != 2 {
		t.Errorf("10⁹ in line %d reads as %s", mangled.At.Line, value)
	}
}

func TestColumns(t *testing.T) {
	for _, c := range []struct{ header, params, want string }{
		{"a b result", "x y", "[0 1 2]"},
		{"b a result", "a b", "[1 0 2]"},
		{"result b a", "a b", "[2 1 0]"},
		{"크기(b) 도시(a) 실행시간", "a b", "[1 0 2]"},
		{"예제 s answer 설명", "s", "[1 2]"},
		{"번호 result", "id", "[0 1]"},
		{"a b c", "b c", "[0 1 2]"},
		{"a b result", "a", "[]"},
	} {
		table := &Table{Header: strings.Fields(c.header)}
		if got := fmt.Sprint(table.ColumnsFor(strings.Fields(c.params))); got != c.want {
			t.Errorf("%s for (%s): got %s, want %s", c.header, c.params, got, c.want)
		}
	}
}

func TestCells(t *testing.T) {
	const refused = ""
	for _, c := range []struct{ text, typeName, want string }{
		{"150,000", "int", "150000"},
		{"-1,234.5", "any", "-1234.5"},
		{"150,000", "string", `"150,000"`},
		{"shake hands", "any", `"shake hands"`},
		{"1", "string", `"1"`},
		{"a", "byte", `"a"`},
		{"True", "bool", "true"},
		{"['a', \"b\", “c”]", "[]string", `["a", "b", "c"]`},
		{"[[Jeju], [New York]]", "any", `[["Jeju"], ["New York"]]`},
		{"[1,null,2]", "*TreeNode", "[1,null,2]"},

		{"1,2,3", "any", refused},
		{"1 2", "any", refused},
		{"010", "any", refused},
		{"10^9", "any", refused},
		{"15,00", "int", refused},
		{"1,000", "[]int", refused},
		{"[150,000]", "[]int", refused},
		{"[150,000]", "any", refused},
		{"[1, a]", "any", refused},
		{"[a, ...]", "[]string", refused},
		{"[1, 2", "any", refused},
		{"[1]", "string", refused},
		{"", "string", refused},
		{"3000000000", "int32", refused},
	} {
		if got, err := (Cell{Text: c.text}).JSON(c.typeName); got != c.want || (err != nil) != (c.want == refused) {
			t.Errorf("%s as %s: got %s, %v; want %s", c.text, c.typeName, got, err, c.want)
		}
	}
}

func TestAWordMakesItsColumnText(t *testing.T) {
	table := Read("s|n|result\nabc|1|1\n123|2|\"x\"", start).Table
	if got := table.TypeIn(0, "any") + " " + table.TypeIn(1, "any") + " " + table.TypeIn(2, "any"); got != "string any any" {
		t.Errorf("got %s", got)
	}
}

func FuzzRead(f *testing.F) {
	for _, seeds := range []map[string]string{pasted, statements} {
		for text := range seeds {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, set := range []Set{Read(text, start), ReadHTML(text, start), InPost(text)} {
			if set.Table == nil {
				continue
			}
			set.Table.ColumnsFor(set.Table.Params())
			for _, row := range set.Table.Rows {
				if len(row.Cells) != len(set.Table.Header) {
					t.Fatalf("row %+v under the header %q", row, set.Table.Header)
				}
				for _, typeName := range []string{"any", "string", "[]string", "[]int"} {
					if value, err := row.Cells[0].JSON(typeName); err == nil && Fits(value, typeName) != nil {
						t.Errorf("%q as %s is %q", row.Cells[0].Text, typeName, value)
					}
				}
			}
		}
	})
}
