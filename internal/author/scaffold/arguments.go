package scaffold

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/lang"
)

// ParseProblems reads a command line's words: addresses, and websites, each followed by numbers.
func ParseProblems(cfg *config.Config, args []string) ([]Problem, error) {
	var problems []Problem
	website := cfg.DefaultWebsite // or the last one named
	partsWords := func(r rune) bool { return unicode.IsSpace(r) || r == ',' }
	for _, word := range strings.FieldsFunc(strings.Join(args, " "), partsWords) {
		if named := cfg.Website(word); named != nil {
			website = named
			continue
		}
		p, err := parseProblem(cfg, website, word)
		if err != nil {
			return nil, err
		}
		website = p.Website
		if !slices.ContainsFunc(problems, func(other Problem) bool { return other.usualDir() == p.usualDir() }) {
			problems = append(problems, p)
		}
	}
	if problems == nil {
		return nil, diag.Msgf("name a problem, as in `pulgo new boj 2589`; give only --title for a plain post; or use --listen")
	}
	return problems, nil
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

// parseProblem reads an address, or a number of the website, which may be nil.
func parseProblem(cfg *config.Config, website *config.Website, word string) (Problem, error) {
	p := Problem{Website: website, Number: strings.TrimSuffix(word, "번")}
	isAddress := strings.Contains(word, "/") && strings.Contains(word, ".")
	switch {
	case isAddress:
		p.Website, p.Number = cfg.ProblemAt(word)
		if p.Website == nil {
			return p, diag.Msgf("%s is no problem's address on a judge that pulgo knows; "+
				"give the judge and the number, or add it under [judges] in pulgo.toml", word)
		}
		if p.Website.Key != lang.BOJ { // where an address may be a short one, or that of the form to submit in
			p.URL = "https://" + strings.TrimPrefix(strings.TrimPrefix(word, "https://"), "http://")
		}
	case website == nil && isDigits(p.Number):
		return p, diag.Msgf("say which judge %s is from, as in `pulgo new boj %[1]s`", word)
	case website == nil:
		return p, diag.Join(diag.Msgf("unknown judge `%s`", word), suggest.Choices(word, cfg.WebsiteKeys()))
	}
	err := p.checkNumber()
	return p, err
}

var folderSafe = regexp.MustCompile(`^\w[\w-]{0,99}$`)

// checkNumber gives a number its one spelling, so that a problem has one folder, or says why it is none.
func (p *Problem) checkNumber() error {
	wantsDigits := slices.Contains([]string{"boj", "programmers", "jungol"}, p.Website.Key)
	if !folderSafe.MatchString(p.Number) || wantsDigits && !isDigits(p.Number) {
		return diag.Msgf("`%s` is no problem's number; give a title with --title", p.Number)
	}
	if wantsDigits {
		p.Number = cmp.Or(strings.TrimLeft(p.Number, "0"), p.Number)
	}
	if p.Website.Key == "codeforces" {
		p.Number = strings.ToUpper(p.Number)
	}
	if strings.Contains(p.Website.URL, "{contest}") && p.Website.Address(p.Number) == "" {
		return diag.Msgf("`%s` is no problem's number; write the contest and the problem as one word, as in 1850A or abc300_a",
			p.Number)
	}
	return nil
}
