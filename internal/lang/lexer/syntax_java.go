package lexer

import "github.com/alecthomas/chroma/v2"

func javaSyntax() *Syntax {
	textBlock := &quote{mark: `"""`, multiline: true}
	x := newSyntax(
		lineComment("//", lineLength),
		blockComment,
		rule{"@", readAnnotation},
		textBlock.rule(),
		doubleQuote.rule(),
		singleQuote.rule(),
		numeral{separator: "_", suffixes: "lLfFdD"}.rule(),
		symbol("..."),
		softKeyword("record", isBeforeName),
		softKeyword("sealed", isBeforeName),
		softKeyword("permits", isBeforeName),
		softKeyword("var", isBeforeName),
	)
	x.member = chroma.NameAttribute
	x.isFunction = isDeclared
	x.announces["record"] = chroma.NameClass
	x.addAnnouncers(chroma.NameClass, "class enum interface")
	x.addAnnouncers(chroma.NameNamespace, "import package")
	x.addWords(chroma.Keyword, `
		if else switch case default for while do break continue return yield try catch finally throw throws assert
		public protected private abstract final static native strictfp synchronized transient volatile
		extends implements instanceof new super this const goto`)
	x.addWords(chroma.KeywordType, "void boolean byte char short int long float double")
	x.addWords(chroma.KeywordConstant, "true false null")
	return x
}
