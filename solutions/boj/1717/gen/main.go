// 시드를 받아 n이 10 이하인 입력을 출력한다. 크기도 주면 n과 연산의 수를 그만큼으로 한다.
package main

import (
	"bufio"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
)

func main() {
	var numbers []int // 시드와 크기
	for _, arg := range os.Args[1:] {
		number, err := strconv.Atoi(arg)
		if err != nil {
			log.Fatal(err)
		}
		numbers = append(numbers, number)
	}
	if len(numbers) == 0 {
		log.Fatal("사용법: gen 시드 [크기]")
	}
	rng := rand.New(rand.NewPCG(uint64(numbers[0]), 0))
	n, m := 1+rng.IntN(10), 1+rng.IntN(25)
	if len(numbers) > 1 {
		n, m = numbers[1], numbers[1]
	}

	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, n, m)
	for range m {
		fmt.Fprintln(out, rng.IntN(2), rng.IntN(n+1), rng.IntN(n+1))
	}
}
