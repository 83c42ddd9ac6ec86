package blog

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
)

// grades returns each fault's severity and code.
func grades(faults diag.List) (all []string) {
	for _, d := range faults {
		all = append(all, fmt.Sprint(d.Severity, " ", d.Code))
	}
	return all
}

func TestWhatIsAnErrorAndWhatAWarning(t *testing.T) {
	t.Parallel()
	const (
		a, b     = "content/2026-01-05-a.md", "content/2026-01-06-b.md"
		draft    = "---\ndraft: true\n---\n"
		missing  = "[풀이](/solutions/none/)"
		broken   = "[풀이](/solutions/broken/)"
		takesA   = "---\nslug: a\n---\n"
		draftAtA = "---\nslug: a\ndraft: true\n---\n"
	)
	type blog = filestest.Files
	build, preview, check := Scope{}, Scope{Drafts: true}, Scope{Check: true}
	only := func(path files.Path) Scope { return Scope{Check: true, Only: []files.Path{path}} }
	for _, test := range []struct {
		name  string
		files blog
		scope Scope
		want  string // the one fault, if there is any
	}{
		{"settings", blog{"pulgo.toml": "titel = 'a'"}, build, "error unknown-key"},
		{"settings, with a path", blog{"pulgo.toml": "titel = 'a'", a: "글"}, only(a), "error unknown-key"},
		{"template", blog{"templates/head.html": "{{.None}}"}, build, "error template-failed"},

		{"embed of a post", blog{a: missing}, build, "error bad-target"},
		{"embed of a draft", blog{a: draft + missing}, build, "warning bad-target"},
		{"embed of a previewed draft", blog{a: draft + missing}, preview, "warning bad-target"},
		{"embed of a named draft", blog{a: draft + missing}, only(a), "error bad-target"},
		{"embed of a post that is not named", blog{a: missing, b: "글"}, only(b), ""},

		{"solution of a post", blog{a: broken}, build, "error compile-error"},
		{"solution of a post and a draft", blog{a: broken, b: draft + broken}, check, "error compile-error"},
		{"solution of a draft", blog{a: draft + broken}, build, ""},
		{"solution of a previewed draft", blog{a: draft + broken}, preview, "warning compile-error"},
		{"solution of no post", blog{}, build, ""},
		{"solution of no post, under check", blog{}, check, "warning compile-error"},
		{"named solution", blog{}, only("solutions/broken"), "error compile-error"},

		{"address of two posts", blog{a: "글", b: takesA}, build, "error address-taken"},
		{"address of a post and a draft", blog{a: "글", b: draftAtA}, preview, "warning address-taken"},
		{"address of a post and a named draft", blog{a: "글", b: draftAtA}, only(b), "error address-taken"},

		{"link of a post", blog{a: "[글](none.md)"}, build, "warning broken-link"},
		{"link of a post that is not named", blog{a: "[글](none.md)", b: "글"}, only(b), ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			sources := blog{"solutions/broken/main.go": "package main\n\nfunc main() { none() }\n"}
			maps.Copy(sources, test.files)
			opened := open(t, filestest.Blog(t, sources).Disk(), false)
			o, err := opened.Build(t.Context(), Options{Scope: test.scope, Goal: Rehearsal, Now: testTime, Progress: noProgress})
			if err != nil {
				t.Fatal(err)
			}
			if got := strings.Join(grades(o.Faults), ", "); got != test.want {
				t.Errorf("got %q, want %q: %q", got, test.want, o.Faults)
			}
		})
	}
}

func TestEachFaultHasItsOwner(t *testing.T) {
	dir := filestest.Blog(t, filestest.Files{
		"pulgo.toml":              "titel = 'a'",
		"content/2026-01-05-a.md": "---\ndraft: true\n---\n[풀이](/solutions/none/)\n\n[글](none.md)",
		"content/2026-01-06-b.md": "글",
		"content/2026-01-07-c.md": "---\nslug: b\n---\n",
		"content/2026-01-08-d.md": "글",
	}).Disk()
	o, err := open(t, dir, false).Build(t.Context(), Options{Scope: Scope{Drafts: true}, Now: testTime, Progress: noProgress})
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{"the blog": grades(o.FaultsOfBlog)}
	for each, faults := range o.FaultsOfPosts {
		got[each.File.Name] = grades(faults)
	}
	want := map[string][]string{
		"the blog":        {"error unknown-key"},
		"2026-01-05-a.md": {"error bad-target", "warning broken-link"}, // as if it were published
		"2026-01-06-b.md": {"error address-taken"},
		"2026-01-07-c.md": {"error address-taken"},
		"2026-01-08-d.md": nil,
	}
	if !maps.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}
