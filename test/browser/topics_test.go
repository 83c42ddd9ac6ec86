//go:build all

package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	dijkstra  = "[그래프] 다익스트라 알고리즘"
	route     = "백준 1753 길 찾기"
	unionFind = "Union-Find의 개요"
	ancestor  = "나무 오르기"
	status    = "dialog [role=status]"
)

func visitTopics(t *testing.T) *tab {
	t.Helper()
	p := hostArchive(t, "topics.txtar")
	p.open("")
	return p
}

func TestSearchKnowsTopics(t *testing.T) {
	t.Parallel()
	p := visitTopics(t)
	for _, c := range []struct {
		why, query string
		want       []string
	}{
		{"an article comes before a write-up with the very tag", "dijkstra", []string{dijkstra, route}},
		{"so does one with a section on it", "최소 공통 조상", []string{ancestor, route}},
		{"two topics", "dijkstra algorithm", []string{dijkstra}},
		{"a name of two words", "유니온 파인드", []string{unionFind}},
		{"a short name with a particle", "유파란", []string{unionFind}},
		{"the typed name comes first", "합병 정렬", []string{"합병 정렬 이야기", "병합 정렬 이야기"}},
		{"whichever it is", "병합정렬", []string{"병합 정렬 이야기", "합병 정렬 이야기"}},
		{"the author's name for a built-in topic", "디셋", []string{unionFind}},
		{"the author's own topic", "깡구현", []string{"트라우마"}},
		{"a stem comes last, and only at a word's start", "트라이", []string{"[문자열] Trie", "일기", "트라우마"}},
		{"a name in code, and not its words apart", "next_permutation", []string{"줄 세우기"}},
		{"the same in another style", "nextPermutation", []string{"줄 세우기"}},
		{"the start of one", "next_perm", []string{"줄 세우기"}},
		{"one with a number", "mt19937_64", []string{"줄 세우기"}},
		{"a draft's code", "secret_function", nil},
		{"a number is never mended", "1754", nil},
	} {
		if got := p.search(c.query); !slices.Equal(got, c.want) {
			t.Errorf("%s: %q finds %q; want %q", c.why, c.query, got, c.want)
		}
		if said := eval[string](p, `$(%q).textContent`, status); strings.Contains(said, "대신") {
			t.Errorf("%s: %q is answered with %q", c.why, c.query, said)
		}
	}
	p.search("std::next_permutation")
	p.shows("dialog li p", "코드: next_permutation")
}

func TestSearchLooksForWhatWasMeantAndSaysSo(t *testing.T) {
	t.Parallel()
	p := visitTopics(t)
	for _, c := range []struct{ typed, meant, first string }{
		{"ekdlrtmxmfk", "다익스트라", dijkstra},
		{"ㅣㅊㅁ", "lca", ancestor},
		{"Tkdghkck", "쌍화차", "일기"}, // which only a text has
		{"다엑스트라", "다익스트라", dijkstra},
		{"다엑스트라를", "다익스트라", dijkstra},
		{"djikstra", "dijkstra", dijkstra},
		{"dijksta", "dijkstra", dijkstra},
		{"unionn find", "union find", unionFind},
		{"c++ 유니온 파인드 사용법", "유니온 파인드", unionFind},
	} {
		if got := p.search(c.typed); len(got) == 0 || got[0] != c.first {
			t.Fatalf("%q finds %q; want %q first", c.typed, got, c.first)
		}
		p.mentions(status, "‘"+c.typed+"’ 대신 ‘"+c.meant+"’ 검색 결과")
	}
}

func TestEnterTriesAgain(t *testing.T) {
	t.Parallel()
	for _, refused := range []string{"search/", "assets/search-rank"} {
		p := visit(t, "")
		p.refuse(refused)
		p.search("보물섬")
		p.mentions(status, "불러오지 못했습니다")
		p.refuse("")
		p.press(kb.Enter)
		p.shows(titles, island, mention)
	}
}
