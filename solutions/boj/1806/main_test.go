package main

import "testing"

func TestShortest(t *testing.T) {
	tests := []struct {
		name    string
		a       []int
		s, want int
	}{
		{"다 더해도 모자란다", []int{1, 2, 3}, 7, 0},
		{"다 더해야 한다", []int{1, 2, 3}, 6, 3},
		{"수 하나로 충분하다", []int{1, 9, 1}, 5, 1},
		{"답이 맨 끝에 있다", []int{2, 2, 2, 1, 5}, 6, 2},
	}
	for _, tt := range tests {
		if got := shortest(tt.a, tt.s); got != tt.want {
			t.Errorf("%s: %d, 기댓값 %d", tt.name, got, tt.want)
		}
	}
}
