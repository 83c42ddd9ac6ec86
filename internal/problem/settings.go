package problem

import (
	"cmp"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/suggest"
)

// SettingsFile is the name of a problem's settings.
const SettingsFile = "problem.toml"

// stated is what a problem.toml says.
type stated struct {
	Settings
	faults diag.List
}

// readSettings fills in a problem's settings from its problem.toml, and what
// that leaves out from BaekjoonHub's README and from the path.
func (p *Problem) readSettings(cfg *config.Config) {
	if file := p.Dir.Find(SettingsFile); file != nil {
		s := source.Derive(file, func() stated { return readTOML(file, cfg) })
		p.Settings = s.Settings
		p.Faults.Add(s.faults...)
	} else if file := p.Dir.Find("README.md"); file != nil {
		p.readHubTitle(file)
	}
	p.Compare = cmp.Or(p.Compare, Lines)
	p.Function = cmp.Or(p.Function, "solution")

	judge, number := cfg.ProblemAt(p.URL)
	for name := range strings.SplitSeq(p.Path, "/") {
		judge = cmp.Or(judge, cfg.Judge(name))
	}
	p.Judge = cmp.Or(p.Judge, judge)
	name := path.Base(p.Path)
	if m := numberedName.FindStringSubmatch(name); m != nil {
		number, name = cmp.Or(number, m[1]), m[2]
	} else if p.Judge != nil && cfg.Judge(name) == nil && plainName.MatchString(name) {
		number, name = cmp.Or(number, name), ""
	}
	p.Number = cmp.Or(p.Number, number)
	p.Title = cmp.Or(p.Title, strings.Join(strings.Fields(name), " "))
	if p.URL == "" && p.Judge != nil {
		p.URL = p.Judge.Address(p.Number)
	}
}

var (
	numberedName = regexp.MustCompile(`^(?:(?i:boj|bj|p)_?)?(\d+)(?:번|\b|_)[.:_\s\p{Zs}-]*(.*)$`) // "1008. A／B"
	plainName    = regexp.MustCompile(`^[\w-]+$`)                                                 // "1850A", "two-sum"
	hubTitle     = regexp.MustCompile(`^# \[(.+?)\] (.+) - (\d+) *(?:\n|$)`)                      // "# [Bronze V] A/B - 1008"
)

func (p *Problem) readHubTitle(readme *source.File) {
	text, _ := readme.Text() // a README is a hint; pulgo does without it
	if m := hubTitle.FindStringSubmatch(text); m != nil {
		p.Tier, _ = ParseTier(m[1])
		p.Title, p.Number = m[2], m[3]
	}
}

func readTOML(file *source.File, cfg *config.Config) (s stated) {
	t := config.ReadTable(file, &s.faults)
	t.String("title", &s.Title)
	t.Strings("tags", &s.Tags)
	t.Duration("time_limit", &s.TimeLimit, time.Millisecond)
	t.Size("memory_limit", &s.MemoryLimit, 1<<20)
	t.Number("tolerance", &s.Tolerance, 0, 1)
	if t.String("url", &s.URL) && s.URL != "" && !config.IsWebAddress(s.URL) {
		t.Errorf("url", `must be a whole web address, such as "https://www.acmicpc.net/problem/1000"`)
		s.URL = ""
	}
	if t.String("function", &s.Function) && !token.IsIdentifier(s.Function) {
		t.Errorf("function", `must be the name of a Go function, such as "twoSum"`)
		s.Function = ""
	}
	if v, _ := t.Value("number"); v != nil {
		if n, ok := v.(int64); ok {
			s.Number = strconv.FormatInt(n, 10)
		} else {
			t.String("number", &s.Number)
		}
	}
	if name := ""; t.String("judge", &name) {
		if s.Judge = cfg.Judge(name); s.Judge == nil {
			t.Errorf("judge", "is neither built in nor under [judges] in pulgo.toml%s", suggest.Choices(name, cfg.JudgeKeys()))
		}
	}
	if text, ok := "", false; t.String("tier", &text) {
		if s.Tier, ok = ParseTier(text); !ok {
			t.Errorf("tier", "can't be %q%s", text,
				cmp.Or(suggest.Nearest(text, tierNames()), `; write it like "Gold IV", "골드 4", "G4" or "Lv. 2"`))
		}
	}
	if text := ""; t.String("compare", &text) {
		rules := []string{string(Lines), string(Tokens), string(None)}
		if slices.Contains(rules, text) {
			s.Compare = Comparison(text)
		} else {
			t.Errorf("compare", "can't be %q%s", text, suggest.Choices(text, rules))
		}
	}
	t.Close()
	return s
}
