package parallel

import (
	"errors"
	"slices"
	"strconv"
	"testing"
)

func TestResultsComeInTheItemsOrder(t *testing.T) {
	var items []string
	var want []int
	for n := range 1000 {
		items = append(items, strconv.Itoa(n))
		want = append(want, n)
	}
	if got, err := Try(items, strconv.Atoi); !slices.Equal(got, want) || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTheFirstItemsErrorCounts(t *testing.T) {
	first := errors.New("first")
	items := []error{nil, first, errors.New("second")}
	if err := Do(items, func(err error) error { return err }); !errors.Is(err, first) {
		t.Errorf("Do: got %v", err)
	}
	if got, err := Try(items, func(err error) (int, error) { return 1, err }); got != nil || !errors.Is(err, first) {
		t.Errorf("Try: got %v, %v", got, err)
	}
}
