//pulgo:complexity n

package main

// solution은 limit분을 넘기지 않고 채울 수 있는 가장 긴 시간을 구한다.
func solution(minutes []int, limit int) int {
	// possible[t]: 지금까지 본 문제로 정확히 t분을 채울 수 있는가
	possible := make([]bool, limit+1)
	possible[0] = true
	for _, m := range minutes {
		// 큰 쪽부터 채워야 한 문제를 두 번 쓰지 않는다.
		for t := limit; t >= m; t-- {
			if possible[t-m] {
				possible[t] = true
			}
		}
	}
	best := limit
	for !possible[best] {
		best--
	}
	return best
}
