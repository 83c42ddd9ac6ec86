package golang

import (
	"cmp"
	"go/parser"
	"go/scanner"
	"go/token"
	"strconv"

	"example.com/pulgo.git/internal/trace"
)

// frameSyntax is Go's part of the grammar of frame markers.
var frameSyntax = trace.Syntax{
	Language: "Go",
	Comment:  "//",
	Tokens:   tokensOf,
	IsExpression: func(text string) bool {
		_, err := parser.ParseExpr(text)
		return err == nil
	},
	Unquote: func(literal string) (string, bool) {
		text, err := strconv.Unquote(literal)
		return text, err == nil && literal[0] != '\''
	},
	Tuple: func(expressions string) string { return "[]interface{}{" + expressions + "}" },
	Front: "%s[:size]",
}

func tokensOf(line string) (tokens []trace.Token) {
	file := token.NewFileSet().AddFile("", -1, len(line))
	var s scanner.Scanner
	s.Init(file, []byte(line), nil, 0)
	for {
		at, t, literal := s.Scan()
		isLineEnd := t == token.SEMICOLON && literal != ";"
		if t == token.EOF || isLineEnd {
			return tokens
		}
		start := file.Offset(at)
		end := min(len(line), start+len(cmp.Or(literal, t.String())))
		tokens = append(tokens, trace.Token{Start: start, End: end, IsOperator: t.IsOperator()})
	}
}
