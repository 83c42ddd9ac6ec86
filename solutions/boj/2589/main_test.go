package main

import "testing"

func TestBFSDependsOnStart(t *testing.T) {
	island := []string{"LLLLL"}
	for c, want := range []int{4, 3, 2, 3, 4} {
		if got := bfs(island, point{0, c}); got != want {
			t.Errorf("%d열에서 출발: %d, 기댓값 %d", c, got, want)
		}
	}
}

func TestLongest(t *testing.T) {
	tests := []struct {
		name   string
		island []string
		want   int
	}{
		{"육지가 없다", []string{"WW"}, 0},
		{"대각선은 이웃이 아니다", []string{"LW", "WL"}, 0},
		{"바다는 돌아서 간다", []string{"LWL", "LWL", "LLL"}, 6},
		{"고리에서는 짧은 쪽으로 간다", []string{"LLL", "LWL", "LLL"}, 4},
		{"답이 둘째 섬에 있다", []string{"LLWLLLL"}, 3},
	}
	for _, tt := range tests {
		if got := longest(tt.island); got != tt.want {
			t.Errorf("%s: %d, 기댓값 %d", tt.name, got, tt.want)
		}
	}
}
