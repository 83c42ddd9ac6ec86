package locale_test

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/diag/locale"
	"example.com/pulgo.git/internal/wording"
)

const module = "example.com/pulgo.git/"

func TestTheCatalogueHasEachMessageAndNoOther(t *testing.T) {
	messages, korean := messagesInSource(t), locale.Korean()
	noteComment := func(format string, _ ...any) string {
		messages[format] = "a new blog's comments"
		return format
	}
	if _, err := scaffold.Init(t.TempDir(), scaffold.Wishes{Comments: noteComment}); err != nil {
		t.Fatal(err)
	}
	for _, format := range slices.Sorted(maps.Keys(messages)) {
		hasWords := regexp.MustCompile(`[A-Za-z]`).MatchString(verb.ReplaceAllString(format, ""))
		if _, isTranslated := korean[format]; hasWords && !isTranslated {
			t.Errorf("ko.po lacks a message of %s:\nmsgid %q", messages[format], format)
		}
	}
	for format := range korean {
		if messages[format] == "" {
			t.Errorf("ko.po has a translation of no message:\nmsgid %q", format)
		}
	}
}

func TestEachTranslationFitsItsMessage(t *testing.T) {
	for english, korean := range locale.Korean() {
		if fault := misfit(english, korean); fault != "" {
			t.Errorf("%s:\nmsgid %q\nmsgstr %q", fault, english, korean)
		}
	}
}

func TestAMisfitIsNoticed(t *testing.T) {
	const english = "`%s` has %d cells"
	for korean, fits := range map[string]bool{
		"`%s`에 칸이 %d개 있습니다":         true,
		"칸 %[2]d개가 `%[1]s` 표에 있습니다": true,
		"":                    false,
		"`%s`에 칸이 있습니다":       false,
		"칸 %d개가 `%s` 표에 있습니다": false,
		"`%s`에 칸이 %d개, 줄이 %d개 있습니다": false,
		"`%s`는 칸이 %d개입니다":           false,
		"`%s`은(는) 칸이 %d개입니다":        false,
		"`%s` 표의 칸 수를 %d로 맞춰 주세요":   false,
		"`%s`에 칸이 %d개 있습니다\n":       false,
	} {
		if fault := misfit(english, korean); (fault == "") != fits {
			t.Errorf("%q: got %q", korean, fault)
		}
	}
}

var (
	verb      = regexp.MustCompile(`%[-+#\d.*\[\]]*[a-zA-Z]`)
	index     = regexp.MustCompile(`\[(\d+)\]`)
	afterVerb = regexp.MustCompile(verb.String() + "[`'\"/]*([가-힣]+)")
)

// misfit says what is wrong with a translation, or returns "".
func misfit(english, korean string) string {
	for _, found := range afterVerb.FindAllStringSubmatch(korean, -1) {
		afterVowel, _ := wording.Particle(wording.Vowel, found[1])
		afterConsonant, _ := wording.Particle(wording.Consonant, found[1])
		if afterVowel+afterConsonant != "" {
			return "nobody knows how that argument is read aloud, so put a noun between it and " + found[1]
		}
	}
	switch {
	case korean == "":
		return "it is empty"
	case !maps.Equal(argumentsOf(english), argumentsOf(korean)):
		return "the arguments differ"
	case strings.HasSuffix(english, "\n") != strings.HasSuffix(korean, "\n"):
		return "only one ends its line"
	}
	return ""
}

// argumentsOf returns the verbs with which a format shows each of its arguments, as in "2 %.40s".
func argumentsOf(format string) map[string]bool {
	uses := map[string]bool{}
	place := 0
	for _, each := range verb.FindAllString(strings.ReplaceAll(format, "%%", ""), -1) {
		place++
		if stated := index.FindStringSubmatch(each); stated != nil {
			place, _ = strconv.Atoi(stated[1])
		}
		uses[fmt.Sprint(place, " ", index.ReplaceAllString(each, ""))] = true
	}
	return uses
}

// messagesInSource returns where each format stands: as an argument for a parameter `format`, or in a tag `help`.
func messagesInSource(t *testing.T) map[string]string {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, module+"cmd/...", module+"internal/...")
	if err != nil {
		t.Fatal(err)
	}
	places := map[string]string{}
	for _, p := range loaded {
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				at := p.Fset.Position(node.Pos()).String()
				if field, ok := node.(*ast.Field); ok && field.Tag != nil {
					places[reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("help")] = at
				}
				for _, format := range formatsIn(node, p.TypesInfo) {
					if value := p.TypesInfo.Types[format].Value; value != nil {
						places[constant.StringVal(value)] = at
					} else if !isHandedOn.MatchString(types.ExprString(format)) {
						t.Errorf("%s: this format is no constant, so it can't be translated", at)
					}
				}
			}
		}
	}
	return places
}

var isHandedOn = regexp.MustCompile(`^(\w+\.)?[fF]ormat$`)

// formatsIn returns the formats that a call hands to one of pulgo's own functions.
func formatsIn(node ast.Node, info *types.Info) (formats []ast.Expr) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall {
		return nil
	}
	callee := typeutil.Callee(info, call)
	signature, isFunction := info.TypeOf(call.Fun).Underlying().(*types.Signature)
	if callee == nil || callee.Pkg() == nil || !strings.HasPrefix(callee.Pkg().Path(), module) || !isFunction {
		return nil
	}
	for i := range signature.Params().Len() {
		name := signature.Params().At(i).Name()
		if name == "format" && signature.Variadic() || strings.HasPrefix(name, "formatFor") {
			formats = append(formats, call.Args[i])
		}
	}
	return formats
}
