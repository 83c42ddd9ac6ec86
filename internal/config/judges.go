package config

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// A Judge is a site that sets problems.
type Judge struct {
	Key     string   // its folder in solutions/, and its name on the command line
	Name    string   // as pages show it
	URL     string   // a problem's address, with {id} for its number
	Aliases []string // other names for Key, in lower case

	spellings *regexp.Regexp // other forms of a problem's address; the groups, joined, are its number
}

func defaultJudges() []*Judge {
	re := regexp.MustCompile
	return []*Judge{
		{"boj", "백준", "https://www.acmicpc.net/problem/{id}", []string{"백준", "baekjoon", "acmicpc"},
			re(`^(?:acmicpc\.net/(?:problem|submit)|boj\.kr|icpc\.me|noj\.am)/(\d+)(?:[/?]|$)`)},
		{"programmers", "프로그래머스", "https://school.programmers.co.kr/learn/courses/30/lessons/{id}", []string{"프로그래머스", "pgs"},
			re(`^(?:school\.)?programmers\.co\.kr/learn/courses/\d+/lessons/(\d+)`)},
		{"swea", "SWEA", "https://swexpertacademy.com/main/code/problem/problemList.do?problemTitle={id}", nil,
			re(`^swexpertacademy\.com/.*[?&]contestProbId=([\w-]+)`)},
		{"jungol", "정올", "https://jungol.co.kr/problem/{id}", []string{"정올"}, nil},
		{"codetree", "코드트리", "https://www.codetree.ai/problems/{id}", []string{"코드트리"},
			re(`^codetree\.ai/.*problems/([\w-]+)`)},
		{"leetcode", "LeetCode", "https://leetcode.com/problems/{id}/", []string{"lc"}, nil},
		{"codeforces", "Codeforces", "https://codeforces.com/problemset/problem/{contest}/{index}", []string{"cf"},
			re(`^(?:m\d?\.)?codeforces\.com/(?:problemset/problem|contest|gym)/(\d+)/(?:problem/)?([A-Za-z]\d?)(?:[/?]|$)`)},
		{"atcoder", "AtCoder", "https://atcoder.jp/contests/{contest}/tasks/{id}", nil,
			re(`^atcoder\.jp/contests/[\w-]+/tasks/([\w-]+)`)},
	}
}

var judgeKey = regexp.MustCompile(`^[\pL\d][\pL\d_-]*$`)

func readJudges(t *Table) []*Judge {
	judges := defaultJudges()
	for _, key := range t.Keys() {
		if !judgeKey.MatchString(key) {
			t.Errorf(key, "can't name a folder in solutions/; use only letters, digits, _ and -")
			continue
		}
		i := slices.IndexFunc(judges, func(j *Judge) bool { return j.Key == key })
		if i < 0 {
			i, judges = len(judges), append(judges, &Judge{Key: key, Name: key})
		}
		j, sub := judges[i], t.Sub(key)
		sub.String("name", &j.Name)
		if sub.String("url", &j.URL) && (!IsWebAddress(j.URL) || !strings.Contains(j.URL, "{")) {
			sub.Errorf("url", `must be a problem's address with {id} for its number, as in "https://judge.example/problem/{id}"`)
		}
		sub.Close()
	}
	return judges
}

// IsWebAddress reports whether s is a whole http or https address.
func IsWebAddress(s string) bool {
	u, err := url.Parse(s)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}

// Judge returns the judge that goes by a name, in any letter case, or nil.
func (c *Config) Judge(name string) *Judge {
	name = strings.ToLower(name)
	for _, j := range c.Judges {
		if name == strings.ToLower(j.Key) || slices.Contains(j.Aliases, name) {
			return j
		}
	}
	return nil
}

// JudgeKeys returns the key of each judge.
func (c *Config) JudgeKeys() []string {
	var keys []string
	for _, j := range c.Judges {
		keys = append(keys, j.Key)
	}
	return keys
}

var contestProblem = regexp.MustCompile(`^(.+)_([^_]+)$|^(\d+)([A-Za-z]\d?)$`)

// Address returns the address of a problem, or "" if the number does not tell it.
// In the pattern, {contest} and {index} are the halves of 1850A or abc300_a.
func (j *Judge) Address(id string) string {
	id = url.PathEscape(id)
	address := strings.ReplaceAll(j.URL, "{id}", id)
	if m := contestProblem.FindStringSubmatch(id); m != nil {
		address = strings.NewReplacer("{contest}", m[1]+m[3], "{index}", m[2]+m[4]).Replace(address)
	}
	if id == "" || strings.Contains(address, "{") {
		return ""
	}
	return address
}

var problemID = regexp.MustCompile(`^[\w-]+`)

// ProblemAt returns the judge and the number of the problem at an address, in
// any usual spelling, or nil. The number has only letters, digits, "_" and "-".
func (c *Config) ProblemAt(address string) (*Judge, string) {
	address = bareAddress(address)
	for _, j := range c.Judges {
		if j.spellings != nil {
			if m := j.spellings.FindStringSubmatch(address); m != nil {
				return j, strings.Join(m[1:], "")
			}
		}
		prefix, _, ok := strings.Cut(bareAddress(j.URL), "{id}")
		if rest, found := strings.CutPrefix(address, prefix); ok && found && problemID.MatchString(rest) {
			return j, problemID.FindString(rest)
		}
	}
	return nil, ""
}

// bareAddress drops an address's scheme, "www." and fragment.
func bareAddress(address string) string {
	address, _, _ = strings.Cut(strings.TrimSpace(address), "#")
	if _, rest, ok := strings.Cut(address, "://"); ok {
		address = rest
	}
	host, rest, _ := strings.Cut(address, "/")
	return strings.TrimPrefix(strings.ToLower(host), "www.") + "/" + rest
}
