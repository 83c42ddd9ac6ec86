// 시드를 받아 정점이 8개 이하인 그래프를 출력한다. 크기도 주면 정점을 그만큼, 간선을 그 다섯 배 만든다.
package main

import (
	"bufio"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
)

func argument(i int) int {
	n, err := strconv.Atoi(os.Args[i])
	if err != nil {
		log.Fatal(err)
	}
	return n
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("사용법: gen 시드 [크기]")
	}
	rng := rand.New(rand.NewPCG(uint64(argument(1)), 0))
	vertices, edges := 2+rng.IntN(7), 1+rng.IntN(16)
	if len(os.Args) > 2 {
		vertices = max(2, argument(2))
		edges = 5 * vertices
	}

	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, vertices, edges)
	fmt.Fprintln(out, 1+rng.IntN(vertices))
	for range edges {
		u := rng.IntN(vertices)
		v := (u + 1 + rng.IntN(vertices-1)) % vertices // u와 다른 정점
		fmt.Fprintln(out, u+1, v+1, 1+rng.IntN(10))
	}
}
