package java

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/lexer"
)

// A summary is what a source declares and names.
type summary struct {
	code        string // without comments and literals
	pkg         string // "" for none
	topLevel    []string
	declared    map[string]bool // every class, nested ones too
	publicClass string
	mainClass   string // within its package: "Outer$Inner"
}

// landmark matches the things that give a source its shape.
var landmark = regexp.MustCompile(`[{}]` +
	`|\bpackage\s+(?P<package>[^;]+);` +
	`|(?P<public>\bpublic\s+(?:[\w-]+\s+)*?)?\b(?:class|interface|enum|record)\s+(?P<class>[\pL\d_$]+)` +
	`|\bvoid\s+main\s*\(`)

var summaries = files.NewMemo(func(source *files.Content) *summary { return readSummary(lang.TextOf(source)) })

func readSummary(text string) *summary {
	o := &summary{code: lexer.Java.OnlyCode(text), declared: map[string]bool{}}
	var open []string // for each open brace, the class that it opens, or ""
	nextClass := ""   // the class that the next brace opens
	for _, match := range landmark.FindAllStringSubmatch(o.code, -1) {
		group := func(name string) string { return match[landmark.SubexpIndex(name)] }
		switch {
		case match[0] == "{":
			open = append(open, nextClass)
			nextClass = ""
		case match[0] == "}":
			open = open[:max(0, len(open)-1)]
		case group("package") != "":
			o.pkg = strings.Join(strings.Fields(group("package")), "")
		case group("class") != "":
			nextClass = group("class")
			o.addClass(nextClass, len(open) == 0, group("public") != "")
		default:
			o.addMain(open)
		}
	}
	return o
}

func (o *summary) addClass(name string, isTopLevel, isPublic bool) {
	o.declared[name] = true
	if isTopLevel {
		o.topLevel = append(o.topLevel, name)
	}
	if isTopLevel && isPublic {
		o.publicClass = name
	}
}

// addMain notes a main method inside these classes. The public class's goes before any other.
func (o *summary) addMain(classes []string) {
	inPublicClass := len(classes) == 1 && classes[0] == o.publicClass
	if o.mainClass == "" || inPublicClass {
		o.mainClass = strings.Join(classes, "$")
	}
}

// words returns every name in the code.
func (o *summary) words() []string {
	return strings.FieldsFunc(o.code, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '$'
	})
}

// fileName returns the name that javac wants for a source: its public class's.
func fileName(source *files.Content) string {
	return cmp.Or(summaries.Of(source).publicClass, source.Stem()) + ".java"
}

// mainClass returns the full name of the class that has a source's main method.
func mainClass(source *files.Content) string {
	o := summaries.Of(source)
	class := cmp.Or(o.mainClass, o.publicClass, source.Stem())
	if o.pkg == "" {
		return class
	}
	return o.pkg + "." + class
}
