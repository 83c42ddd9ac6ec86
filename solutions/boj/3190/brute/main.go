// 보드도 큐도 없이 머리가 지나온 길만 적는다.
// 길이가 n인 뱀의 몸은 그 길의 마지막 n칸이다.
package main

import (
	"fmt"
	"slices"
)

type cell struct{ r, c int }

// headings는 오른쪽부터 시계 방향으로 늘어놓은 네 방향이다.
var headings = []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

type turn struct {
	second int
	way    string
}

// heading은 now초보다 앞선 회전을 처음부터 다시 세어 방향을 구한다.
func heading(turns []turn, now int) cell {
	quarters := 0
	for _, t := range turns {
		if t.second < now {
			quarters += map[string]int{"D": 1, "L": 3}[t.way]
		}
	}
	return headings[quarters%4]
}

func play(side int, apples []cell, turns []turn) int {
	path, length := []cell{{1, 1}}, 1
	for now := 1; ; now++ {
		last, d := path[now-1], heading(turns, now)
		next := cell{last.r + d.r, last.c + d.c}
		if min(next.r, next.c) < 1 || max(next.r, next.c) > side ||
			slices.Contains(path[now-length:], next) {
			return now
		}
		if slices.Contains(apples, next) && !slices.Contains(path, next) {
			length++
		}
		path = append(path, next)
	}
}

func main() {
	var side, count int
	fmt.Scan(&side, &count)
	apples := make([]cell, count)
	for i := range apples {
		fmt.Scan(&apples[i].r, &apples[i].c)
	}
	fmt.Scan(&count)
	turns := make([]turn, count)
	for i := range turns {
		fmt.Scan(&turns[i].second, &turns[i].way)
	}
	fmt.Println(play(side, apples, turns))
}
