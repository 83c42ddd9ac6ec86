// 시드를 받아 한 변이 15 이하인 체스판을 1~3개 출력한다.
// 크기도 받으면 한 변이 그만한 체스판 하나를 출력한다.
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
	cases := 1 + rng.IntN(3)
	fmt.Println(cases)
	for range cases {
		side := 4 + rng.IntN(12)
		fmt.Println(side)
		fmt.Println(rng.IntN(side), rng.IntN(side))
		fmt.Println(rng.IntN(side), rng.IntN(side))
	}
}

// generateSlowest는 거의 모든 칸을 보도록 한 구석에서 맞은편 구석으로 가게 한다.
func generateSlowest(side int) {
	fmt.Println(1)
	fmt.Println(side)
	fmt.Println(0, 0)
	fmt.Println(side-1, side-1)
}
