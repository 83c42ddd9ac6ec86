package judge

import (
	"encoding/json"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/internal/problem/samples"
)

// compareResult holds a function's answer, which is of a type, against the wanted one, both as JSON.
func compareResult(output, answer, typeName string, rules problem.Settings) problem.Verdict {
	got, err := samples.ParseJSON(output)
	wanted, _ := samples.ParseJSON(answer) // it was checked when it was read
	isOrderItsShape := typeName == lang.TreeType
	if rules.Compare == problem.Unordered && !isOrderItsShape {
		sortItems(got, wanted, rules.Tolerance)
	}
	rule := valueRule{rules.Tolerance, strings.HasSuffix(typeName, "byte") || strings.HasSuffix(typeName, "rune")}
	if err == nil && rule.same(got, wanted) {
		return problem.AC
	}
	return problem.WA
}

// A valueRule says when two values are the same.
type valueRule struct {
	tolerance    float64
	ofCharacters bool // a number may stand for one, which the table gives as "a"
}

func (r valueRule) same(got, wanted any) bool {
	switch got := got.(type) {
	case []any:
		wanted, isList := wanted.([]any)
		return isList && slices.EqualFunc(got, wanted, r.same)
	case map[string]any:
		wanted, isObject := wanted.(map[string]any)
		return isObject && maps.EqualFunc(got, wanted, r.same)
	case json.Number:
		return r.sameNumber(got.String(), wanted)
	}
	return got == wanted
}

func (r valueRule) sameNumber(got string, wanted any) bool {
	switch wanted := wanted.(type) {
	case string:
		runes := []rune(wanted)
		return r.ofCharacters && len(runes) == 1 && got == strconv.Itoa(int(runes[0]))
	case json.Number:
		// 2.0 is 2, and every digit of an integer counts, however many Python gives.
		const bitsPerDigit = 4
		precision := uint(128 + bitsPerDigit*len(wanted))
		x, _, gotErr := big.ParseFloat(got, 10, precision, big.ToNearestEven)
		y, _, wantedErr := big.ParseFloat(wanted.String(), 10, precision, big.ToNearestEven)
		isEqual := gotErr == nil && wantedErr == nil && x.Cmp(y) == 0
		return isEqual || r.tolerance > 0 && isNear(got, wanted.String(), r.tolerance)
	}
	return false
}
