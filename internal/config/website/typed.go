package website

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
)

// This file reads what an author types to name a problem: in a post's `problem:`, and after `pulgo new`.

// Parse reads "boj 1753", "백준1753번" or an address; or a bare number, if a website is known already.
func (l List) Parse(text string, known *Website) (ProblemID, error) {
	if p := l.At(text); p.IsKnown() {
		return p, nil
	}
	named, rest := l.cutWebsite(text)
	p := ProblemID{Website: cmp.Or(named, known), Number: strings.TrimSuffix(strings.TrimLeft(rest, " /#:_-"), "번")}
	switch {
	case p.Website == nil:
		return p, diag.Msgf("%q names none of the judges %s", text, strings.Join(l.Keys(), ", "))
	case !slug.MatchString(p.Number):
		return p, diag.Msgf("%q has no problem's number", text)
	}
	return p, nil
}

// cutWebsite returns the website that a text starts with, and the rest; or nil, and all of the text.
func (l List) cutWebsite(text string) (*Website, string) {
	firstWord, _, _ := strings.Cut(text, " ")
	for _, name := range []string{firstWord, word.FindString(text)} {
		rest, isAtStart := strings.CutPrefix(text, name)
		if w := l.Named(name); w != nil && isAtStart {
			return w, rest
		}
	}
	return nil, text
}

// ParseArgument reads one word of a command line: an address, or a number of the website, which may be nil.
func (l List) ParseArgument(word string, known *Website) (ProblemID, error) {
	p := ProblemID{Website: known, Number: strings.TrimSuffix(word, "번")}
	isAddress := strings.Contains(word, "/") && strings.Contains(word, ".")
	if isAddress {
		p = l.At(word)
	}
	switch {
	case p.Website != nil:
		return p.Canonical()
	case isAddress:
		return p, diag.Msgf("%s is no problem's address on a judge that pulgo knows; "+
			"give the judge and the number, or add it under [judges] in pulgo.toml", word)
	case digits.MatchString(p.Number):
		return p, diag.Msgf("say which judge %s is from, as in `pulgo new boj %[1]s`", word)
	}
	return p, diag.Join(diag.Msgf("unknown judge `%s`", word), suggest.Choices(word, l.Keys()))
}

var folderSafe = regexp.MustCompile(`^\w[\w-]{0,99}$`)

// Canonical gives the number its one spelling, which can name a folder; or it says why that is no number.
func (p ProblemID) Canonical() (ProblemID, error) {
	if !folderSafe.MatchString(p.Number) || p.Website.hasOnlyDigits && !digits.MatchString(p.Number) {
		return p, diag.Msgf("`%s` is no problem's number; give a title with --title", p.Number)
	}
	if p.Website.hasOnlyDigits {
		p.Number = cmp.Or(strings.TrimLeft(p.Number, "0"), p.Number)
	}
	if p.Website.isUpperCase {
		p.Number = strings.ToUpper(p.Number)
	}
	if strings.Contains(p.Website.URL, "{contest}") && p.Address() == "" {
		return p, diag.Msgf("`%s` is no problem's number; write the contest and the problem as one word, as in 1850A or abc300_a",
			p.Number)
	}
	return p, nil
}
