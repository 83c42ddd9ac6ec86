// 시드를 받아 한 변이 7 이하인 뱀 게임을 출력한다.
// 크기도 받으면 한 변이 그만한 게임을 출력한다.
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
)

func main() {
	if len(os.Args) < 2 || len(os.Args) > 3 {
		log.Fatal("사용법: gen 시드 [크기]")
	}
	seed, err := strconv.ParseUint(os.Args[1], 10, 64)
	if err != nil {
		log.Fatal(err)
	}
	if len(os.Args) == 2 {
		generate(rand.New(rand.NewPCG(seed, 0)))
		return
	}
	size, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	generateSlowest(size)
}

func generate(rng *rand.Rand) {
	side := 2 + rng.IntN(6)
	fmt.Println(side)

	// 사과는 서로 다른 칸에 놓고, 뱀이 출발하는 0번 칸은 비운다.
	free := side*side - 1
	apples := rng.Perm(free)[:rng.IntN(free+1)]
	fmt.Println(len(apples))
	for _, i := range apples {
		fmt.Println((i+1)/side+1, (i+1)%side+1)
	}
	printTurns(rng, side)
}

// printTurns는 회전이 남아 있는 동안은 벽을 피하도록 회전을 출력한다.
// 아무렇게나 돌면 거의 모든 게임이 몇 초 만에 벽에서 끝나기 때문이다.
func printTurns(rng *rand.Rand, side int) {
	r, c, dr, dc := 0, 0, 0, 1
	open := func(dr, dc int) bool {
		return min(r+dr, c+dc) >= 0 && max(r+dr, c+dc) < side
	}
	count := 1 + rng.IntN(12)
	fmt.Println(count)
	for second := 1; count > 0; second++ {
		r, c = r+dr, c+dc
		if open(dr, dc) && rng.IntN(2) == 0 {
			continue
		}
		if open(dc, -dr) && (!open(-dc, dr) || rng.IntN(2) == 0) {
			dr, dc = dc, -dr
			fmt.Println(second, "D")
		} else {
			dr, dc = -dc, dr
			fmt.Println(second, "L")
		}
		count--
	}
}

// generateSlowest는 뱀이 사과 없는 보드의 모든 칸을 ㄹ자로 지나가게 한다.
func generateSlowest(side int) {
	fmt.Println(side)
	fmt.Println(0)
	fmt.Println(2 * (side - 1))
	for row := 1; row < side; row++ {
		way := "L"
		if row%2 == 1 {
			way = "D"
		}
		fmt.Println(row*side-1, way)
		fmt.Println(row*side, way)
	}
}
