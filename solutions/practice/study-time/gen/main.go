// 시드를 받아 solution의 인자를 한 줄에 하나씩 JSON으로 출력한다.
// 크기도 받으면 문제가 그만큼인 입력을 출력한다.
package main

import (
	"encoding/json"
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

// generateSlowest는 어느 문제를 골라도 시간이 남는 입력을 출력한다.
func generateSlowest(count int) {
	minutes := make([]string, count)
	for i := range minutes {
		minutes[i] = strconv.Itoa(1 + i*5%13)
	}
	fmt.Println("[" + strings.Join(minutes, ",") + "]")
	fmt.Println(1440)
}
