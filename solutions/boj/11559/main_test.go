package main

import "testing"

// stack은 rows를 바닥에 붙여 놓고 그 위는 비운 필드를 만든다.
func stack(rows ...string) board {
	var b board
	for r := range b {
		copy(b[r][:], "......")
	}
	for i, row := range rows {
		copy(b[height-len(rows)+i][:], row)
	}
	return b
}

func TestFallKeepsOrder(t *testing.T) {
	got := stack("R....P", "......", "GB....", "..Y...")
	got.fall()
	if want := stack("R.....", "GBY..P"); got != want {
		t.Errorf("%s, 기댓값 %s", got, want)
	}
}

func TestFindPoppingCountsEachCellOnce(t *testing.T) {
	b := stack("RRR...", "RRRGGG")
	if got := b.findPopping(); len(got) != 6 {
		t.Errorf("%v, 기댓값은 빨간 뿌요 6칸", got)
	}
}

func TestCountChains(t *testing.T) {
	tests := []struct {
		name  string
		field board
		want  int
	}{
		{"빈 필드", stack(), 0},
		{"셋은 터지지 않는다", stack("RRRGGG"), 0},
		{"대각선은 이웃이 아니다", stack("RRGG..", "GGRR.."), 0},
		{"함께 터지면 1연쇄", stack("RRGG..", "RRGG.."), 1},
		{"떨어져도 닿지 않는다", stack("GGG...", "RRRRG.", "BYBYB."), 1},
		{"떨어져서 넷이 모인다", stack(".GGG..", "RRRRG."), 2},
	}
	for _, tt := range tests {
		if got := countChains(tt.field); got != tt.want {
			t.Errorf("%s: %d, 기댓값 %d", tt.name, got, tt.want)
		}
	}
}
