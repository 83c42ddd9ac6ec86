package judge

import (
	"math/big"
	"regexp"
	"strings"
)

var digits = regexp.MustCompile(`\d{1,100}`)

// isLarger reports whether an input is larger than another in any of the ways in which inputs grow.
func isLarger(input, other string) bool {
	if len(input) > len(other) {
		return true
	}
	numbers, others := digits.FindAllString(input, -1), digits.FindAllString(other, -1)
	hasMoreNumbers := len(numbers) > len(others)              // though they happen to be shorter
	hasLargerNumbers := sumOf(numbers).Cmp(sumOf(others)) > 0 // as when the input is only n itself
	isFullerBoard := len(input) == len(other) && strings.Count(input, ".") < strings.Count(other, ".")
	return hasMoreNumbers || hasLargerNumbers || isFullerBoard
}

func sumOf(numbers []string) *big.Int {
	var sum, term big.Int
	for _, number := range numbers {
		term.SetString(number, 10)
		sum.Add(&sum, &term)
	}
	return &sum
}
