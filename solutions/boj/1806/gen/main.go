// 시드만 받으면 짧은 수열을, 크기도 받으면 그 길이의 수열을 출력한다.
// S는 셋째 인자로 정할 수 있다.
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
	if len(os.Args) < 2 || len(os.Args) > 4 {
		log.Fatal("사용법: gen 시드 [크기 [S]]")
	}
	rng := rand.New(rand.NewPCG(uint64(argument(1)), 0))
	switch len(os.Args) {
	case 2:
		a, total := sequence(rng, 10+rng.IntN(6), 9)
		write(a, 1+rng.IntN(total+5)) // 가끔은 답이 없다.
	case 3:
		a, total := sequence(rng, argument(2), 1000)
		write(a, total/2) // 구간이 길어야 오래 걸린다.
	default:
		a, _ := sequence(rng, argument(2), 10000)
		write(a, argument(3))
	}
}

func argument(i int) int {
	number, err := strconv.Atoi(os.Args[i])
	if err != nil {
		log.Fatal(err)
	}
	return number
}

// sequence는 1 이상 largest 이하의 수 n개와 그 합을 돌려준다.
func sequence(rng *rand.Rand, n, largest int) (a []int, total int) {
	a = make([]int, n)
	for i := range a {
		a[i] = 1 + rng.IntN(largest)
		total += a[i]
	}
	return a, total
}

func write(a []int, s int) {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, len(a), s)
	fmt.Fprint(out, a[0])
	for _, x := range a[1:] {
		fmt.Fprint(out, " ", x)
	}
	fmt.Fprintln(out)
}
