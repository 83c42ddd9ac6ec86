package main

import (
	"slices"
	"testing"
)

func TestFindCompressesThePath(t *testing.T) {
	f := forest{parent: []int{0, 0, 1, 2, 3}}
	if root := f.find(3); root != 0 {
		t.Errorf("루트 %d, 기댓값 0", root)
	}
	if want := []int{0, 0, 0, 0, 3}; !slices.Equal(f.parent, want) {
		t.Errorf("%v, 기댓값 %v", f.parent, want)
	}
}

// 크기를 보지 않고 합치면, 두 순서 가운데 하나에서 트리가 한 줄로 길어진다.
func TestUnionKeepsTreesFlat(t *testing.T) {
	const n = 100000
	forward, backward := newForest(n), newForest(n)
	for x := range n {
		forward.union(x, x+1)
		backward.union(x+1, x)
	}
	for _, f := range []forest{forward, backward} {
		for x, up := range f.parent {
			if f.parent[up] != up {
				t.Fatalf("%d번의 부모인 %d번이 루트가 아니다", x, up)
			}
		}
	}
}
