package website

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/files"
)

// FuzzProposedPatterns holds that `pulgo init` makes a valid pattern of any path, and one that matches each of these.
func FuzzProposedPatterns(f *testing.F) {
	usual := []string{
		"가온/week1/BOJ_2096_내려가기.java", "백준/Silver/1008. A／B/A／B.py", "programmers/lv1/모의고사/Solution.java",
		"240116/1753번 최단경로.cpp", "atcoder/abc300_a.py", "codeforces/1850A/main.cpp", "boj/1000_Main.java",
	}
	for _, path := range usual {
		f.Add(path, false)
	}
	websites := BuiltIn()
	f.Fuzz(func(t *testing.T, path string, hasReadme bool) {
		if !fs.ValidPath(path) || !extension.MatchString(path) || strings.Contains("/"+path, "/.") {
			t.Skip("it is no source's path")
		}
		shape := websites.ShapeOf(files.Path(path), hasReadme)
		mustMatch := slices.Contains(usual, path) && !hasReadme
		if shape == nil && !mustMatch {
			return
		}
		pattern, err := websites.ParsePattern(shape.Pattern(-1), nil)
		if err != nil || mustMatch && (Patterns{pattern}).Nearest(files.Path(path)).Path == "" {
			t.Errorf("%q is not matched by %q, with the error %v", path, pattern.Text, err)
		}
	})
}

// FuzzNamesOfProblems holds that nothing is made up of a title or an address, and that a problem's address leads back to it.
func FuzzNamesOfProblems(f *testing.F) {
	f.Add("[백준/골드4] 1753번, 1916번: 최단경로")
	f.Add("1. 보물섬 (BOJ 2589)")
	f.Add("cf 1850A")
	f.Add("https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en")
	f.Add("www.leetcode.com/problems/two-sum/description/#top")
	websites := BuiltIn()
	f.Fuzz(func(t *testing.T, text string) {
		named := websites.InTitle(text, nil)
		for _, p := range named {
			title := websites.TitleIn(text, p)
			if !strings.Contains(text, p.Number) || !strings.Contains(text, p.Title) || !strings.Contains(text, title) {
				t.Errorf("%q names %+v, with the heading %q", text, p, title)
			}
		}
		if typed, err := websites.Parse(text, nil); err == nil {
			named = append(named, typed)
		}
		for _, p := range named {
			p, err := p.Canonical()
			if back := websites.At(p.Address()); err == nil && p.Address() != "" && !back.Is(p) {
				t.Errorf("%q is %s at %s, which is read as %q", text, p.Number, p.Address(), back.Number)
			}
		}
	})
}

// FuzzTypedPatterns holds that a match tells only of what is in the path.
func FuzzTypedPatterns(f *testing.F) {
	f.Add("{author}/*/{judge}_{number}_{title}", "가온/week1/BOJ_2096_내려가기.java")
	f.Add("{judge}/**/{number}{title}*", "atcoder/a/b/abc300_a 쉬움.py")
	websites := BuiltIn()
	f.Fuzz(func(t *testing.T, text, path string) {
		pattern, err := websites.ParsePattern(strings.ToValidUTF8(text, ""), nil) // as TOML is
		if err != nil {
			return
		}
		if m, _ := pattern.Match(files.Path(path)); !strings.Contains(path, m.Number) || !strings.Contains(path, m.Author) {
			t.Errorf("%q finds %+v in %q", text, m, path)
		}
	})
}
