package java

import (
	"regexp"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/config/website"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/lexer"
)

// Refusals implements [lang.Submitter]. BOJ saves what it is given as Main.java, and runs the class Main.
func (*language) Refusals(p *lang.Program) (warnings diag.List) {
	if p.Website != website.BOJ {
		return nil
	}
	o := summaries.Of(p.Main.Content)
	if o.pkg != "" {
		warnings.Warnf(codeRefused, lineWith(p.Main, "package", o.pkg),
			"BOJ refuses Java in a package; remove this line to submit")
	}
	for _, class := range lo.Uniq(lo.Compact([]string{o.mainClass, o.publicClass})) {
		if class != "Main" {
			warnings.Warnf(codeRefused, lineWith(p.Main, "class", class),
				"BOJ runs the class `Main`, and lets no other be public; rename `%s` to submit", class)
		}
	}
	return warnings
}

// lineWith returns the place at which a keyword is followed by a name, or else the file's first line.
func lineWith(f *files.File, keyword, name string) diag.Pos {
	text := lang.TextOf(f.Content)
	at := regexp.MustCompile(keyword + `\s+` + regexp.QuoteMeta(name)).FindStringIndex(lexer.Java.Masked(text))
	return f.At(1 + strings.Count(text[:lo.FirstOrEmpty(at)], "\n"))
}
