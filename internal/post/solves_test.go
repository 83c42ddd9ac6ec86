package post

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func solvedBy(p *Post) string {
	var all []string
	for _, s := range p.Solves.Problems {
		all = append(all, strings.TrimSpace(fmt.Sprint(s.Website.Key, " ", s.Number, " ", s.Title)))
	}
	return strings.Join(all, "; ")
}

func TestATitleNamesItsProblems(t *testing.T) {
	for title, want := range map[string]string{
		"백준1753 최단경로":                     "boj 1753 최단경로",
		"[BOJ] 1753번: 최단경로":               "boj 1753 최단경로",
		"[BOJ] 4375 - 1":                  "boj 4375 1",
		"BOJ 9095. 1, 2, 3 더하기":           "boj 9095 1, 2, 3 더하기",
		"[백준/골드4] 1753 최단경로":              "boj 1753 최단경로",
		"[Python] 백준 알고리즘 #1753 최단경로":     "boj 1753 최단경로",
		"[백준][C++][1753번] 최단경로":           "boj 1753 최단경로",
		"[백준] 최단경로 (1753)":                "boj 1753 최단경로",
		"백준9169 나는 9999번 문제를 풀 수 있다":      "boj 9169 나는 9999번 문제를 풀 수 있다",
		"백준12100 2048 (Easy)":             "boj 12100 2048 (Easy)",
		"백준 1753번, 1916번 풀이":              "boj 1753; boj 1916",
		"백준1000 A+B, 정올 1001":             "boj 1000; jungol 1001",
		"CF 1850A To My Critics":          "codeforces 1850A To My Critics",
		"AtCoder abc300_a":                "atcoder abc300_a",
		"[BOJ] 2023 신기한 소수":               "boj 2023 신기한 소수",
		"Hello, BOJ 2025! 개최 후기":          "",
		"Good Bye, BOJ 2020 후기":           "",
		"백준 1000문제 달성":                    "",
		"백준 100번째 글":                      "",
		"Codeforces Round #624 (Div. 3)":  "",
		"[LeetCode] 1. Two Sum":           "", // its address needs the name
		"subject 1753, 1916번 버스를 타고 간 대회": "",
	} {
		if got := solvedBy(readPost(t, "", "content/a.md", yamlPost(fmt.Sprintf("title: %q", title)))); got != want {
			t.Errorf("%s: %q; want %q", title, got, want)
		}
	}
}

func TestTheKeyComesBeforeTheTitleAndTheTitleBeforeALink(t *testing.T) {
	const (
		one     = "[문제](https://boj.kr/2606), http://icpc.me/2606"
		two     = one + " <a href='https://www.acmicpc.net/problem/1260'>또</a>"
		another = "https://school.programmers.co.kr/learn/courses/30/lessons/43165"
	)
	for _, c := range []struct{ front, body, want string }{
		{"title: 바이러스 (백준)", one, "boj 2606"},
		{"title: 지난 대회 후기", one, ""},
		{"title: 프로그래머스 후기", one, ""},
		{"title: 바이러스 (백준)", two, ""},
		{"title: 바이러스 (백준)", "`https://boj.kr/2606`", ""},
		{"title: '[프로그래머스] 타겟 넘버'", another, "programmers 43165 타겟 넘버"},
		{"title: 백준1000 A+B", one, "boj 1000 A+B"},
		{"title: BOJ 2023 신기한 소수", "https://boj.kr/2023", "boj 2023 신기한 소수"},
		{"title: 백준1000 A+B\nproblem: none", one, ""},
		{"title: 백준1000 A+B\nproblem: [boj 1000, 백준1001번, cf 1850A]", one, "boj 1000 A+B; boj 1001; codeforces 1850A"},
		{"problem: boj 1753, 1916", "", "boj 1753; boj 1916"},
		{"problem: leetcode two-sum", "", "leetcode two-sum"},
		{"problem: " + another, one, "programmers 43165"},
	} {
		p := readPost(t, "", "content/2026-01-05-a.md", "---\n"+c.front+"\n---\n\n"+c.body+"\n")
		if got := solvedBy(p); got != c.want || len(p.Faults) > 0 {
			t.Errorf("%q with %q: %q, %v; want %q", c.front, c.body, got, p.Faults, c.want)
		}
	}
}

func TestAnUnclearProblemWarnsAndStaysInParams(t *testing.T) {
	for _, value := range []string{"1753", "bojj 1753", "boj 최단 경로"} {
		p := readPost(t, "", "content/2026-01-05-a.md", yamlPost("title: 글\nproblem: "+value))
		isWarned := len(p.Faults) == 1 && p.Faults[0].Code == codeUnclearProblem && p.Faults[0].Line == 3
		if !isWarned || p.Faults.HasErrors() || solvedBy(p) != "" || fmt.Sprint(p.Params["problem"]) != value {
			t.Errorf("%s: solves %q, with %v and %v", value, solvedBy(p), p.Faults, p.Params)
		}
	}
}

func TestAuthorsAndSeriesInEveryShape(t *testing.T) {
	for front, want := range map[string][]string{
		"author : 가 나\nseries: 2026":             {"가 나", "2026"},
		"authors: [가, 나]\nseries: [다]":           {"가", "나", "다"},
		"author:\n  name: 가\nseries:\n  name: 다": {"가", "다"},
		"author: 가, 나 다":                         {"가", "나 다"},
		"author:\nseries: false":                 nil,
	} {
		p := readPost(t, "", "content/2026-01-05-a.md", yamlPost(front))
		if got := slices.Concat(p.Authors, p.Series); !slices.Equal(got, want) || len(p.Faults) > 0 {
			t.Errorf("%q: %q, %v; want %q", front, got, p.Faults, want)
		}
	}
}
