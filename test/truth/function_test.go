package truth

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A function is the blog's one solution for Programmers. It returns n*factor + len(s).
type function struct {
	language *language // nil if the blog has none
	factor   int
	n        int    // in the second sample; in the first it is 0, so that every factor passes
	s        string // in both
}

const rightFactor = 2

// writeFunction changes the code or the samples. With a wrong factor, a page can't pass by showing the answers.
func (a *author) writeFunction() {
	f := &a.function
	if f.language == nil || a.IntN(2) == 0 {
		f.n, f.s = 1+a.IntN(999), a.newWord()
	}
	if f.language == nil {
		f.language = pick(a, a.languages...)
	}
	f.factor = rightFactor + a.IntN(4)
	code := fmt.Sprintf(f.language.function, f.factor)
	if f.factor != rightFactor {
		code = f.language.comment + "pulgo:expect WA\n" + code
	}
	const dir = "solutions/programmers/2000/"
	row := func(n int) string { return fmt.Sprintf("| %d | %q | %d |\n", n, f.s, n*rightFactor+len(f.s)) }
	a.files[dir+"Solution."+f.language.key] = code
	a.files[dir+"samples.md"] = "| n | s | result |\n|---|---|---|\n" + row(0) + row(f.n)
	a.files["content/programmers.md"] = "---\n" + titleAndDate + "---\n\n[함수](/" + dir + ")\n"
	a.log("write a function in %s: factor %d, n %d", f.language.key, f.factor, f.n)
}

// checkCalls checks the table of calls in a figure.
func (c *checker) checkCalls(page string, figure *html.Node) {
	f := c.blog.function
	var shown, want []string
	for _, cell := range find(figure, "td") {
		values := find(cell, "code")
		if values != nil {
			shown = append(shown, values[0].FirstChild.Data) // a second one is the answer
		}
		for _, badge := range find(cell, ".pulgo-verdict") {
			shown = append(shown, attribute(badge, "data-verdict"))
		}
	}
	for _, n := range []int{0, f.n} {
		verdict := "AC"
		if n*f.factor != n*rightFactor {
			verdict = "WA"
		}
		want = append(want, fmt.Sprint(n), `"`+f.s+`"`, fmt.Sprint(n*f.factor+len(f.s)), verdict)
	}
	if slices.Contains(want, "WA") {
		c.seen.calls.Add(1)
	}
	if !slices.Equal(shown, want) {
		c.Errorf("false return: %s shows %s, and the calls are %s", page, strings.Join(shown, " "), strings.Join(want, " "))
	}
}
