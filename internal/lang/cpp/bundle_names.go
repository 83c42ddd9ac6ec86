package cpp

import (
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/lang/outline"
)

var (
	identifier = regexp.MustCompile(`[\pL_][\pL\d_]*`)
	// private matches the start of a statement whose names no other source can see.
	private = regexp.MustCompile(`^(?:(?:static|typedef)\b|using\s+\w+\s*=|` +
		`(?:struct|class|union|enum)\b[^(=]*\{|(?:const|constexpr)\b[^(=]*=)`)
	unnamedNamespace = regexp.MustCompile(`^namespace\s*\{`)
	// declaredName matches a name with the sign that ends it in a declaration.
	declaredName = regexp.MustCompile(`(?P<name>[\pL_][\pL\d_]*)\s*(?:[(\[{=,;]|:[^:])`)
	// templateArguments matches the innermost pair of angle brackets.
	templateArguments = regexp.MustCompile(`<[^<>]*>`)
)

// renameClashesIn renames what a source declares for itself alone, if another file declares that name: add becomes dsu_add.
func (b *bundle) renameClashesIn(source *files.File) {
	text := b.texts[source]
	var clashing []string
	for other, otherText := range b.texts {
		if other != source {
			clashing = append(clashing, lo.Intersect(namesAtTop(text, true), namesAtTop(otherText, false))...)
		}
	}
	prefix := strings.Join(identifier.FindAllString(source.Stem(), -1), "_") + "_"
	masked := lexer.CPP.Masked(text)
	for _, at := range slices.Backward(identifier.FindAllStringIndex(masked, -1)) {
		before := strings.TrimSpace(masked[:at[0]])
		isMember := strings.HasSuffix(before, ".") || strings.HasSuffix(before, "->") || strings.HasSuffix(before, "std::")
		if slices.Contains(clashing, masked[at[0]:at[1]]) && !isMember {
			text = text[:at[0]] + prefix + text[at[0]:]
		}
	}
	b.texts[source] = text
}

// namesAtTop returns the names that a file declares outside any named block.
func namesAtTop(text string, onlyPrivate bool) []string {
	o := readOutline(text)
	var between func(from, to int, takesAll bool) []string
	between = func(from, to int, takesAll bool) (names []string) {
		for _, s := range o.Statements(from, to, nil) {
			switch code := o.Code[s.Start:s.End]; {
			case unnamedNamespace.MatchString(code):
				names = append(names, between(s.Body+1, o.Closer(s.Body), true)...)
			case takesAll || private.MatchString(code):
				names = append(names, declaredIn(o, s)...)
			}
		}
		return names
	}
	return between(0, len(text), !onlyPrivate)
}

// declaredIn returns the first name that a statement declares, and each that follows a comma outside brackets.
func declaredIn(o *outline.Outline, s outline.Statement) (names []string) {
	var code []byte // with nothing inside its brackets
	for at := s.Start; at < s.End; at++ {
		code = append(code, o.Code[at])
		if strings.IndexByte("([{", o.Code[at]) >= 0 {
			at = o.Closer(at)
		}
	}
	for templateArguments.Match(code) {
		code = templateArguments.ReplaceAll(code, []byte(" "))
	}
	for declarator := range strings.SplitSeq(string(code), ",") {
		if match := declaredName.FindStringSubmatch(declarator + ","); match != nil {
			names = append(names, match[declaredName.SubexpIndex("name")])
		}
	}
	return lo.Without(names, "struct", "class", "union", "enum", "operator")
}
