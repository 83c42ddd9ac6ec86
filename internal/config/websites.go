package config

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/lang"
)

// A Website sets problems. Authors call it a judge, and so do pulgo.toml and the
// docs; in the code, the judge is the part of pulgo that gives verdicts.
type Website struct {
	Key     string   // its folder in solutions/, and its name on the command line
	Name    string   // as pages show it
	URL     string   // a problem's address, with {id} for its number
	Aliases []string // other names for Key, in lower case

	CallsFunction bool // its solutions are functions
	HasLevelsD    bool // its tiers are D1 to D8, which elsewhere mean Diamond

	usualURL string // the built-in one, if pulgo.toml has replaced it

	// spellings matches other forms of a problem's address. Its groups, joined, are the number.
	spellings *regexp.Regexp
	// numbers matches a problem's number in a post's title. It is nil where titles don't give what addresses need.
	numbers *regexp.Regexp
}

var (
	digits     = regexp.MustCompile(`^\d+$`)
	fourDigits = regexp.MustCompile(`^[1-9]\d{3,}$`) // or more
)

func builtInWebsites() []*Website {
	return []*Website{{
		Key: lang.BOJ, Name: "백준", Aliases: []string{"백준", "baekjoon", "acmicpc"},
		URL:       "https://www.acmicpc.net/problem/{id}",
		spellings: regexp.MustCompile(`^(?:acmicpc\.net/(?:problem|submit)|boj\.kr|icpc\.me|noj\.am)/(\d+)(?:[/?]|$)`),
		numbers:   fourDigits,
	}, {
		Key: "programmers", Name: "프로그래머스", Aliases: []string{"프로그래머스", "pgs"}, CallsFunction: true,
		URL:       "https://school.programmers.co.kr/learn/courses/30/lessons/{id}",
		spellings: regexp.MustCompile(`^(?:school\.)?programmers\.co\.kr/learn/courses/\d+/lessons/(\d+)`),
		numbers:   fourDigits,
	}, {
		Key: "swea", Name: "SWEA", HasLevelsD: true,
		URL:       "https://swexpertacademy.com/main/code/problem/problemList.do?problemTitle={id}",
		spellings: regexp.MustCompile(`^swexpertacademy\.com/.*[?&]contestProbId=([\w-]+)`),
		numbers:   fourDigits,
	}, {
		Key: "jungol", Name: "정올", Aliases: []string{"정올"},
		URL:     "https://jungol.co.kr/problem/{id}",
		numbers: fourDigits,
	}, {
		Key: "codetree", Name: "코드트리", Aliases: []string{"코드트리"},
		URL:       "https://www.codetree.ai/problems/{id}",
		spellings: regexp.MustCompile(`^codetree\.ai/.*problems/([\w-]+)`),
	}, {
		Key: "leetcode", Name: "LeetCode", Aliases: []string{"lc", "리트코드", "릿코드"}, CallsFunction: true,
		URL: "https://leetcode.com/problems/{id}/",
	}, {
		Key: "codeforces", Name: "Codeforces", Aliases: []string{"cf", "코드포스", "코포"},
		URL: "https://codeforces.com/problemset/problem/{contest}/{index}",
		spellings: regexp.MustCompile(
			`^(?:m\d?\.|mirror\.)?codeforces\.(?:com|ru|ml|net)/` +
				`(?:group/\w+/)?(?:problemset/(?:problem|gymProblem)|contest|gym)/` +
				`(\d+)/(?:problem/)?([A-Za-z]\d?)(?:[/?]|$)`),
		numbers: regexp.MustCompile(`^\d+[A-Za-z]\d?$`),
	}, {
		Key: "atcoder", Name: "AtCoder", Aliases: []string{"앳코더"},
		URL:       "https://atcoder.jp/contests/{contest}/tasks/{id}",
		spellings: regexp.MustCompile(`^atcoder\.jp/contests/[\w-]+/tasks/([\w-]+)`),
		numbers:   regexp.MustCompile(`^[a-z]+\d+_[a-z\d]+$`),
	}}
}

var websiteKey = regexp.MustCompile(`^[\pL\d][\pL\d_-]*$`)

func readWebsites(t *Table) []*Website {
	websites := builtInWebsites()
	for _, key := range t.Keys() {
		if !websiteKey.MatchString(key) {
			t.Errorf(key, "`%s` can't name a folder in solutions/; use only letters, digits, _ and -", t.Name(key))
			continue
		}
		i := slices.IndexFunc(websites, func(w *Website) bool { return w.Key == key })
		if i < 0 {
			i = len(websites)
			websites = append(websites, &Website{Key: key, Name: key, numbers: digits})
		}
		websites[i].read(t.Sub(key))
	}
	return websites
}

func (w *Website) read(t *Table) {
	t.String("name", &w.Name)
	usual := w.URL
	hasURL := t.String("url", &w.URL)
	if hasURL {
		w.usualURL = usual
	}
	isPattern := IsWebAddress(w.URL) && strings.Contains(w.URL, "{")
	if hasURL && !isPattern {
		t.Errorf("url", "`%s` must be a problem's address with {id} for its number, "+
			"as in \"https://judge.example/problem/{id}\"", t.Name("url"))
	}
	t.Close()
}

// IsWebAddress reports whether s is a whole http or https address.
func IsWebAddress(s string) bool {
	u, err := url.Parse(s)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}

// Website returns the website that goes by a name, in any letter case, or nil.
func (c *Config) Website(name string) *Website {
	name = strings.ToLower(name)
	var byAlias *Website // the key of a blog's own website comes first
	for _, w := range c.Websites {
		if name == strings.ToLower(w.Key) {
			return w
		}
		if slices.Contains(w.Aliases, name) {
			byAlias = w
		}
	}
	return byAlias
}

// HasNumber reports whether a word of a post's title has the form of this website's numbers.
func (w *Website) HasNumber(word string) bool { return w.numbers != nil && w.numbers.MatchString(word) }

// IsProblemNumber reports whether a text could be the number of a problem on some website.
func IsProblemNumber(text string) bool { return text != "" && leadingNumber.FindString(text) == text }

// WebsiteKeys returns the key of each website.
func (c *Config) WebsiteKeys() []string {
	var keys []string
	for _, w := range c.Websites {
		keys = append(keys, w.Key)
	}
	return keys
}

// contestProblems match a number that is a contest and a problem's index in it: abc300_a, or 1850A.
var contestProblems = []*regexp.Regexp{
	regexp.MustCompile(`^(?P<contest>.+)_(?P<index>[^_]+)$`),
	regexp.MustCompile(`^(?P<contest>\d+)(?P<index>[A-Za-z]\d?)$`),
}

// Address returns the address of a problem, or "" if the number does not tell it.
func (w *Website) Address(number string) string { return fillAddress(w.URL, number) }

// HasMoved reports whether an address is a problem's usual one, and pulgo.toml points this website's links elsewhere.
func (w *Website) HasMoved(address, number string) bool {
	return w.usualURL != "" && bareAddress(address) == bareAddress(fillAddress(w.usualURL, number))
}

func fillAddress(pattern, number string) string {
	number = url.PathEscape(number)
	address := strings.ReplaceAll(pattern, "{id}", number)
	for _, form := range contestProblems {
		if match := form.FindStringSubmatch(number); match != nil {
			address = strings.ReplaceAll(address, "{contest}", match[form.SubexpIndex("contest")])
			address = strings.ReplaceAll(address, "{index}", match[form.SubexpIndex("index")])
		}
	}
	if number == "" || strings.Contains(address, "{") {
		return ""
	}
	return address
}

// ProblemAt returns the website and the number of the problem at an address, in
// any usual spelling, or nil. The number has only letters, digits, "_" and "-".
func (c *Config) ProblemAt(address string) (*Website, string) {
	if address == "" {
		return nil, ""
	}
	address = bareAddress(address)
	for _, w := range c.Websites {
		if number := w.numberIn(address); number != "" {
			return w, number
		}
	}
	return nil, ""
}

var leadingNumber = regexp.MustCompile(`^[\w-]+`)

// numberIn returns the number in a bare address of this website's, or "".
func (w *Website) numberIn(address string) string {
	if w.spellings != nil {
		if match := w.spellings.FindStringSubmatch(address); match != nil {
			return strings.Join(match[1:], "")
		}
	}
	prefix, _, hasID := strings.Cut(bareAddress(w.URL), "{id}")
	rest, fits := strings.CutPrefix(address, prefix)
	if !hasID || !fits {
		return ""
	}
	return leadingNumber.FindString(rest)
}

// bareAddress drops an address's scheme, "www." and fragment.
func bareAddress(address string) string {
	address, _, _ = strings.Cut(strings.TrimSpace(address), "#")
	if _, rest, hasScheme := strings.Cut(address, "://"); hasScheme {
		address = rest
	}
	host, rest, _ := strings.Cut(address, "/")
	return strings.TrimPrefix(strings.ToLower(host), "www.") + "/" + rest
}
