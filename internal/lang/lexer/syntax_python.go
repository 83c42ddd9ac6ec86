package lexer

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

func pythonSyntax() *Syntax {
	// What follows ":" or "!" says how to format the value, and is text again.
	fields := &interpolation{opener: "{", escapedOpener: "{{", closers: "}:!"}
	x := newSyntax(
		lineComment("#", lineLength),
		rule{"@", readDecorator},
		rule{`"'`, pythonString(nil)},
		prefixed("r u b br rb", nil),
		prefixed("f fr rf t tr rt", pythonString(fields)),
		numeral{separator: "_", suffixes: "jJ"}.rule(),
		symbol("!="),
		softKeyword("match", startsBlock),
		softKeyword("case", startsBlock),
	)
	x.addAnnouncers(chroma.NameClass, "class")
	x.addAnnouncers(chroma.NameFunction, "def")
	x.addWords(chroma.Keyword, `
		if elif else for while break continue pass return yield try except finally raise assert with as
		import from global nonlocal del lambda async await and or not in is`)
	x.addWords(chroma.KeywordConstant, "True False None")
	x.addWords(chroma.NameBuiltin, `
		self cls super Ellipsis NotImplemented
		bool int float complex str bytes bytearray memoryview list tuple range slice dict set frozenset object type
		abs divmod max min pow round sum all any len sorted reversed enumerate filter map zip iter next aiter anext
		ascii bin chr format hex oct ord repr hash id input open print breakpoint compile eval exec __import__
		callable isinstance issubclass getattr setattr hasattr delattr dir vars globals locals
		classmethod staticmethod property`)
	x.addWords(chroma.NameException, `
		BaseException Exception ExceptionGroup GeneratorExit KeyboardInterrupt StopIteration StopAsyncIteration SystemExit
		ArithmeticError OverflowError ZeroDivisionError LookupError IndexError KeyError TypeError ValueError
		AssertionError AttributeError NameError UnboundLocalError MemoryError SystemError
		RuntimeError RecursionError NotImplementedError ImportError ModuleNotFoundError SyntaxError IndentationError
		EOFError OSError IOError FileExistsError FileNotFoundError PermissionError TimeoutError ConnectionError
		BrokenPipeError UnicodeError UnicodeDecodeError UnicodeEncodeError
		Warning DeprecationWarning RuntimeWarning UserWarning`)
	return x
}

// pythonString returns a reader of strings in any of Python's quotes.
func pythonString(holes *interpolation) reader {
	quotes := []*quote{
		{mark: `"""`, multiline: true, holes: holes},
		{mark: "'''", multiline: true, holes: holes},
		{mark: `"`, holes: holes},
		{mark: "'", holes: holes},
	}
	return func(s *scan) chroma.Token {
		for _, q := range quotes {
			if token := q.read(s); token != noToken {
				return token
			}
		}
		return noToken
	}
}

func readDecorator(s *scan) chroma.Token {
	if !s.startsLine() { // it multiplies matrices
		return noToken
	}
	return readAnnotation(s)
}

// startsBlock tells `match x:` from `match = x[1:]`. Only a line's first word makes it read the line.
func startsBlock(s *scan, after string) bool {
	if !s.startsLine() {
		return false
	}
	line := after[:lineLength(after)]
	subject, isApart := strings.CutPrefix(line, " ")
	return isApart && !startsWithAny(subject, "=") && strings.Contains(subject, ":")
}
