//pulgo:complexity n log n

package main

import (
	"bufio"
	"fmt"
	"os"
)

//pulgo:region 숲

// forest는 집합 하나를 트리 하나로 나타낸다. 루트가 그 집합의 대표다.
type forest struct {
	parent []int // 루트의 부모는 자기 자신이다.
	size   []int // 트리에 든 원소의 수. 루트의 값만 쓴다.
}

// newForest는 0부터 n까지의 원소가 저마다 집합 하나를 이루는 숲을 만든다.
func newForest(n int) forest {
	f := forest{parent: make([]int, n+1), size: make([]int, n+1)}
	for x := range f.parent {
		f.parent[x] = x
		f.size[x] = 1
	}
	return f
}

//pulgo:end

// find는 x가 든 트리의 루트를 찾고, 지나온 원소를 모두 루트에 바로 매단다.
func (f forest) find(x int) int {
	up := f.parent[x]
	if up == x {
		return x
	}
	//pulgo:frame "{x}번에서 부모인 {up}번으로 올라간다", 숲: f.parent as tree, x in 숲, (x, up) in 숲
	root := f.find(up)
	if root != up {
		f.parent[x] = root
		//pulgo:frame "경로 압축: {x}번을 루트인 {root}번에 바로 매단다", 숲: f.parent as tree, x in 숲, root in 숲
	}
	return root
}

// union은 a가 든 집합과 b가 든 집합을 합친다. 작은 트리를 큰 트리 밑에 넣는다.
func (f forest) union(a, b int) {
	big, small := f.find(a), f.find(b)
	if big == small {
		//pulgo:frame "{a}번과 {b}번은 이미 한 집합이다", 숲: f.parent as tree, a in 숲, b in 숲
		return
	}
	if f.size[big] < f.size[small] {
		big, small = small, big
	}
	f.parent[small] = big
	f.size[big] += f.size[small]
	//pulgo:frame "{a}번과 {b}번을 합친다: 루트 {small}번을 루트 {big}번 밑에 넣는다", 숲: f.parent as tree, a in 숲, b in 숲
}

func main() {
	in := bufio.NewReader(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	var n, m int
	fmt.Fscan(in, &n, &m)
	f := newForest(n)
	//pulgo:frame "처음에는 모든 원소가 루트다", 숲: f.parent as tree
	for range m {
		var kind, a, b int
		fmt.Fscan(in, &kind, &a, &b)
		if kind == 0 {
			f.union(a, b)
			continue
		}
		answer := "NO"
		if f.find(a) == f.find(b) {
			answer = "YES"
		}
		//pulgo:frame "{a}번과 {b}번의 루트가 같은가? {answer}", 숲: f.parent as tree, a in 숲, b in 숲
		fmt.Fprintln(out, answer)
	}
}
