// 시드를 받아 뿌요가 모두 바닥에 내려앉은 필드를 출력한다.
// 크기도 받으면 뿌요가 그만큼 놓인 필드를 출력한다.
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

// generateSlowest는 뿌요를 왼쪽 열부터 쌓는다. 꽉 찬 열은 가운데부터 세 번에 걸쳐 터진다.
func generateSlowest(count int) {
	columns := []string{"RRGGBBBBGGRR", "YYPPRRRRPPYY"}
	for level := 12; level >= 1; level-- {
		row := []byte("......")
		for c := range row {
			if 12*c+level <= count {
				row[c] = columns[c%2][level-1]
			}
		}
		fmt.Println(string(row))
	}
}
