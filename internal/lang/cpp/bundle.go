package cpp

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A bundle is a program's sources in one text, with the author's headers where they are included.
type bundle struct {
	strings.Builder
	headers []*files.File
	texts   map[*files.File]string

	open    []*files.File        // the files that are being written, the innermost last
	written map[*files.File]bool // true if no #if was around it, and false if one was
}

// Bundle implements [lang.Bundler]. The source with the entry point comes last, so that its macros reach no other.
func (*language) Bundle(_ lang.Workspace, _ *lang.Toolchain, build *lang.Build, textOf func(*files.File) string) (string, error) {
	if len(build.Inputs.Texts()) == 1 {
		return "", nil
	}
	b := &bundle{headers: build.Inputs.Included, texts: map[*files.File]string{}, written: map[*files.File]bool{}}
	for _, f := range build.Inputs.Texts() {
		b.texts[f] = files.EndLine(textOf(f))
	}
	helpers := lo.Without(build.Inputs.Sources, build.Main)
	for _, f := range helpers {
		b.renameClashesIn(f)
		fmt.Fprintln(b, lang.BundleHeading(f))
		b.write(f, b.texts[f], false)
		for _, d := range directivesIn(b.texts[f]) {
			if d.name == "define" {
				fmt.Fprintln(b, "#undef", d.word())
			}
		}
		fmt.Fprintln(b)
	}
	if len(helpers) > 0 {
		b.renameClashesIn(build.Main)
		fmt.Fprintln(b, lang.BundleHeading(build.Main))
	}
	b.write(build.Main, b.texts[build.Main], false)
	return b.String(), nil
}

// write adds a file's text, with each header of the author's in place of its #include.
func (b *bundle) write(f *files.File, text string, isConditional bool) {
	b.open = append(b.open, f)
	depth := lo.Ternary(hasGuard(text), -1, 0) // a guard is no condition
	done := 0
	for _, d := range directivesIn(text) {
		depth += d.nesting()
		header := b.headerOf(d, f)
		if header == nil && !d.isPragmaOnce() {
			continue
		}
		b.WriteString(text[done:d.start])
		done = d.end
		if header != nil {
			b.include(header, isConditional || depth > 0)
		}
	}
	b.WriteString(text[done:])
	b.open = b.open[:len(b.open)-1]
}

func (b *bundle) include(header *files.File, isConditional bool) {
	text := b.texts[header]
	hasPragma := slices.ContainsFunc(directivesIn(text), directive.isPragmaOnce)
	isSurelyIn, mayBeIn := b.written[header]
	if isSurelyIn && (hasPragma || hasGuard(text)) || slices.Contains(b.open, header) {
		return
	}
	b.written[header] = isSurelyIn || !isConditional
	if hasPragma && (isConditional || mayBeIn) { // only the compiler knows which copy counts
		text = fmt.Sprintf("#ifndef INCLUDED_%d\n#define INCLUDED_%[1]d\n%s#endif\n", slices.Index(b.headers, header), text)
	}
	fmt.Fprintln(b, lang.BundleHeading(header))
	b.write(header, text, isConditional)
	fmt.Fprintf(b, "\n%s\n", lang.BundleHeading(b.open[len(b.open)-1]))
}

var includedName = regexp.MustCompile(`^(?:"(?P<near>[^"]+)"|<(?P<far>[^>]+)>)`)

// headerOf returns the author's file that a directive includes, or nil. One in quotes is looked for beside the includer first.
func (b *bundle) headerOf(d directive, includer *files.File) *files.File {
	match := includedName.FindStringSubmatch(d.argument)
	if d.name != "include" || match == nil {
		return nil
	}
	near, far := match[includedName.SubexpIndex("near")], match[includedName.SubexpIndex("far")]
	near = norm.NFC.String(strings.ReplaceAll(near, `\`, "/"))
	isBeside := func(f *files.File) bool { return near != "" && f.Path == includer.Path.Dir().Join(near) }
	isOnIncludePath := func(f *files.File) bool { return strings.HasSuffix("/"+string(f.Path), "/"+near+far) }
	return lo.FirstOrEmpty(slices.Concat(files.Filter(b.headers, isBeside), files.Filter(b.headers, isOnIncludePath)))
}
