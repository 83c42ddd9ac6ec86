package source

import (
	"cmp"
	"strings"
)

// CompareNames orders names as people count: 1, 2, 10.
func CompareNames(a, b string) int {
	for x, y := a, b; x != "" && y != ""; {
		m, n := leadingDigits(x), leadingDigits(y)
		if m == 0 || n == 0 {
			if x[0] != y[0] {
				return cmp.Compare(x[0], y[0])
			}
			m, n = 1, 1
		} else if p, q := strings.TrimLeft(x[:m], "0"), strings.TrimLeft(y[:n], "0"); p != q {
			return cmp.Or(cmp.Compare(len(p), len(q)), cmp.Compare(p, q))
		}
		if x, y = x[m:], y[n:]; (x == "") != (y == "") {
			return cmp.Compare(len(x), len(y))
		}
	}
	return cmp.Compare(a, b)
}

func leadingDigits(s string) int {
	n := 0
	for n < len(s) && '0' <= s[n] && s[n] <= '9' {
		n++
	}
	return n
}
