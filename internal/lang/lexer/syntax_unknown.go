package lexer

import "github.com/alecthomas/chroma/v2"

// CommentOpeners are those that a marker may follow in a language that pulgo does not know.
var CommentOpeners = []string{"//", "#", "--"}

// unknownSyntax assumes the quotes that most languages have, and a comment at any opener that is no part of a word.
func unknownSyntax() *Syntax {
	textBlock := &quote{mark: `"""`, multiline: true}
	x := newSyntax(textBlock.rule(), doubleQuote.rule())
	for _, opener := range CommentOpeners {
		comment := lineComment(opener, lineLength)
		x.addRules(rule{comment.firstBytes, func(s *scan) chroma.Token {
			before := s.done()
			isInWord := before != "" && !startsWithAny(before[len(before)-1:], " \t\n\"")
			if isInWord {
				return noToken
			}
			return comment.read(s)
		}})
	}
	return x
}
