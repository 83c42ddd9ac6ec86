package cpp

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// A bundle is a program's sources in one text, with the author's headers where they are included.
type bundle struct {
	strings.Builder
	lang.Inputs
	texts        map[*files.File]string
	includePaths []files.Path

	open    []*files.File        // the files that are being written, the innermost last
	written map[*files.File]bool // true if no #if was around it, and false if one was
}

// Bundle implements [lang.Bundler]. The source with the entry point comes last, so that its macros reach no other.
func (l *language) Bundle(
	w lang.Workspace, tools *lang.Toolchain, build *lang.Build, textOf func(*files.File) string,
) (string, error) {
	if len(build.Inputs.Texts()) == 1 {
		return "", nil
	}
	b := &bundle{Inputs: build.Inputs, texts: map[*files.File]string{}, written: map[*files.File]bool{}}
	b.includePaths = append(includePaths{w.View(), tools, build.Main.Parent}.searched(l.Entry().Compile), sharedIncludeFolder)
	for _, f := range b.Texts() {
		b.texts[f] = textOf(f)
	}
	if err := b.checkSharedHeaders(); err != nil {
		return "", err
	}
	for _, f := range lo.Without(b.Sources, build.Main) {
		if err := b.renameClashesIn(f); err != nil {
			return "", err
		}
		fmt.Fprintln(b, lang.BundleHeading(f))
		b.write(f, b.texts[f], false)
		for _, macro := range macrosIn(b.texts[f]) {
			fmt.Fprintln(b, "#undef", macro)
		}
		fmt.Fprintln(b)
	}
	if len(b.Sources) > 1 {
		fmt.Fprintln(b, lang.BundleHeading(build.Main))
	}
	b.write(build.Main, b.texts[build.Main], false)
	return emptyHeadings.ReplaceAllString(b.String(), "$last"), nil
}

// emptyHeadings matches headings with nothing below them, and the one that follows.
var emptyHeadings = regexp.MustCompile(`(?m)(?:^// ---- .* ----\n\s*)+(?P<last>^// ---- )`)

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
	text := strings.ReplaceAll(b.texts[header], "__INCLUDE_LEVEL__", strconv.Itoa(len(b.open)))
	hasPragma := slices.ContainsFunc(directivesIn(text), directive.isPragmaOnce)
	isSurelyIn, mayBeIn := b.written[header]
	wouldAddNothing := isSurelyIn && (hasPragma || hasGuard(text))
	includesItself := slices.Contains(b.open, header)
	if wouldAddNothing || includesItself {
		return
	}
	b.written[header] = isSurelyIn || !isConditional
	if hasPragma && (isConditional || mayBeIn) { // only the compiler knows which copy counts
		text = fmt.Sprintf("#ifndef INCLUDED_%d\n#define INCLUDED_%[1]d\n%s#endif\n", slices.Index(b.Included, header), text)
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
	name := norm.NFC.String(strings.ReplaceAll(near+far, `\`, "/"))
	folders := b.includePaths
	if near != "" {
		folders = append([]files.Path{includer.Path.Dir()}, folders...)
	}
	for _, folder := range folders {
		if header, isThere := lo.Find(b.Included, func(f *files.File) bool { return f.Path == folder.Join(name) }); isThere {
			return header
		}
	}
	return nil
}
