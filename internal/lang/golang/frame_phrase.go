package golang

import (
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"strconv"
)

// A phrase is some of a frame marker's tokens.
type phrase struct {
	source string
	words  []word
}

type word struct {
	token      token.Token
	start, end int // in the source
	depth      int // in brackets; a bracket itself is outside
}

// phraseOf leaves out comments. What Go can't scan stays in, and is found when an expression is parsed.
func phraseOf(source string) phrase {
	file := token.NewFileSet().AddFile("", -1, len(source))
	var s scanner.Scanner
	s.Init(file, []byte(source), nil, 0)
	p := phrase{source: source}
	for depth := 0; ; {
		at, t, literal := s.Scan()
		isLineEnd := t == token.SEMICOLON && literal != ";"
		if t == token.EOF || isLineEnd {
			return p
		}
		if t == token.RPAREN || t == token.RBRACK || t == token.RBRACE {
			depth--
		}
		if literal == "" {
			literal = t.String()
		}
		p.words = append(p.words, word{t, file.Offset(at), min(len(source), file.Offset(at)+len(literal)), depth})
		if t == token.LPAREN || t == token.LBRACK || t == token.LBRACE {
			depth++
		}
	}
}

func (p phrase) slice(from, to int) phrase { return phrase{p.source, p.words[from:to]} }

func (p phrase) text() string {
	if len(p.words) == 0 {
		return ""
	}
	return p.source[p.words[0].start:p.words[len(p.words)-1].end]
}

// split cuts at each comma that is outside brackets. One may end the phrase.
func (p phrase) split() (parts []phrase) {
	start := 0
	for i, w := range p.words {
		if w.token == token.COMMA && w.depth == 0 {
			parts = append(parts, p.slice(start, i))
			start = i + 1
		}
	}
	if start < len(p.words) {
		parts = append(parts, p.slice(start, len(p.words)))
	}
	return parts
}

// cut cuts at the first such word outside brackets. `in` may be a variable too, so it does not count after an operator.
func (p phrase) cut(keyword string) (before, after phrase, found bool) {
	for i := 1; i < len(p.words); i++ {
		previous := p.words[i-1].token
		followsOperand := !previous.IsOperator() || p.words[i-1].closes()
		isCandidate := p.words[i].depth == 0 && p.slice(i, i+1).text() == keyword
		if isCandidate && (followsOperand || p.words[i].token == token.COLON) {
			return p.slice(0, i), p.slice(i+1, len(p.words)), true
		}
	}
	return p, phrase{}, false
}

func (w word) closes() bool {
	return w.token == token.RPAREN || w.token == token.RBRACK || w.token == token.RBRACE
}

func (p phrase) stringLiteral() (string, bool) {
	if len(p.words) != 1 || p.words[0].token != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(p.text())
	return text, err == nil
}

// name returns a label, which may be in quotes.
func (p phrase) name() string {
	if text, ok := p.stringLiteral(); ok {
		return text
	}
	return p.text()
}

// tuple returns "i, j" for (i, j).
func (p phrase) tuple() (parts string, ok bool) {
	expr, _ := parser.ParseExpr("f" + p.text())
	call, isCall := expr.(*ast.CallExpr)
	// In "(a)(b, c)" and "g(a, b)", what is called is not the f that was added here. Positions count from 1.
	if !isCall || int(call.Lparen) != len("f(") || len(call.Args) < 2 || p.words[len(p.words)-1].token != token.RPAREN {
		return "", false
	}
	return p.slice(1, len(p.words)-1).text(), true
}
