// Package samples reads a problem's samples as the websites print them: a table, upright or
// on its side; LeetCode's `Input:` and `Output:` lines; or `입력 #1` and `출력 #1` blocks.
//
// It promises not to guess: a cell that could mean two things is an error, with the way out.
//
//	markdown.go, examples.go, blocks.go  the forms that an author pastes
//	html.go                              the same in a problem's statement
//	table.go                             which column is which parameter
//	value.go                             what a cell means
package samples

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
)

// A Set is the samples that one text has: a table for a function, or pairs for a program, or neither.
type Set struct {
	Table  *Table
	Pairs  []Pair
	Faults diag.List
}

// A Pair is a program's standard input, and its output.
type Pair struct {
	At            diag.Pos
	Input, Output string
}

// IsEmpty reports whether the text had no samples in any form.
func (s Set) IsEmpty() bool { return s.Table == nil && s.Pairs == nil }

// A line is one of a text, with its place.
type line struct {
	text string
	at   diag.Pos
}

func linesOf(text string, start diag.Pos) (lines []line) {
	for i, each := range strings.Split(text, "\n") {
		lines = append(lines, line{each, diag.Pos{File: start.File, Line: start.Line + i}})
	}
	return lines
}

// Read reads samples that were pasted as text. Prose may stand around them.
func Read(text string, start diag.Pos) Set {
	lines := linesOf(text, start)
	pasted := readAnyForm(withoutEmptyTable(lines))
	hasTable := pasted.Table != nil && pasted.Table.Header != nil
	if hasTable || pasted.Pairs != nil {
		return pasted
	}
	return readAnyForm(lines)
}

func readAnyForm(lines []line) Set {
	if !slices.ContainsFunc(lines, isMarkdownRule) {
		for _, read := range []func([]line) Set{readExamples, readBlocks} {
			if set := read(lines); !set.IsEmpty() {
				return set
			}
		}
	}
	return readTable(lines)
}
