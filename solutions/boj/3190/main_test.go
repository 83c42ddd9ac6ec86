package main

import (
	"strings"
	"testing"
)

func TestRotate(t *testing.T) {
	clockwise := []point{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	for i, dir := range clockwise {
		for way, step := range map[string]int{"": 0, "D": 1, "L": 3} {
			want := clockwise[(i+step)%4]
			if got := rotate(dir, way); got != want {
				t.Errorf("%v에서 %q: %v, 기댓값 %v", dir, way, got, want)
			}
		}
	}
}

func TestPlay(t *testing.T) {
	const loop = "  4  1 D  2 D  3 D  4 D" // 2×2 칸을 한 바퀴 돈다.
	tests := []struct {
		name, input string
		want        int
	}{
		{"회전은 움직인 뒤에 한다", "5  0  1  1 L", 2},
		{"끝난 뒤의 회전은 쓰이지 않는다", "3  0  1  9 D", 3},
		{"회전이 바닥나도 계속 간다", "5  0  1  1 D", 6},
		{"길이가 3이면 꼬리를 피한다", "3  2  1 2  2 2" + loop, 7},
		{"길이가 4이면 꼬리를 문다", "3  3  1 2  2 2  2 1" + loop, 4},
	}
	for _, tt := range tests {
		in := strings.NewReader(tt.input)
		board := readBoard(in)
		if got := play(board, readTurns(in)); got != tt.want {
			t.Errorf("%s: %d, 기댓값 %d", tt.name, got, tt.want)
		}
	}
}
