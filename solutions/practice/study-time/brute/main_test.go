package main

import "testing"

// 3, 3, 4로 만들 수 있는 합은 0, 3, 4, 6, 7, 10뿐이다.
func TestEveryLimit(t *testing.T) {
	for limit, want := range []int{0, 0, 0, 3, 4, 4, 6, 7, 7, 7, 10, 10} {
		if got := solution([]int{3, 4, 3}, limit); got != want {
			t.Errorf("%d분: %d, 기댓값 %d", limit, got, want)
		}
	}
}
