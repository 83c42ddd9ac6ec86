//pulgo:expect WA
//pulgo:complexity n log n

package main

import "sort"

// solution은 오래 걸리는 문제부터 보면서, 남은 시간에 들어가면 고른다.
func solution(minutes []int, limit int) int {
	sort.Sort(sort.Reverse(sort.IntSlice(minutes)))
	total := 0
	for _, m := range minutes {
		if total+m <= limit {
			total += m
		}
	}
	return total
}
