package cpp

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang/lexer"
)

// FuzzClashingNames holds that renaming only puts prefixes before a source's names, and leaves it none that the other defines.
func FuzzClashingNames(f *testing.F) {
	seeds := map[string]string{
		"#include <find>\nstatic int n, p[9];\nint find(int x) { return std::find(x) + s.n; }": "int n;\nvoid find() {}",
		"namespace { enum E { a, b }; }\nint (*f)(int);\nstruct S { int a; };":                 "using S = int;\nint a, f[2];",
		"typedef long long LL;\nLL big = 1LL << 40;":                                           "typedef long long LL;",
	}
	for text, otherText := range seeds {
		f.Add(text, otherText)
	}
	number := regexp.MustCompile(`(?:^|[\s=(,])\d\w*(?:\.\d\w*)?`)
	f.Fuzz(func(t *testing.T, text, otherText string) {
		source, other := &files.File{Content: files.Unsaved("dsu.cpp", text)}, &files.File{}
		isWhole := func(text string) bool { return strings.HasSuffix(lexer.CPP.Masked(text+"\n;"), ";") }
		if !isWhole(text) || !readOutline(text).IsPaired() || !readOutline(otherText).IsPaired() {
			t.Skip("it does not compile")
		}
		b := &bundle{texts: map[*files.File]string{source: text, other: otherText}}
		b.Sources = []*files.File{source, other}
		err := b.renameClashesIn(source)
		bare := strings.NewReplacer("dsu_", "", "own_", "").Replace
		renamed := b.texts[source]
		clashing := lo.Intersect(definedIn(renamed), definedIn(otherText))
		_, isKnownToCompile := seeds[text]
		keepsNumbers := slices.Equal(number.FindAllString(renamed, -1), number.FindAllString(text, -1))
		if err != nil || bare(renamed) != bare(text) || !keepsNumbers || isKnownToCompile && len(clashing) > 0 {
			t.Errorf("%q becomes %q beside %q, with %q and %v", text, renamed, otherText, clashing, err)
		}
	})
}
