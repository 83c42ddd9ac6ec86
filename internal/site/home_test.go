package site

import (
	"fmt"
	"testing"
)

func TestAPagerShowsBothEndsAndThePagesNearby(t *testing.T) {
	for place, want := range map[[2]int]string{
		{1, 1}:   "[1]",
		{2, 4}:   "[1 2 3 4]",
		{1, 20}:  "[1 2 3 4 5 0 20]",
		{4, 20}:  "[1 2 3 4 5 6 0 20]",
		{10, 20}: "[1 0 8 9 10 11 12 0 20]",
		{20, 20}: "[1 0 16 17 18 19 20]",
	} {
		if got := fmt.Sprint(numbersAround(place[0], place[1])); got != want {
			t.Errorf("page %d of %d: %s; want %s", place[0], place[1], got, want)
		}
	}
}
