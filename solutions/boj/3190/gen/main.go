// 시드를 받아 한 변이 7 이하인 뱀 게임을 출력한다.
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("사용법: gen 시드")
	}
	seed, err := strconv.ParseUint(os.Args[1], 10, 64)
	if err != nil {
		log.Fatal(err)
	}
	generate(rand.New(rand.NewPCG(seed, 0)))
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
