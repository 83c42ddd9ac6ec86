package scaffold

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
)

func TestParseProblems(t *testing.T) {
	const settings = "[judges.school]\nurl = 'https://oj.example/p/{id}'"
	cfg, _ := config.Load(filestest.Blog(t, filestest.Files{config.FileName: settings}), builtin.Languages)
	for words, want := range map[string]string{
		"boj 2589":                               "boj/2589",
		"백준 2589번, 7562 02589":                   "boj/2589 boj/7562",
		"BOJ 1 pgs 2":                            "boj/1 programmers/2",
		"https://www.acmicpc.net/problem/2589#a": "boj/2589",
		"boj.kr/1 http://icpc.me/2/ 3":           "boj/1 boj/2 boj/3",
		"https://school.programmers.co.kr/learn/courses/30/lessons/42840?language=go": "programmers/42840",
		"https://leetcode.com/problems/two-sum/description/":                          "leetcode/two-sum",
		"https://codeforces.com/contest/1850/problem/A cf 1850a":                      "codeforces/1850A",
		"https://atcoder.jp/contests/abc300/tasks/abc300_a":                           "atcoder/abc300_a",
		"https://oj.example/p/7 school 8":                                             "school/7 school/8",

		"":                       "name a problem",
		"2589":                   "say which judge 2589 is from",
		"bjo 1":                  "unknown judge `bjo`; did you mean `boj`?",
		"boj 2589 보물섬":           "`보물섬` is no problem's number; give a title with --title",
		"programmers 42840 exam": "`exam` is no problem's number",
		"cf 1850 A":              "`1850` is no problem's number; write the contest and the problem as one word",
		"swea ..":                "`..` is no problem's number",
		"https://a.example/1":    "https://a.example/1 is no problem's address",
	} {
		problems, err := ParseProblems(cfg, strings.Fields(words))
		var dirs []string
		for _, p := range problems {
			dirs = append(dirs, strings.TrimPrefix(string(p.usualDir()), "solutions/"))
		}
		if got := strings.Join(dirs, " "); err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %q, %v; want %q", words, got, err, want)
		}
	}
}
