// 시드를 받아 solution의 인자를 한 줄에 하나씩 JSON으로 출력한다.
package main

import (
	"encoding/json"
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

// generate는 손으로 따라가 볼 수 있을 만큼 작은 입력을 출력한다.
func generate(rng *rand.Rand) {
	minutes := make([]int, 1+rng.IntN(6))
	for i := range minutes {
		minutes[i] = 1 + rng.IntN(9)
	}
	list, err := json.Marshal(minutes)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(list))
	fmt.Println(1 + rng.IntN(20))
}
