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
	pieces := []string{
		"\n", "\n", "\n", "\n\n", " ", "    ", "\t", "> ", "- ", "0. ", "# ", "가", "a", "\u00a0",
		"*", "**", "_", "~~", "`", "```\n", "$", "$$", "\\",
		"[", "![", "]", "](a)", "](solutions/a)", "](javascript:a)", "[^1]", "[^1]: ", "[a]: b", "[x] ", "[!TIP]",
		"|", "\n-|-\n", "\n===\n", "https://a.b", "<!--", "-->",
		"{: .a #b}", "{% raw %}", "\n{% highlight c %}\n", "{% endhighlight %}", "<a href=a onclick=a>",
	}
	const names = "a b p div h2 ul li dl dd table tr td caption col details summary pre video ruby rt br script iframe"
	for name := range strings.FieldsSeq(names) {
		pieces = append(pieces, "<"+name+">", "</"+name+">")
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var body strings.Builder
		for range random.IntN(30) {
			body.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkPromises(t, body.String())
		if t.Failed() {
			return
		}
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
	Parse(body, diag.Pos{}, Options{UnsafeHTML: true}) // with unsafe HTML, it only must not panic
	doc, _ := parse(body)
	markup := page(doc)
	var spelt []string
	for _, token := range tokens(markup) {
		switch token.Type {
		case html.EndTagToken:
			spelt = append(spelt, "/"+token.Data)
		case html.StartTagToken:
			spelt = append(spelt, token.Data)
			if mayRunScript(token) {
				t.Errorf("%q lets %s through", body, token)
			}
		}
	}
	if built := builtTags(t, markup); !slices.Equal(spelt, built) {
		t.Errorf("%q gives %q\nwhose tags are %v\nbut which builds %v", body, markup, spelt, built)
	}
}

func tokens(markup string) []html.Token {
	var all []html.Token
	tokenizer := html.NewTokenizer(strings.NewReader(markup))
	for tokenizer.Next() != html.ErrorToken {
		all = append(all, tokenizer.Token())
	}
	return all
}

func mayRunScript(token html.Token) bool {
	switch token.Data {
	case "script", "style", "svg", "object", "embed", "form":
		return true
	}
	return slices.ContainsFunc(token.Attr, isScriptAttribute)
}

func isScriptAttribute(a html.Attribute) bool {
	if a.Key != "href" && a.Key != "src" {
		return strings.HasPrefix(a.Key, "on")
	}
	address := strings.NewReplacer("\t", "", "\n", "").Replace(a.Val) // as a browser does
	address = strings.ToLower(strings.TrimSpace(address))
	return strings.HasPrefix(address, "javascript:")
}

// builtTags returns the names of the opening and closing tags of the tree that a browser builds.
func builtTags(t *testing.T, markup string) []string {
	div := &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div}
	nodes, err := html.ParseFragment(strings.NewReader(markup), div)
	if err != nil {
		t.Skip("too deep for x/net/html:", err)
	}
	var tags []string
	for _, n := range nodes {
		tags = appendTags(tags, n)
	}
	return tags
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
