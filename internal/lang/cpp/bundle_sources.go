package cpp

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/lang/outline"
)

// This file keeps apart a program's several sources, of which the compiler saw each alone.

// staticVariable matches the start of a statement that gives each source which includes it a variable of its own.
var staticVariable = regexp.MustCompile(`(?m)^static\s[^(=;]*[=;]`)

// checkSharedHeaders reports a header that two sources include, and that may mean something else in each.
func (b *bundle) checkSharedHeaders() error {
	includes := func(f *files.File) []*files.File {
		return lo.Compact(lo.Map(directivesIn(b.texts[f]), func(d directive, _ int) *files.File { return b.headerOf(d, f) }))
	}
	usersOf := map[*files.File][]*files.File{}
	for _, source := range b.Sources {
		for _, header := range lang.Reach([]*files.File{source}, includes) {
			usersOf[header] = append(usersOf[header], source)
		}
	}
	for _, header := range b.Included {
		users := usersOf[header]
		if len(users) < 2 {
			continue
		}
		code := lexer.CPP.Masked(b.texts[header])
		isMutable := func(declaration string) bool { return !strings.Contains(declaration, "const") }
		if slices.ContainsFunc(staticVariable.FindAllString(code, -1), isMutable) {
			return diag.Msgf("each source has its own copy of a static variable of %s; move that into one of them", header.Path)
		}
		for _, f := range users {
			if macros := lo.Intersect(macrosIn(b.texts[f]), identifier.FindAllString(code, -1)); len(macros) > 0 {
				return diag.Msgf("%s defines `%s`, which changes %s for it alone; move that line into the header",
					f.Path, macros[0], header.Path)
			}
		}
	}
	return nil
}

// renameClashesIn renames what both a source and another define: find becomes dsu_find. It refuses
// a name that a header has too, since only a compiler could tell which of its uses mean which.
func (b *bundle) renameClashesIn(source *files.File) error {
	text := b.texts[source]
	defined := definedIn(text)
	var clashing []string
	for _, other := range lo.Without(b.Sources, source) {
		clashing = append(clashing, lo.Intersect(defined, definedIn(b.texts[other]))...)
	}
	for _, header := range b.Included {
		if names := lo.Intersect(clashing, identifier.FindAllString(lexer.CPP.Masked(b.texts[header]), -1)); len(names) > 0 {
			return diag.Msgf("two sources define `%s`, and %s has that name too; rename the one in %s",
				names[0], header.Path, source.Path)
		}
	}
	prefix := strings.Join(identifier.FindAllString(source.Stem(), -1), "_") + "_"
	all := strings.Join(lo.Values(b.texts), "\n")
	for slices.ContainsFunc(clashing, func(name string) bool { return strings.Contains(all, prefix+name) }) {
		prefix += "own_"
	}
	o := readOutline(text)
	blanked := func(line string) string { return strings.Repeat(" ", len(line)) }
	masked := includeLine.ReplaceAllStringFunc(lexer.CPP.Masked(text), blanked)
	for _, at := range slices.Backward(nameOrNumber.FindAllStringIndex(masked, -1)) {
		name := masked[at[0]:at[1]]
		if !slices.Contains(clashing, name) {
			continue
		}
		isInOwnClass := slices.ContainsFunc(o.Parts, func(p *outline.Part) bool {
			return p.IsClass && slices.Contains(identifier.FindAllString(o.Code[p.Start:p.End], -1), name)
		})
		before := strings.TrimSpace(masked[:at[0]])
		isMember := strings.HasSuffix(before, ".") || strings.HasSuffix(before, "->")
		isOfLibrary := isMember && !isInOwnClass || strings.HasSuffix(before, "std::")
		if !isOfLibrary {
			text = text[:at[0]] + prefix + text[at[0]:]
		}
	}
	b.texts[source] = text
	return nil
}

var (
	includeLine      = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include.*`)
	nameOrNumber     = regexp.MustCompile(`\d[\w.']*|` + identifier.String())
	unnamedNamespace = regexp.MustCompile(`^namespace\s*\{`)
	// pointerInBrackets matches the start of a pointer to a function: (*compare)(
	pointerInBrackets = regexp.MustCompile(`\(\s*\*\s*(?P<name>\w+)(?P<size>\[\w*\])?\s*\)\s*\(`)
	// definesNothing matches the statements that only speak of what is defined elsewhere, but for a function's prototype.
	definesNothing = regexp.MustCompile(`^(?:extern\b|namespace\b|using\s+[^=]*$|(?:struct|class)\s+\w+\s*;)`)
	// declaredName matches a name with the sign that ends it in a declaration.
	declaredName = regexp.MustCompile(`(?:^|[^\pL\d_])(?P<name>[\pL_][\pL\d_]*)\s*(?P<sign>[(\[{=,;]|:[^:])`)
	// noPartOfName matches the innermost angle brackets of a template, and the name of a method, which clashes with none.
	noPartOfName = regexp.MustCompile(`<[^<>]*>|\w+::~?\w+\s*\(`)
	notNames     = strings.Fields("struct class union enum operator void bool char int long double")
)

// definedIn returns the names that a source defines outside any named block.
func definedIn(text string) []string {
	o := readOutline(pointerInBrackets.ReplaceAllString(text, " $name$size("))
	var between func(from, to int) []string
	between = func(from, to int) (names []string) {
		for _, s := range o.Statements(from, to, nil) {
			code := o.Code[s.Start:s.End]
			if unnamedNamespace.MatchString(code) {
				names = append(names, between(s.Body+1, o.Closer(s.Body))...)
			}
			if !definesNothing.MatchString(code) {
				names = append(names, definedBy(o, s)...)
			}
		}
		return names
	}
	return lo.Without(between(0, len(o.Code)), notNames...)
}

// definedBy returns the first name that a statement defines, each that follows a comma, and an enum's constants.
func definedBy(o *outline.Outline, s outline.Statement) (names []string) {
	var code []byte // with nothing inside its brackets
	for at := s.Start; at < s.End; at++ {
		code = append(code, o.Code[at])
		opensEnum := at == s.Body && bytes.Contains(code, []byte("enum ")) && !bytes.ContainsAny(code, "(")
		if opensEnum {
			code = append(code, ',')
		} else if strings.IndexByte("([{", o.Code[at]) >= 0 {
			at = o.Closer(at)
		}
	}
	for noPartOfName.Match(code) {
		code = noPartOfName.ReplaceAll(code, []byte(" "))
	}
	for declarator := range strings.SplitSeq(strings.ReplaceAll(string(code), "}", ","), ",") {
		match := declaredName.FindStringSubmatch(declarator + ",")
		if match == nil {
			continue
		}
		mayBePrototype := match[declaredName.SubexpIndex("sign")] == "(" && s.Body < 0
		if !mayBePrototype || bytes.HasPrefix(code, []byte("static")) {
			names = append(names, match[declaredName.SubexpIndex("name")])
		}
	}
	return names
}
