package markdown

import (
	"fmt"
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

// BenchmarkPost reads a post of 5 kB of prose and 90 lines of code.
func BenchmarkPost(b *testing.B) {
	prose := "## 풀이\n\n" + strings.Repeat("모든 칸에서 **너비 우선 탐색(BFS)**을 시작해 `dist` 배열을 채운다. 한 번에 $O(NM)$이 걸리고, 칸은 많아야 2,500개다.\n"+
		"가장 먼 칸까지의 거리가 답이 되므로, 큐에서 마지막으로 꺼낸 칸만 기억하면 된다. 자세한 것은 [지난 글](a.md)에 적었다.\n\n", 8) + "- 입력을 읽는다\n- 탐색한다\n\n"
	body := strings.Repeat(prose+"```go\n"+strings.Repeat("\tif next := dist[y][x] + 1; next < best {\n", 45)+"```\n\n", 2)
	b.SetBytes(int64(len(body)))
	b.ReportAllocs()
	for b.Loop() {
		parse(body)
	}
}

// BenchmarkHostile shows that time is linear: each input has about the same MB/s at both sizes.
func BenchmarkHostile(b *testing.B) {
	for _, unit := range []string{"*", "*a ", "a* ", "*a_ ", "**a*", "_", "~~a ", "[", "![", "](", "[a](", "[a](<", `[a](b "`, "[a](b c", "[[a]", "[a]\n", "[^", "[^1]", "[^#]: a\n",
		"[#]: a\n", "[a]: ", "$", "$a ", "$$a\n", "$`", "`", "`a``", "<", "<a ", `<a b="`, `<a b="{{`, "<!--", "<script>", "<pre>\n", "</b>", "<p>", "<i>a</i>", "{", "{{", "{%", "{:a=", "{: .a}",
		"{% highlight c %}\n", "{% a %}", "{{ {%%}", "a>", "a@", "www.", "http://a(", "&", "&#", "\\", "# a\n", "a\n", "a|\n", "-|\n", "|a|b\n-|\n", "- a\n", "> a\n", "\u00a0\n", " "} {
		for _, size := range []int{50_000, 500_000} {
			var body strings.Builder
			for i := 0; body.Len() < size; i++ {
				body.WriteString(strings.ReplaceAll(unit, "#]", fmt.Sprint(i, "]")))
			}
			body.WriteString("a]) -->%}\n\n[a]: b\n[^1]: c")
			b.Run(fmt.Sprintf("%q/%d", unit, size), func(b *testing.B) {
				b.SetBytes(int64(size))
				for b.Loop() {
					parse(body.String())
				}
			})
		}
	}
}
