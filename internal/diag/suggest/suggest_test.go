package suggest

import (
	"fmt"
	"testing"
)

func TestNearest(t *testing.T) {
	code := []string{"main", "bfs", "출력", "입력", "board.fall"}
	problems := []string{"1717-집합의 표현", "1753", "1850A", "abc300_a", "1000"}
	posts := []string{"2026-01-05-first.md", "2026-01-06-boj-1000.md"}
	for _, c := range []struct {
		typed string
		names []string
		want  string
	}{
		{"bsf", code, "bfs"},
		{"BFS", code, "bfs"},
		{"입녁", code, "입력"},
		{"board.fal", code, "board.fall"},
		{"dijkstra", code, ""},
		{"dist", []string{"list", "distances"}, "distances"},

		{"1717", problems, "1717-집합의 표현"},
		{"1754", problems, ""},
		{"100", problems, ""},
		{"1850a", problems, "1850A"},
		{"1850B", problems, ""},
		{"abc300_b", problems, ""},
		{"2026-01-06-first.md", posts, "2026-01-05-first.md"},
		{"2026-01-06-boj-1001.md", posts, ""},
	} {
		want := "<nil>"
		if c.want != "" {
			want = "did you mean `" + c.want + "`?"
		}
		if got := fmt.Sprint(Nearest(c.typed, c.names)); got != want {
			t.Errorf("%s: got %q, want %q", c.typed, got, want)
		}
	}
}

func TestInvisibleDifferencesAreSpeltOut(t *testing.T) {
	for _, c := range []struct{ typed, name, want string }{
		{"1008. A+B", "1008.\u2005A＋B", "It is spelt `1008.<U+2005>A<U+FF0B>B`, and you typed `1008. A+B`"},
		{"bfs\u200b", "bfs", "It is spelt `bfs`, and you typed `bfs<U+200B>`"},
		{"뱀 게임", "뱀 게임 ", "It is spelt `뱀 게임<U+0020>`, and you typed `뱀 게임`"},
	} {
		want := "did you mean `" + c.name + "`? " + c.want
		if got := fmt.Sprint(Nearest(c.typed, []string{"other", c.name})); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATypoAtEitherEndIsFoundAmongThousands(t *testing.T) {
	var names []string
	for i := range 3000 {
		names = append(names, fmt.Sprintf("board-%d.png", i))
	}
	index := NewIndex(names)
	for _, typed := range []string{"baord-1234.png", "board-1234.pgn", "xboard-1234.png"} {
		if got := fmt.Sprint(index.Nearest(typed)); got != "did you mean `board-1234.png`?" {
			t.Errorf("%s: got %q", typed, got)
		}
	}
}
