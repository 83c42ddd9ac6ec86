package markdown

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSpansOfCodeAreInOrderAndApart(t *testing.T) {
	pieces := strings.Split("`,``,```,$,$$,\\(,\\),\n,\n,\n\n,\t,    ,> ,- ,|,|---|,[,](a),<pre>,</pre>,<!--,-->,가, ", ",")
	pieces = append(pieces, "[^1]: ", "#", "{% comment %}", "{% endcomment %}", "{% highlight go %}", "{% endhighlight %}")
	rng := rand.New(rand.NewPCG(1, 1))
	found := 0
	for range 5000 {
		var body strings.Builder
		for range rng.IntN(25) {
			body.WriteString(pieces[rng.IntN(len(pieces))])
		}
		text, done := body.String(), 0
		for _, s := range CodeIn(text) {
			if s.Start < done || s.End < s.Start || s.End > len(text) {
				t.Fatalf("%q has the spans %v", text, CodeIn(text))
			}
			done = s.End
			found++
		}
		if got := WithoutComments(text); strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Fatalf("%q has other lines than %q", got, text)
		}
	}
	if found == 0 {
		t.Error("no text has code")
	}
}
