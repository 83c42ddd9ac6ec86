// 트리 없이 원소마다 집합의 번호를 적어 두고, 합칠 때마다 모든 원소를 훑어 고쳐 쓴다.
package main

import "fmt"

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	group := make([]int, n+1)
	for x := range group {
		group[x] = x
	}
	for range m {
		var kind, a, b int
		fmt.Scan(&kind, &a, &b)
		switch {
		case kind == 0:
			rename(group, group[b], group[a])
		case group[a] == group[b]:
			fmt.Println("YES")
		default:
			fmt.Println("NO")
		}
	}
}

func rename(group []int, from, to int) {
	for x := range group {
		if group[x] == from {
			group[x] = to
		}
	}
}
