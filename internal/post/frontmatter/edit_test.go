package frontmatter

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
)

func TestAnEditLeavesTheOtherLinesAsTyped(t *testing.T) {
	front := YAML("Tags:\n  - a\n\n  - b\n# 메모\ntitle:  [1] 뱀\nslug: a\n")
	front.Remove("tags")
	front.SetText("slug", "true")
	front.SetList("categories", []string{"a, b", " "})
	if want := YAML("# 메모\ntitle:  [1] 뱀\nslug: \"true\"\ncategories: ['a, b']\n"); front != want {
		t.Errorf("got %q, want %q", front, want)
	}
}

func FuzzWhatIsSetIsReadBack(f *testing.F) {
	for _, text := range []string{
		"뱀", "[BOJ] 1000: A+B #1", `"a" 'b'`, "'뱀'을 풀다", `a\times b`, "😀 정렬", "null", "010", "| a", "- a", "a\nb", "#BFS", "*a",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		isUnprintable := func(r rune) bool { return r != '\n' && !unicode.IsPrint(r) }
		want := plain.OneLine(norm.NFC.String(text))
		if want == "" || !utf8.ValidString(text) || strings.ContainsFunc(text, isUnprintable) {
			return
		}
		var typed YAML
		typed.SetText("title", text)
		typed.SetText("slug", text)
		typed.SetList("tags", []string{text})
		front := Read(files.Unsaved("a.md", ""), "---\n"+string(typed)+"---\n")
		got := append(front.Texts("tags"), front.Text("title"), front.Text("slug"))
		if !slices.Equal(got, []string{want, want, want}) || front.Faults != nil {
			t.Errorf("%s is read as %q, with %v", typed, got, front.Faults)
		}
	})
}
