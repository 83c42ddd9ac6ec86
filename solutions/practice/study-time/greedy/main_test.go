package main

import "testing"

// 문제가 둘뿐이면 그리디도 맞는다. 반례에는 문제가 셋 이상 필요하다.
func TestRightOnTwoProblems(t *testing.T) {
	for limit, want := range []int{0, 0, 2, 3, 3, 5, 5} {
		if got := solution([]int{2, 3}, limit); got != want {
			t.Errorf("%d분: %d, 기댓값 %d", limit, got, want)
		}
	}
}
