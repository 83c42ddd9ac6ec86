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

// differences lists the CommonMark examples that come out otherwise on purpose,
// under the rules of the table in docs/markdown.md.
var differences = map[string][]int{
	"a star between operands multiplies": {355, 356, 370, 429},
	"bare addresses are links":           {602, 606, 608, 611, 612},
	"a path may have spaces":             {488},
	"no heading or link is empty":        {79, 484},
	"Markdown is read inside HTML":       {148, 150, 151, 155, 159, 161, 162, 164, 165, 166, 174, 177, 184, 185, 186, 189, 191},
	"HTML is balanced":                   {21, 31, 149, 160, 175, 187, 190, 344, 476, 477, 494, 614, 617, 623, 630, 631, 642, 643},
	"what is no tag of HTML is text":     {156, 157, 158, 163, 173, 180, 181, 182, 201, 491, 524, 536, 613, 615, 616, 627, 628, 629},
}

func TestCommonMark(t *testing.T) {
	dir, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yuin/goldmark").Output()
	if err != nil {
		t.Fatalf("looking for goldmark's folder: %v", err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "_test", "spec.json"))
	if err != nil {
		t.Fatal(err)
	}
	var examples []struct {
		Markdown, HTML string
		Example        int
	}
	if err := json.Unmarshal(data, &examples); err != nil || len(examples) < 600 {
		t.Fatalf("read %d examples: %v", len(examples), err)
	}
	rules := map[int]string{}
	for rule, numbers := range differences {
		for _, n := range numbers {
			rules[n] = rule
		}
	}
	for _, e := range examples {
		doc, _ := Parse(e.Markdown, diag.Pos{}, Options{Title: "제목", UnsafeHTML: true})
		got, want := essence(page(doc)), essence(e.HTML)
		if rule := rules[e.Example]; rule == "" && got != want {
			t.Errorf("example %d: %q\n got %q\nwant %q", e.Example, e.Markdown, got, want)
		} else if rule != "" && got == want {
			t.Errorf("example %d no longer differs by the rule %q", e.Example, rule)
		}
	}
}

var (
	aroundBlock = regexp.MustCompile(`\s*(</?(?:p|h|li|ul|ol|blockquote|hr|div|pre|table|tr|td)\b[^>]*>)\s*`)
)

// essence leaves out of HTML what differs in every post: kept line breaks, the
// levels and anchors of headings, added attributes, and the spelling of escapes.
func essence(markup string) string {
	var b strings.Builder
	z := html.NewTokenizer(strings.NewReader(anchors.ReplaceAllString(markup, "")))
	for z.Next() != html.ErrorToken {
		token := z.Token()
		if elementKinds[token.Data].is(headingElement) && token.Type != html.TextToken {
			token.Data, token.Attr = "h", nil
		}
		switch {
		case token.Type == html.TextToken:
			b.WriteString(token.String())
		case token.Type == html.EndTagToken:
			b.WriteString("</" + token.Data + ">")
		case token.Type != html.CommentToken && token.Data != "br":
			var attrs []string
			for _, a := range token.Attr {
				if value, err := url.PathUnescape(a.Val); err == nil {
					a.Val = value
				}
				if a.Key != "loading" && a.Key != "aria-label" && a.Key != "tabindex" && (a.Key != "alt" || a.Val != "") {
					attrs = append(attrs, fmt.Sprintf(" %s=%q", a.Key, a.Val))
				}
			}
			slices.Sort(attrs)
			b.WriteString("<" + token.Data + strings.Join(attrs, "") + ">")
		}
	}
	return strings.TrimSpace(aroundBlock.ReplaceAllString(b.String(), "$1"))
}
