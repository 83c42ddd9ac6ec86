// 시드를 받아 한 변이 15 이하인 체스판을 1~3개 출력한다.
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
	cases := 1 + rng.IntN(3)
	fmt.Println(cases)
	for range cases {
		side := 4 + rng.IntN(12)
		fmt.Println(side)
		fmt.Println(rng.IntN(side), rng.IntN(side))
		fmt.Println(rng.IntN(side), rng.IntN(side))
	}
}
