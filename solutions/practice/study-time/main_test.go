package main

import "testing"

func TestSolution(t *testing.T) {
	tests := []struct {
		name        string
		minutes     []int
		limit, want int
	}{
		{"들어가는 문제가 없다", []int{7, 9}, 6, 0},
		{"모두 풀어도 남는다", []int{1, 2, 3}, 10, 6},
		{"한 문제는 한 번만 푼다", []int{3}, 9, 3},
		{"가장 긴 문제를 버려야 한다", []int{4, 3, 3}, 6, 6},
		{"가장 짧은 문제를 버려야 한다", []int{1, 5}, 5, 5},
	}
	for _, tt := range tests {
		if got := solution(tt.minutes, tt.limit); got != tt.want {
			t.Errorf("%s: %d, 기댓값 %d", tt.name, got, tt.want)
		}
	}
}
