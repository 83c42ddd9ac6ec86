package diag

import (
	"slices"
	"testing"
)

func TestSortedKeepsEachFaultOnceAndAsAnError(t *testing.T) {
	var faults List
	faults.Warnf("x", Pos{"b", 1}, "x")
	faults.Warnf("x", Pos{"a", 10}, "x")
	faults.Errorf("x", Pos{"a", 10}, "x")
	faults.Errorf("y", Pos{"a", 9}, "y")
	var got []string
	for _, d := range faults.Sorted() {
		got = append(got, d.Error())
	}
	want := []string{"a:9: y", "a:10: x", "b:1: warning: x"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
