package markdown

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// BenchmarkPost reads a post of 5 kB of prose and 90 lines of code.
func BenchmarkPost(b *testing.B) {
	const paragraph = "모든 칸에서 **너비 우선 탐색(BFS)**을 시작해 `dist` 배열을 채운다. " +
		"한 번에 $O(NM)$이 걸리고, 칸은 많아야 2,500개다.\n" +
		"가장 먼 칸까지의 거리가 답이 되므로, 큐에서 마지막으로 꺼낸 칸만 기억하면 된다. " +
		"자세한 것은 [지난 글](a.md)에 적었다.\n\n"
	prose := "## 풀이\n\n" + strings.Repeat(paragraph, 8) + "- 입력을 읽는다\n- 탐색한다\n\n"
	code := "```go\n" + strings.Repeat("\tif next := dist[y][x] + 1; next < best {\n", 45) + "```\n\n"
	body := strings.Repeat(prose+code, 2)
	b.SetBytes(int64(len(body)))
	b.ReportAllocs()
	for b.Loop() {
		parse(body)
	}
}

// repeatTo repeats a unit up to a size in bytes. Each "№" in it becomes the number of the repetition.
func repeatTo(size int, unit string) string {
	var all strings.Builder
	for i := 0; all.Len() < size; i++ {
		all.WriteString(strings.ReplaceAll(unit, "№", strconv.Itoa(i)))
	}
	return all.String()
}

var hostileUnits = []string{
	"*", "*a ", "a* ", "*a_ ", "**a*", "_", "~~a ",
	"[", "![", "](", "[a](", "[a](<", `[a](b "`, "[a](b c", "[[a]", "[a]\n", "[№]: a\n", "[a]: ",
	"[^", "[^1]", "[^№]: a\n",
	`\(`, `\(a`, "\\[\n", `\\(a\\)`, "![](a(", "![[", "%% ", "%%\n\n", `$a\le `, "![](a 'b')\n",
	"$", "$a ", "$$a\n", "$`", "`", "`a``",
	"<", "<a ", `<a b="`, `<a b="{{`, "<!--", "<script>", "<pre>\n", "</b>", "<p>", "<i>a</i>",
	"{", "{{", "{%", "{:a=", "{: .a}", "{% highlight c %}\n", "{% a %}", "{{ {%%}",
	"a>", "a@", "www.", "http://a(", "&", "&#", "\\",
	"# a\n", "a\n", "a|\n", "-|\n", "|a|b\n-|\n", "- a\n", "> a\n", "\u00a0\n", " ",
}

// BenchmarkHostile shows that time is linear: each input has about the same MB/s at both sizes.
func BenchmarkHostile(b *testing.B) {
	const closers = "a]) -->%}\n\n[a]: b\n[^1]: c"
	for _, unit := range hostileUnits {
		for _, size := range []int{50_000, 500_000} {
			body := repeatTo(size, unit) + closers
			b.Run(fmt.Sprintf("%q/%d", unit, size), func(b *testing.B) {
				b.SetBytes(int64(size))
				for b.Loop() {
					parse(body)
				}
			})
		}
	}
}

// BenchmarkGoldmarkExtensions shows why tables and footnotes are our own: on these
// inputs, the time of goldmark's grows with the square of the size.
// goldmark only builds its tree here, while ours renders as well.
func BenchmarkGoldmarkExtensions(b *testing.B) {
	inputs := []struct {
		name  string
		sizes []int
		body  func(size int) string
	}{
		{"footnotes", []int{50_000, 200_000}, func(size int) string {
			return repeatTo(size, "[^№]\n\n[^№]: a\n\n")
		}},
		{"escaped-pipes", []int{50_000, 200_000}, func(size int) string {
			return "|a|\n|-|\n" + repeatTo(size, "|`\\|`|\n")
		}},
		// Larger sizes would take gigabytes of memory. Ours refuses the second, at maxGrowth.
		{"short-rows", []int{3_000, 12_000}, func(size int) string {
			return repeatTo(size/3, "|a") + "\n" + repeatTo(size/3, "|-") + "\n" + repeatTo(size/3, "a\n")
		}},
	}
	theirs := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Footnote)).Parser()
	for _, input := range inputs {
		for _, size := range input.sizes {
			body := input.body(size)
			b.Run(fmt.Sprintf("%s/%d/goldmark", input.name, size), func(b *testing.B) {
				for b.Loop() {
					theirs.Parse(text.NewReader([]byte(body)))
				}
			})
			b.Run(fmt.Sprintf("%s/%d/ours", input.name, size), func(b *testing.B) {
				for b.Loop() {
					parse(body)
				}
			})
		}
	}
}
