package main

import "testing"

func TestBFS(t *testing.T) {
	tests := []struct {
		name          string
		side          int
		start, target point
		want          int
	}{
		{"제자리", 4, point{2, 2}, point{2, 2}, 0},
		{"바로 옆 칸", 8, point{3, 3}, point{3, 4}, 3},
		{"가운데에서 대각선 한 칸", 8, point{3, 3}, point{4, 4}, 2},
		{"구석에서 대각선 한 칸", 8, point{0, 0}, point{1, 1}, 4},
		{"반대쪽 구석", 8, point{0, 0}, point{7, 7}, 6},
		{"닿을 수 없는 칸", 3, point{0, 0}, point{1, 1}, unseen},
	}
	for _, tt := range tests {
		if got := bfs(tt.side, tt.start, tt.target); got != tt.want {
			t.Errorf("%s: %d, 기댓값 %d", tt.name, got, tt.want)
		}
	}
}

// 방향 표에 오타가 있으면 한 번에 닿는 칸이 달라진다.
func TestOneJump(t *testing.T) {
	for r := range 5 {
		for c := range 5 {
			want := (r-2)*(r-2)+(c-2)*(c-2) == 5
			got := bfs(5, point{2, 2}, point{r, c}) == 1
			if got != want {
				t.Errorf("(%d, %d): %t, 기댓값 %t", r, c, got, want)
			}
		}
	}
}
