//pulgo:complexity n^4

package main

import (
	"bufio"
	"fmt"
	"os"
)

const unseen = -1 // 아직 닿지 않은 칸의 거리

type point struct{ r, c int }

var moves = []point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// isLand는 p가 지도 안에 있는 육지인지 알려 준다.
func isLand(island []string, p point) bool {
	return 0 <= p.r && p.r < len(island) &&
		0 <= p.c && p.c < len(island[p.r]) &&
		island[p.r][p.c] == 'L'
}

// newDist는 모든 칸이 unseen인 거리 표를 만든다.
func newDist(height, width int) [][]int {
	dist := make([][]int, height)
	for r := range dist {
		dist[r] = make([]int, width)
		for c := range dist[r] {
			dist[r][c] = unseen
		}
	}
	return dist
}

// bfs는 start에서 가장 먼 육지까지의 최단 거리를 구한다.
func bfs(island []string, start point) int {
	dist := newDist(len(island), len(island[0]))
	dist[start.r][start.c] = 0
	frontier := []point{start} // 거리가 정확히 steps인 칸들
	var next []point           // 거리가 steps+1인 칸들
	for steps := 0; ; steps++ {
		//pulgo:frame island, dist, frontier, steps
		for _, p := range frontier {
			for _, m := range moves {
				q := point{p.r + m.r, p.c + m.c}
				if isLand(island, q) && dist[q.r][q.c] == unseen {
					dist[q.r][q.c] = steps + 1
					next = append(next, q)
				}
			}
		}
		if len(next) == 0 {
			return steps
		}
		frontier, next = next, frontier[:0] // 다 쓴 슬라이스는 재활용한다.
	}
}

// longest는 모든 육지에서 한 번씩 출발해 보고 가장 긴 거리를 고른다.
func longest(island []string) int {
	best := 0
	for r, row := range island {
		for c, cell := range row {
			if cell == 'L' {
				if d := bfs(island, point{r, c}); d > best {
					best = d
				}
			}
		}
	}
	return best
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var height, width int
	fmt.Fscan(in, &height, &width)
	island := make([]string, height)
	for r := range island {
		fmt.Fscan(in, &island[r])
	}
	fmt.Println(longest(island))
}
