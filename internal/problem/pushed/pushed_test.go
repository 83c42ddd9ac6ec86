package pushed

import (
	"fmt"
	"testing"
	"time"

	"example.com/pulgo.git/internal/files/filestest"
)

func spell(f *Facts) string {
	if f == nil {
		return "none"
	}
	date := ""
	if !f.Date.IsZero() {
		date = f.Date.Format(time.DateTime)
	}
	return fmt.Sprintf("%s|%s|%s|%s|%v|%s|%t", f.Tier, f.Title, f.Number, f.URL, f.Tags, date, f.IsInteractive)
}

var readmes = map[string]string{
	"\uFEFF# [Gold V] A - B - 10026 \r\n\r\n[문제 링크](https://a.example/1) \r\n\r\n" +
		"### 분류\r\n\r\n구현(implementation), 그래프 이론\r\n\r\n" +
		"### 제출 일자\r\n\r\n2024년 1월 28일 10:20:04\r\n": "Gold V|A - B|10026|" +
		"https://a.example/1|[구현 그래프 이론]|2024-01-28 10:20:04|false",
	"# [level 1] 두 배 - 1\n### 구분\n\n코딩테스트\u2005연습 > 완전\u2005탐색（DFS／BFS）\n" +
		"### 제출 일자\n\n### 문제 설명\n2024-01-02": "level 1|두 배|1||[완전 탐색(DFS/BFS)]||false",
	"# [Codeforces 1600] T - 2059C\n## 분류\n`dp`, `interactive`\n## 제출 일자\n2024-11-18 09:26": "1600|T|2059C||[dp interactive]|" +
		"2024-11-18 09:26:00|true",
	"# [D3] 말 - 1\n### 분류\nEmpty\n### 제출 일자\n2024년 2월 30일\n### 문제 설명\n이 문제는 인터랙티브 문제이다.": "D3|말|1||[]||true",
	"# [B] 말 - 1\n### 문제 설명\n[문제 링크](https://a.example/statement)\n### 분류\n지문":           "B|말|1||[]||false",
	"# 내 풀이 모음\n": "none",
}

func TestFacts(t *testing.T) {
	for text, want := range readmes {
		if got := spell(In(filestest.Blog(t, filestest.Files{FileName: text}))); got != want {
			t.Errorf("%q:\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestFolders(t *testing.T) {
	const readme = "# [Bronze V] A - 1000\n"
	root := filestest.Blog(t, filestest.Files{
		"백준/Bronze/1000. A/README.md": readme, "Python/백준/Bronze/1000. A/README.md": readme,
		"notes/a/README.md": "# 메모\n", ".git/a/README.md": readme, "README.md": readme,
	})
	var names []string
	for _, folder := range Folders(root) {
		names = append(names, folder.Name)
	}
	if got := fmt.Sprint(names); got != "[Python 백준]" {
		t.Errorf("got %s", got)
	}
}

func FuzzFacts(f *testing.F) {
	for text := range readmes {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if facts := In(filestest.Blog(t, filestest.Files{FileName: text})); facts != nil && facts.Number == "" {
			t.Errorf("got %s", spell(facts))
		}
	})
}
