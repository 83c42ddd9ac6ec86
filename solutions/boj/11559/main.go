//pulgo:complexity n

package main

import (
	"bufio"
	"fmt"
	"os"
)

const (
	height  = 12
	width   = 6
	empty   = '.'
	popSize = 4 // 이만큼 모이면 터진다.
)

// board는 뿌요가 놓인 필드다. 0행이 맨 위, 11행이 바닥이다.
type board [height][width]byte

type point struct{ r, c int }

var moves = []point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func (p point) inside() bool {
	return 0 <= p.r && p.r < height && 0 <= p.c && p.c < width
}

// group은 start와 같은 색으로 이어진 칸을 모두 모으고 seen에 표시한다.
func (b *board) group(start point, seen *[height][width]bool) []point {
	color := b[start.r][start.c]
	seen[start.r][start.c] = true
	cells := []point{start} // 큐이면서 탐색의 결과이기도 하다.
	for i := 0; i < len(cells); i++ {
		for _, m := range moves {
			q := point{cells[i].r + m.r, cells[i].c + m.c}
			if q.inside() && !seen[q.r][q.c] && b[q.r][q.c] == color {
				seen[q.r][q.c] = true
				cells = append(cells, q)
			}
		}
	}
	return cells
}

// findPopping은 이번에 터질 칸을 모두 찾는다. 필드는 바꾸지 않는다.
func (b *board) findPopping() []point {
	var popping []point
	var seen [height][width]bool
	for r, row := range b {
		for c, cell := range row {
			if cell == empty || seen[r][c] {
				continue
			}
			if g := b.group(point{r, c}, &seen); len(g) >= popSize {
				popping = append(popping, g...)
			}
		}
	}
	return popping
}

// fall은 열마다 뿌요의 순서를 지키면서 바닥으로 내린다.
func (b *board) fall() {
	for c := 0; c < width; c++ {
		floor := height - 1 // 다음 뿌요가 내려앉을 행
		for r := height - 1; r >= 0; r-- {
			if color := b[r][c]; color != empty {
				b[r][c] = empty
				b[floor][c] = color
				floor--
			}
		}
	}
}

// countChains는 터질 뿌요가 없을 때까지 진행하고 연쇄 수를 돌려준다.
func countChains(field board) int {
	chains := 0
	for {
		popping := field.findPopping()
		//pulgo:frame field, popping, chains
		if len(popping) == 0 {
			return chains
		}
		for _, p := range popping {
			field[p.r][p.c] = empty
		}
		chains++ // 몇 그룹이 터졌든 연쇄는 한 번이다.
		//pulgo:frame field, chains
		field.fall()
		//pulgo:frame field, chains
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var field board
	for r := range field {
		var row string
		fmt.Fscan(in, &row)
		copy(field[r][:], row)
	}
	fmt.Println(countChains(field))
}
