//pulgo:complexity n^2

package main

import (
	"bufio"
	"fmt"
	"os"
)

const unseen = -1 // 아직 닿지 않은 칸의 거리

type point struct{ r, c int }

// moves는 나이트가 한 번에 뛸 수 있는 여덟 방향이다.
var moves = []point{
	{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
	{1, -2}, {1, 2}, {2, -1}, {2, 1},
}

func (p point) inside(side int) bool {
	return 0 <= p.r && p.r < side && 0 <= p.c && p.c < side
}

// newDist는 모든 칸이 unseen인 거리 표를 만든다.
func newDist(side int) [][]int {
	dist := make([][]int, side)
	for r := range dist {
		dist[r] = make([]int, side)
		for c := range dist[r] {
			dist[r][c] = unseen
		}
	}
	return dist
}

// bfs는 start에서 target까지 가는 최소 이동 횟수를 구한다.
func bfs(side int, start, target point) int {
	dist := newDist(side)
	dist[start.r][start.c] = 0
	frontier := []point{start} // 최소 jumps번 뛰어야 닿는 칸들
	for jumps := 0; len(frontier) > 0; jumps++ {
		//pulgo:frame dist, target, jumps
		if dist[target.r][target.c] != unseen {
			return jumps
		}
		var next []point
		for _, p := range frontier {
			for _, m := range moves {
				q := point{p.r + m.r, p.c + m.c}
				if q.inside(side) && dist[q.r][q.c] == unseen {
					dist[q.r][q.c] = jumps + 1
					next = append(next, q)
				}
			}
		}
		frontier = next
	}
	return unseen // 한 변이 4 이상이면 여기까지 오지 않는다.
}

func main() {
	in := bufio.NewReader(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	var cases int
	fmt.Fscan(in, &cases)
	for i := 0; i < cases; i++ {
		var side int
		var start, target point
		fmt.Fscan(in, &side, &start.r, &start.c, &target.r, &target.c)
		fmt.Fprintln(out, bfs(side, start, target))
	}
}
