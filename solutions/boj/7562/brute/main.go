// 큐도 방향 표도 없이, 줄어드는 거리가 없을 때까지 판 전체를 훑는다(벨만-포드).
package main

import "fmt"

const far = 1 << 20

// relax는 (r, c)로 뛰어올 수 있는 칸을 모두 보고 가장 짧은 거리를 구한다.
func relax(dist []int, side, r, c int) int {
	best := dist[r*side+c]
	for y := max(r-2, 0); y <= min(r+2, side-1); y++ {
		for x := max(c-2, 0); x <= min(c+2, side-1); x++ {
			if (y-r)*(y-r)+(x-c)*(x-c) == 5 {
				best = min(best, dist[y*side+x]+1)
			}
		}
	}
	return best
}

func distances(side, start int) []int {
	dist := make([]int, side*side)
	for i := range dist {
		dist[i] = far
	}
	dist[start] = 0
	for changed := true; changed; {
		changed = false
		for i := range dist {
			if d := relax(dist, side, i/side, i%side); d < dist[i] {
				dist[i], changed = d, true
			}
		}
	}
	return dist
}

func main() {
	var cases int
	fmt.Scan(&cases)
	for range cases {
		var side, r1, c1, r2, c2 int
		fmt.Scan(&side, &r1, &c1, &r2, &c2)
		fmt.Println(distances(side, r1*side+c1)[r2*side+c2])
	}
}
