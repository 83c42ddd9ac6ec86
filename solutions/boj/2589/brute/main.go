// BFS 없이 플로이드-워셜로 모든 육지 쌍의 거리를 구한다.
package main

import "fmt"

const far = 1 << 20 // 이어져 있지 않은 두 칸의 거리

type cell struct{ r, c int }

func readLand() []cell {
	var height, width int
	fmt.Scan(&height, &width)
	var land []cell
	for r := range height {
		var row string
		fmt.Scan(&row)
		for c := range width {
			if row[c] == 'L' {
				land = append(land, cell{r, c})
			}
		}
	}
	return land
}

// edge는 다른 칸을 거치지 않고 a에서 b로 가는 거리다.
func edge(a, b cell) int {
	dr, dc := a.r-b.r, a.c-b.c
	if d := dr*dr + dc*dc; d <= 1 {
		return d
	}
	return far
}

func allPairs(land []cell) [][]int {
	dist := make([][]int, len(land))
	for i, a := range land {
		for _, b := range land {
			dist[i] = append(dist[i], edge(a, b))
		}
	}
	for k, via := range dist {
		for _, row := range dist {
			if row[k] == far {
				continue
			}
			for j := range row {
				row[j] = min(row[j], row[k]+via[j])
			}
		}
	}
	return dist
}

func main() {
	best := 0
	for _, row := range allPairs(readLand()) {
		for _, d := range row {
			if d < far {
				best = max(best, d)
			}
		}
	}
	fmt.Println(best)
}
