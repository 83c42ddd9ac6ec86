// 시드를 받아 8×8 이하의 지도를 출력한다.
// 크기도 받으면 한 변이 그만한 지도를 출력한다.
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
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

// generateSlowest는 모든 칸에서 BFS를 하도록 육지뿐인 지도를 출력한다.
func generateSlowest(side int) {
	fmt.Println(side, side)
	for range side {
		fmt.Println(strings.Repeat("L", side))
	}
}
