package scaffold

import (
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
)

// ParseProblems reads a command line's words: addresses, and websites, each followed by numbers.
func ParseProblems(cfg *config.Config, args []string) ([]Problem, error) {
	var problems []Problem
	last := cfg.DefaultWebsite // or the one named last
	partsWords := func(r rune) bool { return unicode.IsSpace(r) || r == ',' }
	for _, word := range strings.FieldsFunc(strings.Join(args, " "), partsWords) {
		if named := cfg.Websites.Named(word); named != nil {
			last = named
			continue
		}
		id, err := cfg.Websites.ParseArgument(word, last)
		if err != nil {
			return nil, err
		}
		last = id.Website
		p := Problem{ProblemID: id}
		// On BOJ an address may be a short one, or that of the form to submit in.
		if cfg.Websites.At(word).IsKnown() && id.Website.Key != website.BOJ {
			p.URL = "https://" + strings.TrimPrefix(strings.TrimPrefix(word, "https://"), "http://")
		}
		if !slices.ContainsFunc(problems, func(other Problem) bool { return other.usualDir() == p.usualDir() }) {
			problems = append(problems, p)
		}
	}
	if problems == nil {
		return nil, diag.Msgf("name a problem, as in `pulgo new boj 2589`; give only --title for a plain post; or use --listen")
	}
	return problems, nil
}
