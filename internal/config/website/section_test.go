package website

import "testing"

func TestTitleIn(t *testing.T) {
	for heading, want := range map[string]string{
		"#2589 보물섬":                   "보물섬",
		"2589. 보물섬":                   "보물섬",
		"[백준] 2589번: 보물섬":             "보물섬",
		"[BOJ 2589] 보물섬":              "보물섬",
		"백준 2589번 문제 - 보물섬":           "보물섬",
		"1. 보물섬 (BOJ 2589)":           "보물섬",
		"보물섬(2589번)":                  "보물섬",
		"보물섬 - 2589":                  "보물섬",
		"[백준] 보물섬 #2589":              "보물섬",
		"2589 별 찍기 - 1":               "별 찍기 - 1",
		"2589 숨바꼭질 (Easy)":            "숨바꼭질 (Easy)",
		"2) 보물섬":                      "보물섬",
		"보물섬":                         "보물섬",
		"[Silver II] DFS와 BFS - 2589": "DFS와 BFS",
		"문제 2: 보물섬":                   "보물섬",
		"문제 1":                        "",
		"2589":                        "",
		"백준 2589번":                    "",
		"[BOJ 2589]":                  "",
	} {
		if got := BuiltIn().TitleIn(heading, ProblemID{Number: "2589"}); got != want {
			t.Errorf("%q: got %q, want %q", heading, got, want)
		}
	}
}
