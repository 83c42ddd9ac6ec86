//go:build all

package browser

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"
)

var realBlog = flag.String("blog", "", "the `folder` into which the blog of testdata/queries.tsv was imported")

// The blog is someone else's, so it is not here. docs/search.md says how to get it.
func TestReadersQueries(t *testing.T) {
	if *realBlog == "" {
		t.Skip("needs -blog")
	}
	b := blog(*realBlog)
	b.build(t)
	queries, err := os.ReadFile("testdata/queries.tsv")
	must(t, err)
	hitsBySet := map[string][]bool{}
	var sizes []int
	for line := range strings.Lines(string(queries)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), "\t")
		set, text, answers := fields[0], fields[1], fields[2:]
		t.Run(text, func(t *testing.T) {
			p := host(t, b)
			p.open("404.html")
			before := p.fetched("")
			p.search(text)
			sizes = append(sizes, p.fetched("")-before)
			first := eval[[]string](p, `$$("dialog li a").slice(0, 3).map((link) => decodeURIComponent(link.pathname))`)
			isFirst := func(end string) bool {
				return slices.ContainsFunc(first, func(address string) bool { return strings.HasSuffix(address, end) })
			}
			hitsBySet[set] = append(hitsBySet[set], slices.ContainsFunc(answers, isFirst))
		})
	}
	for set, hits := range hitsBySet {
		wantShare(t, "of set "+set+", in the first three", hits, 0.9)
	}
	t.Logf("a first query: %d bytes gzipped on average, %d at most", lo.Mean(sizes), lo.Max(sizes))
	if lo.Max(sizes) >= 250_000 {
		t.Error("want each under 250,000")
	}
}
