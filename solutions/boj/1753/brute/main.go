// 힙도 인접 리스트도 없이, 줄어드는 거리가 없을 때까지 모든 간선을 훑는다(벨만-포드).
package main

import "fmt"

func main() {
	var vertices, count, start int
	fmt.Scan(&vertices, &count, &start)
	edges := make([]struct{ u, v, w int }, count)
	for i := range edges {
		fmt.Scan(&edges[i].u, &edges[i].v, &edges[i].w)
	}

	dist := map[int]int{start: 0} // 닿은 정점만 담는다.
	for changed := true; changed; {
		changed = false
		for _, e := range edges {
			from, reached := dist[e.u]
			old, known := dist[e.v]
			if reached && (!known || from+e.w < old) {
				dist[e.v] = from + e.w
				changed = true
			}
		}
	}
	for v := 1; v <= vertices; v++ {
		if d, reached := dist[v]; reached {
			fmt.Println(d)
		} else {
			fmt.Println("INF")
		}
	}
}
