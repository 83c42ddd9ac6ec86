// 시드를 받아 뿌요가 모두 바닥에 내려앉은 필드를 출력한다.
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
	colors := "RGBPY"[:2+rng.IntN(4)]
	tallest := 1 + rng.IntN(12)
	var heights [6]int
	for c := range heights {
		heights[c] = max(rng.IntN(tallest+1), rng.IntN(tallest+1))
	}
	for level := 12; level >= 1; level-- {
		row := []byte("......")
		for c, height := range heights {
			if level <= height {
				row[c] = colors[rng.IntN(len(colors))]
			}
		}
		fmt.Println(string(row))
	}
}
