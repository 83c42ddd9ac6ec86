//pulgo:complexity 2^n

package main

// solution은 첫 문제를 건너뛰는 경우와 푸는 경우를 모두 해 본다.
func solution(minutes []int, limit int) int {
	if len(minutes) == 0 {
		return 0
	}
	first, rest := minutes[0], minutes[1:]
	best := solution(rest, limit)
	if first <= limit {
		best = max(best, first+solution(rest, limit-first))
	}
	return best
}
