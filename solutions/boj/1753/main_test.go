package main

import (
	"slices"
	"testing"
)

func TestDijkstra(t *testing.T) {
	tests := []struct {
		name string
		adj  [][]edge
		want []int
	}{
		{"돌아가는 길이 더 짧다", [][]edge{{{1, 9}, {2, 1}}, {}, {{1, 2}}}, []int{0, 3, 1}},
		{"나란한 간선", [][]edge{{{1, 5}, {1, 2}, {1, 7}}, {}}, []int{0, 2}},
		{"간선을 거슬러 갈 수는 없다", [][]edge{{}, {{0, 1}}}, []int{0, inf}},
		{"사이클", [][]edge{{{1, 1}}, {{2, 1}}, {{0, 1}}}, []int{0, 1, 2}},
	}
	for _, tt := range tests {
		if got := dijkstra(tt.adj, 0); !slices.Equal(got, tt.want) {
			t.Errorf("%s: %v, 기댓값 %v", tt.name, got, tt.want)
		}
	}
}

// 정점 2만 개를 가장 무거운 간선으로 한 줄로 이으면 거리가 가장 커진다.
func TestLongestPath(t *testing.T) {
	const vertices = 20000
	adj := make([][]edge, vertices)
	for u := range vertices - 1 {
		adj[u] = []edge{{u + 1, 10}}
	}
	if got := dijkstra(adj, 0)[vertices-1]; got != 199990 {
		t.Errorf("%d, 기댓값 199990", got)
	}
}
