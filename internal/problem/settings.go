package problem

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"time"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/pushed"
)

// SettingsFile is the name of a problem's settings.
const SettingsFile = "problem.toml"

// stated is what a problem.toml says.
type stated struct {
	Settings
	tier   string // as typed; what it means depends on the website
	tierAt diag.Pos
	faults diag.List

	statesInteractive bool
}

// readSettings fills in a problem's settings from its problem.toml, and what
// that leaves out from a pushed README and from the path.
func (p *Problem) readSettings(byPattern website.Match, cfg *config.Config) {
	var toml stated
	if file := p.Dir.Find(SettingsFile); file != nil {
		toml = settingsFiles.Of(file.Content, cfg)
	}
	readme := cmp.Or(pushed.In(p.Dir), &pushed.Facts{})
	p.Settings = toml.Settings
	p.Faults.Add(toml.faults...)
	p.Compare = cmp.Or(p.Compare, Lines)
	p.statesFunction = p.Function != ""
	p.Function = cmp.Or(p.Function, lang.UsualFunction)
	p.Date = readme.Date
	if !toml.statesInteractive {
		p.Interactive = readme.IsInteractive
	}
	if p.Tags == nil {
		p.Tags = readme.Tags
	}
	p.identify(readme, byPattern.ProblemID, cfg)

	tier, isTier := ParseTier(cmp.Or(toml.tier, readme.Tier), p.Website)
	p.Tier = tier
	if !isTier && toml.tier != "" { // a README is only a hint
		hint := cmp.Or(suggest.Nearest(toml.tier, tierNames()), diag.Msgf(`write it like "Gold IV", "골드 4", "G4" or "Lv. 2"`))
		p.Faults.Add(config.BadSetting(toml.tierAt, diag.Msgf("`tier` can't be %q", toml.tier), hint))
	}
}

// identify fills in which problem it is, where problem.toml does not say.
func (p *Problem) identify(readme *pushed.Facts, byPath website.ProblemID, cfg *config.Config) {
	atURL, atReadmesURL := cfg.Websites.At(p.URL), cfg.Websites.At(readme.URL)
	p.Website = cmp.Or(p.Website, atURL.Website, atReadmesURL.Website, byPath.Website, cfg.Websites.InPath(p.Path))
	isByPattern := byPath.Number != "" || byPath.Title != ""
	p.IsNamedBySettings = isByPattern
	if !isByPattern {
		byPath = cfg.Websites.InName(p.Path, p.Website)
	}
	p.Number = cmp.Or(p.Number, atURL.Number, readme.Number, atReadmesURL.Number, byPath.Number)
	p.Title = cmp.Or(p.Title, readme.Title, byPath.Title)
	hasOnlyNumber := p.Number != "" && p.Website == nil && p.URL == "" && readme.URL == ""
	if hasOnlyNumber && cfg.DefaultWebsite != nil {
		p.Website = cfg.DefaultWebsite
		p.IsNamedBySettings = true
	}
	isByPatternAlone := isByPattern && p.Number == byPath.Number && p.URL == ""
	if isByPatternAlone {
		p.Number = p.SlugOrNumber()
	}
	if p.URL == "" && config.IsWebAddress(readme.URL) {
		p.URL = readme.URL
	}
	if p.Website != nil && (p.URL == "" || p.HasMovedFrom(p.URL)) {
		p.URL = p.Address()
	}
}

// noExtraTime matches the end of BOJ's "1 초 (추가 시간 없음)".
var noExtraTime = regexp.MustCompile(`\((?:언어별)?\s*추가\s*시간\s*없음\s*\)\s*$`)

var settingsFiles = files.NewMemoWith(func(file *files.Content, cfg *config.Config) (s stated) {
	t := config.ReadTable(file, &s.faults)
	t.String("title", &s.Title)
	t.Strings("tags", &s.Tags)
	t.Bool("review", &s.Review)
	s.HasNoExtraTime = t.CutRemark("time_limit", noExtraTime)
	t.Duration("time_limit", &s.TimeLimit, time.Millisecond)
	t.Size("memory_limit", &s.MemoryLimit, 1<<20)
	t.Number("tolerance", &s.Tolerance, 0, 1)
	s.URL = readURL(t)
	s.Function = readFunctionName(t)
	s.Number = readNumber(t)
	s.Website = readWebsite(t, cfg)
	if t.String("tier", &s.tier) {
		s.tierAt = t.At("tier")
	}
	s.Compare = readComparison(t)
	s.statesInteractive = t.Bool("interactive", &s.Interactive)
	s.Sizes = readSizes(t)
	t.String("size_label", &s.SizeLabel)
	t.Close()
	return s
})

func readURL(t *config.Table) (url string) {
	t.String("url", &url)
	if url != "" && !config.IsWebAddress(url) {
		t.Errorf("url", "`url` must be a whole web address, such as \"https://www.acmicpc.net/problem/1000\"")
		return ""
	}
	return url
}

var identifier = regexp.MustCompile(`^[\pL_][\pL\d_]*$`)

func readFunctionName(t *config.Table) (name string) {
	if t.String("function", &name) && !identifier.MatchString(name) {
		t.Errorf("function", "`function` must be the name of a function, such as \"twoSum\"")
		return ""
	}
	return name
}

// readNumber takes a number with or without quotes.
func readNumber(t *config.Table) (number string) {
	value, present := t.Value("number")
	if n, isInteger := value.(int64); isInteger {
		return strconv.FormatInt(n, 10)
	}
	if present {
		t.String("number", &number)
	}
	return number
}

func readWebsite(t *config.Table, cfg *config.Config) *website.Website {
	var name string
	if !t.String("judge", &name) {
		return nil
	}
	named := cfg.Websites.Named(name)
	if named == nil {
		t.Report("judge", diag.Msgf("`judge` is neither built in nor under [judges] in pulgo.toml"),
			suggest.Choices(name, cfg.Websites.Keys()))
	}
	return named
}

func readComparison(t *config.Table) Comparison {
	var text string
	rules := []string{string(Lines), string(Tokens), string(Unordered), string(None)}
	if t.String("compare", &text) && !slices.Contains(rules, text) {
		t.Report("compare", diag.Msgf("`compare` can't be %q", text), suggest.Choices(text, rules))
		return ""
	}
	return Comparison(text)
}
