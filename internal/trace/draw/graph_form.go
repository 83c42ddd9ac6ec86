package draw

import (
	"fmt"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/value"
	"example.com/pulgo.git/internal/trace/wire"
)

// A reading is how all the samples of a track become networks.
type reading struct {
	read          func(*sample) (*network, error)
	listsBothWays bool     // an undirected edge stands at each of its ends
	notes         []string // what was chosen
}

func (t track) graphReading() (reading, error) {
	held := contentOf(t[0].value).Type
	if isNode(held) {
		return reading{read: readLinkedGraph, listsBothWays: true}, nil
	}
	form, err := t.formOf(held)
	if err == nil && form != trace.Matrix {
		err = t.checkOrder(form)
	}
	switch form {
	case trace.Matrix:
		return t.matrixReading(), err
	case trace.Edges:
		return reading{read: readEdges, notes: t.edgeNotes(held)}, err
	}
	return reading{read: readLists, listsBothWays: true, notes: t.listNotes(held)}, err
}

// formOf goes by the hint, then by the type, and for rows of integers by what they hold in the whole run.
func (t track) formOf(held *value.Type) (trace.Form, error) {
	switch {
	case t[0].Form != "":
		return t[0].Form, nil
	case !held.IsList():
		return trace.Lists, nil
	case held.Elem.Is(wire.Struct), held.Elem.IsList() && held.Elem.Elem.Is(wire.String):
		return trace.Edges, nil
	case !isMatrixType(held):
		return trace.Lists, nil
	case !held.Elem.Elem.Is(wire.Int):
		return trace.Matrix, nil
	}
	var forms []trace.Form
	hasArrays := held.Elem.Is(wire.Array) // which can't grow, as lists of neighbours do
	if !hasArrays && t.always(hasOnlyIndices) {
		forms = append(forms, trace.Lists)
	}
	if t.always(isSquare) {
		forms = append(forms, trace.Matrix)
	}
	if t.always(hasOnlyEdges) {
		forms = append(forms, trace.Edges)
	}
	return t.chooseForm(forms)
}

// chooseForm takes the one form that fits, or the one that the surest clue speaks for.
func (t track) chooseForm(forms []trace.Form) (trace.Form, error) {
	if len(forms) == 0 || t.always(hasNoCells) {
		return trace.Lists, nil // whose reader says what is wrong, if anything is
	}
	if len(forms) == 1 {
		return forms[0], nil
	}
	s := t[len(t)-1]
	isNamed := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(s.Label), word) })
	}
	for _, clue := range []struct {
		holds bool
		form  trace.Form
	}{
		{isNamed("edge", "간선"), trace.Edges},
		{isNamed("matrix", "행렬") || t.always(isPlainlyMatrix), trace.Matrix},
		{isNamed("adj") || t.always(listsEachEdgeTwice), trace.Lists},
	} {
		if clue.holds && slices.Contains(forms, clue.form) {
			return clue.form, nil
		}
	}
	var hints []string
	for _, form := range forms {
		hints = append(hints, fmt.Sprintf("`as %s %s`", s.As, form))
	}
	return "", s.misfit("these rows can be read in more than one way; write one of %s", strings.Join(hints, ", "))
}

func (t track) always(holds func(*value.Value) bool) bool {
	return !slices.ContainsFunc(t, func(s *sample) bool { return !holds(contentOf(s.value)) })
}

func (t track) keepsLength() bool {
	length := contentOf(t[0].value).Len
	return t.always(func(list *value.Value) bool { return list.Len == length })
}

func hasNoCells(v *value.Value) bool {
	return !slices.ContainsFunc(v.Items, func(row *value.Value) bool { return row.Len > 0 })
}

// isSquare allows rows that have not been made, as the first of a matrix that counts from 1.
func isSquare(v *value.Value) bool {
	return !slices.ContainsFunc(v.Items, func(row *value.Value) bool { return row.Len > 0 && row.Len != v.Len })
}

// isPlainlyMatrix reports whether square rows are too long for edges, or have only 0 or only 1 along the diagonal.
func isPlainlyMatrix(v *value.Value) bool {
	const longestEdge = 3
	if v.Len > longestEdge || hasNoCells(v) {
		return true
	}
	var diagonal []string
	for i, row := range v.First(longestEdge) {
		if cell := row.At(i); cell != nil {
			diagonal = append(diagonal, cell.Text)
		}
	}
	return len(slices.Compact(diagonal)) == 1 && slices.Contains([]string{"0", "1"}, diagonal[0])
}

func hasOnlyIndices(v *value.Value) bool {
	for _, row := range v.Items {
		for _, item := range row.Items {
			if index, ok := item.Int(); !ok || index < 0 || index >= v.Len {
				return false
			}
		}
	}
	return true
}

// listsEachEdgeTwice reports whether v is in the row of u wherever u is in that of v, as for a ring.
func listsEachEdgeTwice(rows *value.Value) bool {
	for u, row := range rows.Items {
		for _, item := range row.Items {
			v, _ := item.Int()
			isU := func(other *value.Value) bool { return other.Text == integer(u).Text }
			if v == u || rows.At(v) == nil || !slices.ContainsFunc(rows.At(v).Items, isU) {
				return false
			}
		}
	}
	return true
}

func hasOnlyEdges(v *value.Value) bool {
	return !slices.ContainsFunc(v.Items, func(row *value.Value) bool {
		return row.Len != v.Items[0].Len || row.Len < 2 || row.Len > 3
	})
}

// matrixReading takes 0, false and the infinities for "no edge"; and -1 too, if nothing else off the diagonal says so.
func (t track) matrixReading() reading {
	offDiagonal := map[string]bool{}
	for _, s := range t {
		for r, row := range contentOf(s.value).Items {
			for c, cell := range row.Items {
				mayBeSpare := (r == 0 || c == 0) && cell.Text == "0" // in a matrix that counts from 1
				if r != c && !mayBeSpare && !cell.Nil {
					offDiagonal[cell.String()] = true
				}
			}
		}
	}
	none := []string{"0", "∞", "-∞", "false"}
	shownAsNone := "0과 ∞는"
	if offDiagonal["-1"] && !offDiagonal["0"] && !offDiagonal["∞"] {
		none, shownAsNone = append(none, "-1"), "0과 -1은"
	}
	hasWeights := false
	for text := range offDiagonal {
		hasWeights = hasWeights || !slices.Contains(none, text) && text != "1" && text != "true"
	}
	r := reading{listsBothWays: true, notes: []string{"인접 행렬로 읽음"}}
	if hasWeights {
		r.notes = append(r.notes, shownAsNone+" 간선 없음")
	}
	r.read = func(s *sample) (*network, error) {
		return readMatrix(s, func(cell *value.Value) bool { return cell.Nil || slices.Contains(none, cell.String()) }, hasWeights)
	}
	return r
}

func (t track) listNotes(held *value.Type) []string {
	if !held.IsCollection() || !held.Elem.IsList() || t[0].Order != "" {
		return nil
	}
	item := held.Elem.Elem
	_, _, hasEnds := endFields(item)
	vertex, hasVertex := targetField(item, "")
	isSure := hasEnds || item.FieldNamed(vertexNames...) >= 0 || len(unweightedFields(item)) == 1
	switch {
	case isMatrixType(held) && t[0].Form == "":
		return []string{"인접 리스트로 읽음"}
	case item == held.Key, isSure:
		return nil
	case item.IsList():
		return []string{"[정점, 가중치] 순서로 읽음"}
	case hasVertex:
		return []string{"정점으로 읽은 필드: " + item.Fields[vertex].Name}
	}
	return nil
}

func (t track) edgeNotes(held *value.Type) []string {
	if !held.IsList() || t[0].Order != "" {
		return nil
	}
	if held.Elem.IsList() {
		return []string{"[출발, 도착, 가중치] 순서의 간선 목록으로 읽음"}
	}
	_, _, isNamed := endFields(held.Elem)
	if from, to, ok := endsOf(held.Elem, ""); ok && !isNamed {
		return []string{"양 끝으로 읽은 필드: " + held.Elem.Fields[from].Name + ", " + held.Elem.Fields[to].Name}
	}
	return nil
}
