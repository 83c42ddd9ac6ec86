//pulgo:complexity n log n

package main

import (
	"bufio"
	"container/heap"
	"fmt"
	"math"
	"os"
	"strconv"
)

const inf = math.MaxInt // 아직 길을 찾지 못한 정점의 거리

type edge struct{ to, cost int }

//pulgo:region 우선순위-큐

// candidate는 node까지 길이가 dist인 길이 있다는 기록이다.
type candidate struct{ node, dist int }

// queue는 dist가 가장 작은 후보부터 내주는 최소 힙이다.
type queue []candidate

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].dist < q[j].dist }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(candidate)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

//pulgo:end

// dijkstra는 start에서 각 정점까지의 최단 거리를 구한다. 갈 수 없는 정점의 거리는 inf다.
func dijkstra(adj [][]edge, start int) []int {
	dist := make([]int, len(adj))
	for v := range dist {
		dist[v] = inf
	}
	dist[start] = 0
	pq := &queue{{start, 0}}
	//pulgo:frame "{start}번에서 출발한다", adj as graph, dist on adj, pq as heap in adj
	for pq.Len() > 0 {
		top := heap.Pop(pq).(candidate)
		u := top.node
		if top.dist > dist[u] { // 이 후보를 넣은 뒤에 더 짧은 길을 찾았다.
			//pulgo:frame "{u}번의 낡은 후보는 버린다: {top.dist} > {dist[u]}", adj as graph, dist on adj, u in adj, pq as heap in adj
			continue
		}
		//pulgo:frame "{u}번을 꺼내 거리를 확정한다: {dist[u]}", adj as graph, dist on adj, u in adj, pq as heap in adj
		for _, e := range adj[u] {
			d := dist[u] + e.cost
			if d >= dist[e.to] {
				//pulgo:frame "{e.to}번은 그대로: {d} ≥ {dist[e.to]}", adj as graph, dist on adj, u in adj, e in adj, pq as heap in adj
				continue
			}
			dist[e.to] = d
			heap.Push(pq, candidate{e.to, d})
			//pulgo:frame "{e.to}번이 가까워진다: {d}", adj as graph, dist on adj, u in adj, e in adj, pq as heap in adj
		}
	}
	//pulgo:frame "후보가 더 없다. 끝까지 ∞인 정점에는 갈 수 없다", adj as graph, dist on adj, pq as heap in adj
	return dist
}

var in = bufio.NewScanner(os.Stdin)

// readInt는 다음 정수를 읽는다. 수가 90만 개까지 들어오므로 fmt.Fscan 대신 쓴다.
func readInt() int {
	in.Scan()
	n, _ := strconv.Atoi(in.Text())
	return n
}

func main() {
	in.Split(bufio.ScanWords)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	vertices, edges, start := readInt(), readInt(), readInt()
	adj := make([][]edge, vertices+1) // 정점은 1부터 센다.
	for range edges {
		u, v, w := readInt(), readInt(), readInt()
		adj[u] = append(adj[u], edge{v, w})
	}
	for _, d := range dijkstra(adj, start)[1:] {
		if d == inf {
			fmt.Fprintln(out, "INF")
		} else {
			fmt.Fprintln(out, d)
		}
	}
}
