package config

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/config/website"
)

var websiteKey = regexp.MustCompile(`^[\pL\d][\pL\d_-]*$`)

// readWebsites returns the built-in websites, as the table changes them, and then those that it adds.
func readWebsites(t *Table) website.List {
	websites := website.BuiltIn()
	for _, key := range t.Keys() {
		if !websiteKey.MatchString(key) {
			t.Errorf(key, "`%s` can't name a folder in solutions/; use only letters, digits, _ and -", t.Name(key))
			continue
		}
		i := slices.Index(websites.Keys(), key)
		if i < 0 {
			i = len(websites)
			websites = append(websites, website.New(key))
		}
		readWebsite(t.Sub(key), websites[i])
	}
	return websites
}

func readWebsite(t *Table, w *website.Website) {
	defer t.Close()
	t.String("name", &w.Name)
	var pattern string
	if !t.String("url", &pattern) {
		return
	}
	w.MoveTo(pattern)
	if !IsWebAddress(pattern) || !strings.Contains(pattern, "{") {
		t.Errorf("url", "`%s` must be a problem's address with {id} for its number, "+
			`as in "https://judge.example/problem/{id}"`, t.Name("url"))
	}
}

// IsWebAddress reports whether s is a whole http or https address.
func IsWebAddress(s string) bool {
	u, err := url.Parse(s)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}
