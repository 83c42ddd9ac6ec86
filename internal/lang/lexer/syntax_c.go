package lexer

import (
	"strings"

	"github.com/alecthomas/chroma/v2"
)

// cFamilySyntax returns what C and C++ have in common.
func cFamilySyntax() *Syntax {
	x := newSyntax(
		lineComment("//", continuedLineLength),
		blockComment,
		rule{"#", readDirective},
		rule{"[", readAttribute},
		doubleQuote.rule(),
		singleQuote.rule(),
		prefixed("l u u8", nil),
		numeral{separator: "'", suffixes: "uUlLfFzZ"}.rule(),
	)
	x.addAnnouncers(chroma.NameClass, "enum struct union")
	x.addWords(chroma.Keyword, `
		if else switch case default for while do break continue goto return
		auto const constexpr extern inline register static thread_local typedef volatile
		alignas alignof asm nullptr sizeof static_assert typeof`)
	x.addWords(chroma.KeywordType, `
		void bool char short int long float double signed unsigned __int64 __int128 __int128_t __uint128_t
		int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intmax_t uintmax_t intptr_t uintptr_t
		char8_t char16_t char32_t wchar_t size_t ssize_t ptrdiff_t off_t clock_t time_t`)
	x.addWords(chroma.NameBuiltin, "true false NULL")
	return x
}

func cSyntax() *Syntax {
	x := cFamilySyntax()
	x.isFunction = isCalled
	x.addWords(chroma.Keyword, "restrict _Alignas _Alignof _Atomic _Generic _Noreturn _Static_assert _Thread_local")
	x.addWords(chroma.KeywordType, "_Bool _Complex")
	return x
}

func cppSyntax() *Syntax {
	x := cFamilySyntax()
	x.isFunction = isDeclared // `v(n)` makes a variable as often as it calls a function
	x.addRules(prefixed("r lr ur u8r", readRawString), symbol("::"))
	x.addAnnouncers(chroma.NameClass, "class concept")
	x.addWords(chroma.Keyword, `
		public protected private friend virtual override final explicit mutable operator this new delete
		namespace using export template typename requires decltype typeid consteval constinit
		try catch throw noexcept co_await co_return co_yield
		static_cast dynamic_cast const_cast reinterpret_cast
		and or not xor bitand bitor compl and_eq or_eq xor_eq not_eq`)
	return x
}

// readRawString reads the part after the R of R"end(…)end".
func readRawString(s *scan) chroma.Token {
	const longestOpener = len(`"(`) + 16 // says the standard
	start := s.rest[:min(longestOpener, len(s.rest))]
	beforeParenthesis, _, found := strings.Cut(start, "(")
	delimiter, isQuoted := strings.CutPrefix(beforeParenthesis, `"`)
	if !found || !isQuoted || strings.ContainsAny(delimiter, " \n)") {
		return noToken
	}
	return s.token(chroma.LiteralString, enclosedLength(s.rest, `"`+delimiter+"(", ")"+delimiter+`"`))
}

// readAttribute reads one such as [[nodiscard]]. It gives up at a "[", so no two calls read the same code.
func readAttribute(s *scan) chroma.Token {
	inside, found := strings.CutPrefix(s.rest, "[[")
	if !found {
		return noToken
	}
	length := lengthWhile(inside, func(r rune) bool { return r != '[' && r != ']' })
	startsWithName := nameLength(inside) > 0 && !startsWithAny(inside, decimalDigits)
	if !startsWithName || !strings.HasPrefix(inside[length:], "]]") {
		return noToken
	}
	return s.token(chroma.NameAttribute, len("[[")+length+len("]]"))
}
