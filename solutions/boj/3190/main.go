//pulgo:complexity n^2

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
)

// 보드의 한 칸은 셋 중 하나다.
const (
	empty = '.'
	apple = 'A'
	body  = 'S'
)

// point는 0부터 세는 행과 열이다. 방향도 한 걸음의 변화량으로 나타낸다.
type point struct{ r, c int }

// readBoard는 보드의 크기와 사과의 위치를 읽는다.
func readBoard(in io.Reader) [][]byte {
	var side, apples int
	fmt.Fscan(in, &side, &apples)
	board := make([][]byte, side)
	for r := range board {
		board[r] = bytes.Repeat([]byte{empty}, side)
	}
	for i := 0; i < apples; i++ {
		var r, c int
		fmt.Fscan(in, &r, &c)
		board[r-1][c-1] = apple // 입력은 1부터 센다.
	}
	return board
}

// readTurns는 몇 초가 끝난 뒤에 어느 쪽으로 도는지 읽는다.
func readTurns(in io.Reader) map[int]string {
	var count int
	fmt.Fscan(in, &count)
	turns := make(map[int]string, count)
	for i := 0; i < count; i++ {
		var second int
		var way string
		fmt.Fscan(in, &second, &way)
		turns[second] = way
	}
	return turns
}

// blocked는 p가 벽이거나 뱀의 몸인지 알려 준다.
func blocked(board [][]byte, p point) bool {
	side := len(board)
	if p.r < 0 || p.r >= side || p.c < 0 || p.c >= side {
		return true
	}
	return board[p.r][p.c] == body
}

// rotate는 dir을 way 쪽으로 90도 돌린다. way가 비어 있으면 그대로 둔다.
func rotate(dir point, way string) point {
	switch way {
	case "L":
		return point{-dir.c, dir.r}
	case "D":
		return point{dir.c, -dir.r}
	}
	return dir
}

// play는 게임을 끝까지 진행하고, 몇 초에 끝났는지 돌려준다.
func play(board [][]byte, turns map[int]string) int {
	head, dir := point{0, 0}, point{0, 1}
	snake := []point{head} // 맨 앞이 꼬리, 맨 뒤가 머리인 큐
	board[head.r][head.c] = body
	second := 0
	//pulgo:frame board, head, second
	for {
		second++
		head = point{head.r + dir.r, head.c + dir.c}
		if blocked(board, head) { // 꼬리는 아직 제자리에 있다.
			//pulgo:frame board, head, second
			return second
		}
		if board[head.r][head.c] != apple {
			tail := snake[0]
			snake = snake[1:]
			board[tail.r][tail.c] = empty
		}
		snake = append(snake, head)
		board[head.r][head.c] = body // 사과가 있었다면 여기서 사라진다.
		//pulgo:frame board, head, second
		dir = rotate(dir, turns[second])
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	board := readBoard(in)
	turns := readTurns(in)
	fmt.Println(play(board, turns))
}
