package markdown

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/pulgo.git/internal/diag"
)

func FuzzParse(f *testing.F) {
	cases := dialectCases(f)
	for _, name := range slices.Sorted(maps.Keys(cases)) {
		f.Add(cases[name].In)
	}
	f.Fuzz(func(t *testing.T, body string) {
		if utf8.ValidString(body) && !strings.Contains(body, "\r") {
			checkPromises(t, body)
		}
	})
}

// TestRandomPosts mixes whole pieces of syntax, which a fuzzer seldom spells.
func TestRandomPosts(t *testing.T) {
	pieces := []string{"\n", "\n", "\n", "\n\n", " ", "    ", "\t", "> ", "- ", "0. ", "# ", "가", "a", "\u00a0", "*", "**", "_", "~~", "`", "```\n",
		"$", "$$", "\\", "[", "![", "]", "](a)", "](solutions/a)", "](javascript:a)", "[^1]", "[^1]: ", "[a]: b", "[x] ", "[!TIP]", "|", "\n-|-\n", "\n===\n",
		"https://a.b", "<!--", "-->", "{: .a #b}", "{% raw %}", "\n{% highlight c %}\n", "{% endhighlight %}", "<a href=a onclick=a>"}
	for name := range strings.FieldsSeq("a b p div h2 ul li dl dd table tr td caption col details summary pre video ruby rt br script iframe") {
		pieces = append(pieces, "<"+name+">", "</"+name+">")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := 0; i < 5000 && !t.Failed(); i++ {
		var body strings.Builder
		for range random.IntN(30) {
			body.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkPromises(t, body.String())
	}
}

// checkPromises checks that a body's HTML has no script, and that a browser
// builds from it the very elements that its tags spell, so none leaks out.
func checkPromises(t *testing.T, body string) {
	defer func() {
		if r := recover(); r != nil {
			t.Fatalf("%q: panic: %v", body, r)
		}
	}()
	Parse(body, diag.Pos{}, Options{UnsafeHTML: true})
	doc, _ := parse(body)
	markup := page(doc)
	var spelt, built []string
	for z := html.NewTokenizer(strings.NewReader(markup)); z.Next() != html.ErrorToken; {
		switch token := z.Token(); token.Type {
		case html.EndTagToken:
			spelt = append(spelt, "/"+token.Data)
		case html.StartTagToken:
			spelt = append(spelt, token.Data)
			if mayRunScript(token) {
				t.Errorf("%q lets %s through", body, token)
			}
		}
	}
	nodes, err := html.ParseFragment(strings.NewReader(markup), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
	if err != nil {
		t.Skip("too deep for x/net/html:", err)
	}
	for _, n := range nodes {
		built = appendTags(built, n)
	}
	if !slices.Equal(spelt, built) {
		t.Errorf("%q gives %q\nwhose tags are %v\nbut which builds %v", body, markup, spelt, built)
	}
}

func mayRunScript(token html.Token) bool {
	return slices.Contains([]string{"script", "style", "svg", "object", "embed", "form"}, token.Data) ||
		slices.ContainsFunc(token.Attr, func(a html.Attribute) bool {
			address := strings.ToLower(strings.Join(strings.FieldsFunc(a.Val, func(r rune) bool { return r == '\t' || r == '\n' }), ""))
			return strings.HasPrefix(a.Key, "on") || (a.Key == "href" || a.Key == "src") && strings.HasPrefix(strings.TrimSpace(address), "javascript:")
		})
}

func appendTags(tags []string, n *html.Node) []string {
	if n.Type != html.ElementNode {
		return tags
	}
	tags = append(tags, n.Data)
	for child := range n.ChildNodes() {
		tags = appendTags(tags, child)
	}
	if !elementKinds[n.Data].is(voidElement) {
		tags = append(tags, "/"+n.Data)
	}
	return tags
}
