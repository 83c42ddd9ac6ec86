// 탐색 없이 푼다. 필드를 72칸짜리 한 줄로 펴고, 같은 색 이웃끼리 번호를
// 맞춰 그룹을 나누고, 뜬 뿌요는 한 칸씩 내린다.
package main

import "fmt"

const width, size = 6, 72

// labels는 칸마다 그 칸이 속한 그룹에서 가장 작은 칸 번호를 구한다.
func labels(field []byte) [size]int {
	var label [size]int
	for i := range label {
		label[i] = i
	}
	join := func(i, j int) {
		if field[i] == field[j] {
			low := min(label[i], label[j])
			label[i], label[j] = low, low
		}
	}
	for range size {
		for i := range size {
			if i%width > 0 {
				join(i, i-1)
			}
			if i >= width {
				join(i, i-width)
			}
		}
	}
	return label
}

func pop(field []byte) bool {
	label := labels(field)
	var count [size]int
	for _, l := range label {
		count[l]++
	}
	popped := false
	for i, l := range label {
		if field[i] != '.' && count[l] >= 4 {
			field[i], popped = '.', true
		}
	}
	return popped
}

func sink(field []byte) {
	for range size / width {
		for i := width; i < size; i++ {
			if field[i] == '.' {
				field[i], field[i-width] = field[i-width], '.'
			}
		}
	}
}

func main() {
	var field []byte
	for range size / width {
		var row string
		fmt.Scan(&row)
		field = append(field, row...)
	}
	rounds := 0
	for pop(field) {
		sink(field)
		rounds++
	}
	fmt.Println(rounds)
}
