package markdown

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/diag"
)

// A specExample is an example of the CommonMark specification.
type specExample struct {
	Number   int `json:"example"`
	Markdown string
	HTML     string
}

// specExamples reads the examples from the copy that comes with goldmark.
func specExamples(t *testing.T) []specExample {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	if err != nil {
		t.Fatalf("looking for goldmark's folder: %v", err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "_test", "spec.json"))
	if err != nil {
		t.Fatal(err)
	}
	var examples []specExample
	if err := json.Unmarshal(data, &examples); err != nil {
		t.Fatal(err)
	}
	if len(examples) < 600 {
		t.Fatalf("read only %d examples", len(examples))
	}
	return examples
}

// A difference is an example that comes out otherwise than CommonMark says.
type difference struct{ rule, html string }

// differences reads testdata/commonmark.toml, and returns its entries by the number of their example.
func differences(t *testing.T) map[int]difference {
	var byRule map[string]map[int]string
	readTOML(t, "commonmark.toml", &byRule)
	all := map[int]difference{}
	for rule, examples := range byRule {
		for number, markup := range examples {
			all[number] = difference{rule: rule, html: markup}
		}
	}
	return all
}

func TestCommonMark(t *testing.T) {
	unchecked := differences(t)
	for _, e := range specExamples(t) {
		doc, _ := Parse(e.Markdown, diag.Pos{}, Options{Title: "제목", UnsafeHTML: true})
		got := page(doc)
		agrees := essence(got) == essence(e.HTML)
		d, listed := unchecked[e.Number]
		delete(unchecked, e.Number)
		switch {
		case !listed && !agrees:
			t.Errorf("example %d: %q\n got %q\nwant %q", e.Number, e.Markdown, essence(got), essence(e.HTML))
		case listed && agrees:
			t.Errorf("example %d no longer differs by the rule %q", e.Number, d.rule)
		case listed && got != d.html:
			t.Errorf("example %d (%s): %q\n got %q\nwant %q", e.Number, d.rule, e.Markdown, got, d.html)
		}
	}
	for number := range unchecked {
		t.Errorf("example %d is listed, but CommonMark has no such example", number)
	}
}

var blockTagWithSpace = regexp.MustCompile(`\s*(?P<tag></?(?:p|h|li|ul|ol|blockquote|hr|div|pre|table|tr|td)\b[^>]*>)\s*`)

// essence leaves out of HTML what differs in every post: kept line breaks, the
// levels and anchors of headings, added attributes, and the spelling of escapes.
func essence(markup string) string {
	var b strings.Builder
	for _, token := range tokens(anchors.ReplaceAllString(markup, "")) {
		b.WriteString(tokenEssence(token))
	}
	return strings.TrimSpace(blockTagWithSpace.ReplaceAllString(b.String(), "${tag}"))
}

func tokenEssence(token html.Token) string {
	switch token.Type {
	case html.TextToken:
		return token.String()
	case html.CommentToken:
		return ""
	}
	if elementKinds[token.Data].is(headingElement) {
		token.Data = "h"
		token.Attr = nil
	}
	switch {
	case token.Type == html.EndTagToken:
		return "</" + token.Data + ">"
	case token.Data == "br":
		return ""
	}
	return "<" + token.Data + attributesEssence(token.Attr) + ">"
}

func attributesEssence(attrs []html.Attribute) string {
	var kept []string
	for _, a := range attrs {
		if isAddedAttribute(a) {
			continue
		}
		if unescaped, err := url.PathUnescape(a.Val); err == nil {
			a.Val = unescaped
		}
		kept = append(kept, fmt.Sprintf(" %s=%q", a.Key, a.Val))
	}
	slices.Sort(kept)
	return strings.Join(kept, "")
}

func isAddedAttribute(a html.Attribute) bool {
	switch a.Key {
	case "loading", "aria-label", "tabindex":
		return true
	case "alt":
		return a.Val == ""
	}
	return false
}
