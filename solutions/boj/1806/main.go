//pulgo:complexity n

package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

// shortest는 합이 s 이상인 가장 짧은 구간의 길이를 구한다. 없으면 0이다.
func shortest(a []int, s int) int {
	best := 0
	hi, sum := -1, 0 // sum은 a[lo]부터 a[hi]까지의 합
	for lo := range a {
		//pulgo:region 늘리기
		for sum < s && hi+1 < len(a) {
			hi++
			sum += a[hi]
		}
		//pulgo:end
		//pulgo:frame "lo가 {lo}일 때 구간의 길이는 {hi-lo+1}", a, lo in a, hi in a, 합: sum, 지금까지의 답: best
		if sum >= s && (best == 0 || hi-lo+1 < best) {
			best = hi - lo + 1
		}
		sum -= a[lo] // 왼쪽 끝만 빼고 나머지는 물려준다.
	}
	return best
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	next := func() int {
		in.Scan()
		number, _ := strconv.Atoi(in.Text())
		return number
	}
	n, s := next(), next()
	a := make([]int, n)
	for i := range a {
		a[i] = next()
	}
	fmt.Println(shortest(a, s))
}
