package scaffold

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/suggest"
)

var number = regexp.MustCompile(`^\w[\w-]{0,99}$`)

// ParseProblems reads a command line's words: addresses, and judges, each followed by numbers.
func ParseProblems(cfg *config.Config, words []string) ([]Problem, error) {
	var problems []Problem
	var judge *config.Judge
	for _, word := range strings.FieldsFunc(strings.Join(words, " "), func(r rune) bool { return unicode.IsSpace(r) || r == ',' }) {
		p := Problem{Judge: judge, Number: strings.TrimSuffix(word, "번")}
		switch {
		case cfg.Judge(word) != nil:
			judge = cfg.Judge(word)
			continue
		case strings.Contains(word, "/") && strings.Contains(word, "."):
			if p.Judge, p.Number = cfg.ProblemAt(word); p.Judge == nil {
				return nil, fmt.Errorf("%s is no problem's address on a judge that pulgo knows; give the judge and the number, or add it under [judges] in pulgo.toml", word)
			}
			if judge = p.Judge; strings.Contains(word, "?") && p.Judge.Key == "swea" || p.Judge.Key == "codetree" || strings.Contains(word, "/gym/") { // their numbers do not tell the address
				p.URL = "https://" + strings.TrimPrefix(strings.TrimPrefix(word, "https://"), "http://")
			}
		case judge == nil && strings.Trim(p.Number, "0123456789") == "":
			return nil, fmt.Errorf("say which judge %s is from, as in `pulgo new boj %[1]s`", word)
		case judge == nil:
			return nil, fmt.Errorf("unknown judge `%s`%s", word, suggest.Choices(word, cfg.JudgeKeys()))
		}
		if err := p.checkNumber(); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(problems, func(other Problem) bool { return other.Dir() == p.Dir() }) {
			problems = append(problems, p)
		}
	}
	if problems == nil {
		return nil, errors.New("name a problem, as in `pulgo new boj 2589`, or use --listen")
	}
	return problems, nil
}

// checkNumber gives a number its one spelling, so that a problem has one folder, or says why it is none.
func (p *Problem) checkNumber() error {
	switch p.Judge.Key {
	case "boj", "programmers", "jungol":
		if strings.Trim(p.Number, "0123456789") != "" {
			return fmt.Errorf("`%s` is no problem's number; give a title with --title", p.Number)
		}
		p.Number = cmp.Or(strings.TrimLeft(p.Number, "0"), p.Number)
	case "codeforces":
		p.Number = strings.ToUpper(p.Number)
	}
	switch {
	case !number.MatchString(p.Number):
		return fmt.Errorf("`%s` is no problem's number; give a title with --title", p.Number)
	case strings.Contains(p.Judge.URL, "{contest}") && p.Judge.Address(p.Number) == "":
		return fmt.Errorf("`%s` is no problem's number; write the contest and the problem as one word, as in 1850A or abc300_a", p.Number)
	}
	return nil
}
