package draw

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
)

// markFillers finds the round numbers, such as 1e9, that stand for ∞. One that may come from the input is data.
func markFillers(samples []*sample, input string) {
	numbers := strings.FieldsFunc(input, func(r rune) bool { return !unicode.IsDigit(r) })
	for _, t := range tracksByLabel(samples) {
		outlier := t.outlierInMatrix()
		mayFill := func(v *value.Value) bool {
			isOutlier := v.Type.IsNumber() && v.Text == outlier
			return v.IsRound() || isOutlier
		}
		places := make([]numberPlaces, len(t))
		for i, s := range t {
			places[i] = s.placesOf(mayFill)
		}
		for text := range t.fillers(places) {
			mayBeData := slices.ContainsFunc(numbers, func(number string) bool { return isSmallMultiple(text, number) })
			if !mayBeData {
				markAsFiller(text, places)
			}
		}
	}
}

// isSmallMultiple reports whether a number, its sign aside, is another or the sum of a few of that.
func isSmallMultiple(number, of string) bool {
	const few = 20
	whole, _ := strconv.ParseFloat(number, 64)
	part, _ := strconv.ParseFloat(of, 64)
	times := math.Abs(whole) / part
	return 1 <= times && times <= few && times == math.Trunc(times)
}

// fillers returns the numbers that a collection holds more than once, or from the start until
// others have taken their places; and those among the values of a graph's vertices, or in its matrix.
func (t track) fillers(places []numberPlaces) map[string]bool {
	fillers := map[string]bool{}
	last := len(t) - 1
	for i, s := range t {
		isOfAGraph := s.Role == trace.On || s.mayBeMatrix()
		for text, values := range places[i] {
			repeats := len(values) > 1
			isReplaced := i == 0 && places[last][text] == nil && t[last].value.Len == s.value.Len
			isRoundInAGraph := isOfAGraph && values[0].IsRound()
			if repeats || isReplaced || isRoundInAGraph {
				fillers[text] = true
			}
		}
	}
	return fillers
}

func markAsFiller(text string, places []numberPlaces) {
	for _, inFrame := range places {
		for _, number := range inFrame[text] {
			number.IsFiller = true
		}
	}
}

func (s *sample) mayBeMatrix() bool {
	return s.As.IsGraph() && s.Form != trace.Edges && isMatrixType(s.value.Type) && isSquare(s.value)
}

// outlierInMatrix returns a number that dwarfs all of a graph's other weights, as an INF of 999999 does; or "".
func (t track) outlierInMatrix() string {
	const least, factor = 999, 20
	numbers := []int{0}
	for _, s := range where(t, (*sample).mayBeMatrix) {
		for _, row := range s.value.Items {
			for _, cell := range row.Items {
				number, _ := cell.Int()
				numbers = append(numbers, number)
			}
		}
	}
	slices.Sort(numbers)
	largest := numbers[len(numbers)-1]
	at := slices.Index(numbers, largest)
	if largest < least || largest/factor <= numbers[at-1] {
		return ""
	}
	return strconv.Itoa(largest)
}

// numberPlaces has the places in a value's collections that hold some numbers, by their texts.
type numberPlaces map[string][]*value.Value

func (s *sample) placesOf(isWanted func(*value.Value) bool) numberPlaces {
	found := numberPlaces{}
	isVisited := map[int]bool{} // by the number of a node
	var visit func(v *value.Value, isInCollection bool)
	visit = func(v *value.Value, isInCollection bool) {
		if isInCollection && isWanted(v) {
			found[v.Text] = append(found[v.Text], v)
		}
		if isVisited[v.Node] {
			return
		}
		isVisited[v.Node] = v.Node != 0
		for _, item := range v.First(len(v.Items) + 1) { // one that repeats comes twice
			visit(item, isInCollection || v.Type.IsCollection())
		}
	}
	if !s.IsTuple {
		visit(s.value, false)
	}
	return found
}
