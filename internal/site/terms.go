package site

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"unicode"
)

// A taxonomy is a way to file posts under names: by tag, or by category.
type taxonomy struct {
	folder string
	names  func(*entry) []string
	terms  func(*Post) *[]*Term // the field of the post's view that gets its terms
}

var (
	tagsOf = taxonomy{
		folder: "tags",
		names:  func(e *entry) []string { return e.Tags },
		terms:  func(p *Post) *[]*Term { return &p.Tags },
	}
	categoriesOf = taxonomy{
		folder: "categories",
		names:  func(e *entry) []string { return e.Categories },
		terms:  func(p *Post) *[]*Term { return &p.Categories },
	}
)

// gatherTerms returns a taxonomy's terms, the most used first, and gives each post
// its own. Names with the same slug are one term, spelt as its oldest post has it.
func gatherTerms(timeline []*entry, addresses addresses, by taxonomy) []*Term {
	bySlug := map[string]*Term{}
	for _, e := range timeline {
		own := by.terms(e.view)
		for _, name := range by.names(e) {
			slug := termSlug(name)
			if bySlug[slug] == nil {
				path := "/" + by.folder + "/" + slug + "/"
				bySlug[slug] = &Term{path: path, URL: addresses.of(path)}
			}
			if term := bySlug[slug]; !slices.Contains(*own, term) {
				term.Name = name
				term.Posts = append(term.Posts, e.view)
				*own = append(*own, term)
			}
		}
	}
	return slices.SortedFunc(maps.Values(bySlug), func(a, b *Term) int {
		return cmp.Or(len(b.Posts)-len(a.Posts), cmp.Compare(a.path, b.path))
	})
}

// termSlug depends on the name alone, so a new tag never moves an old one. No
// sign is dropped: C, C# and C++ are c, c-sharp and c-plus-plus.
func termSlug(name string) string {
	var spelt strings.Builder
	for i, r := range strings.ToLower(name) {
		isInnerDot := r == '.' && 0 < i && i < len(name)-1
		switch {
		case unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' || isInnerDot:
			spelt.WriteRune(r)
		case r == ' ':
			spelt.WriteByte('-')
		case r == '#':
			spelt.WriteString("-sharp")
		case r == '+':
			spelt.WriteString("-plus")
		default:
			fmt.Fprintf(&spelt, "~%x", r)
		}
	}
	const longestSlug = 200
	slug := spelt.String()
	if len(slug) > longestSlug || slug == "index.html" { // neither can be a folder's name
		return fmt.Sprintf("%.40s-%08x", slug, crc32.ChecksumIEEE([]byte(slug)))
	}
	return slug
}
