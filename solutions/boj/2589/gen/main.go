// 시드를 받아 8×8 이하의 지도를 출력한다.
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
	height, width := 1+rng.IntN(8), 1+rng.IntN(8)
	landPercent := 40 + rng.IntN(56)
	fmt.Println(height, width)
	for range height {
		row := make([]byte, width)
		for c := range row {
			row[c] = 'W'
			if rng.IntN(100) < landPercent {
				row[c] = 'L'
			}
		}
		fmt.Println(string(row))
	}
}
