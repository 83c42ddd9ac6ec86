package main

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/files/filestest"
)

// stalePost returns a post with a quotation and an output, which the program of [staleBlog] makes true for 2.
// Its last line has no end.
func stalePost(number int) string {
	return fmt.Sprintf("답은  [%d](/solutions/a/samples/1.in \"output\")이고  \n\n"+
		"```go from=/solutions/a/main.go\nfunc main() { // 한글\n\tfmt.Println(%[1]d)\n```", number)
}

func staleBlog(t *testing.T) string {
	return filestest.Blog(t, filestest.Files{
		"solutions/a/main.go":      "package main\n\nimport \"fmt\"\n\nfunc main() { // 한글\n\tfmt.Println(2)\n}\n",
		"solutions/a/samples/1.in": "1\n",
	}).Disk()
}

func TestSyncKeepsTheRestOfAPostsBytes(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	dir := staleBlog(t)
	for name, saved := range map[string]func(string) string{
		"CRLF":       func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"mixed ends": func(text string) string { return strings.Replace(text, "\n", "\r\n", 3) },
		"NFD":        norm.NFD.String,
		"BOM":        func(text string) string { return "\ufeff" + text },
		"CP949":      func(text string) string { return inCP949(t, text) },
		"UTF-16": func(text string) string {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return wide
		},
	} {
		filestest.Write(t, dir, filestest.Files{"content/a.md": saved(stalePost(1))})
		succeed(t, commandIn(t, dir, "pulgo", "sync"))
		if got, want := filestest.Read(t, dir+"/content")["a.md"], saved(stalePost(2)); got != want {
			t.Errorf("%s: the post is\n%q, want\n%q", name, got, want)
		}
	}
}
