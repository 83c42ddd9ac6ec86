package excerpt

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/problem/marker"
)

// An Excerpt is lines of a source file as a page shows them: without markers,
// dedented, and each with its number in the file.
type Excerpt struct {
	File      *files.File
	IsPart    bool   // it was cut from the file, by name or by a quotation
	Name      string // of the declaration or region, or ""
	Numbers   []int
	Lines     []string
	AfterGaps []int // the numbers of the lines above which a quotation skips some
}

// has reports whether the excerpt shows the line of that number.
func (e Excerpt) has(number int) bool { return slices.Contains(e.Numbers, number) }

// Whole returns all of a file. The language is nil for a file that is no source.
func Whole(f *files.File, language lang.Language) Excerpt {
	whole := wholeFiles.Of(f.Content, marker.Read(f, language))
	whole.File = f
	return whole
}

var wholeFiles = files.NewMemoWith(func(_ *files.Content, markers *marker.Markers) Excerpt {
	return excerpt(nil, markers, "", lang.Span{First: 1, Last: len(markers.Lines)})
})

// Around returns some lines before and after a line of a source.
func Around(f *files.File, language lang.Language, line, before, after int) Excerpt {
	markers := marker.Read(f, language)
	span := lang.Span{First: max(1, line-before), Last: min(line+after, len(markers.Lines))}
	return excerpt(f, markers, "", span).dedented(language)
}

// cut narrows the embed's code to what a link's fragment names.
func (e *Embed) cut(fragment string) error {
	if fragment == "" {
		return nil
	}
	if e.Kind != OfSource {
		return diag.Msgf("#%s can name a part of a source file only, and %s is none; link to the file that has it",
			fragment, e.named.Path)
	}
	part, err := cutPart(e.named, e.Language, fragment)
	if err == nil {
		e.Code = part
	}
	return err
}

// WithPart returns what the embed would be with another fragment, or nil if that would be broken too.
func (e *Embed) WithPart(fragment string) *Embed {
	other := *e
	other.Broken = false
	if other.cut(fragment) != nil || e.Form != AsLink && other.readOptions() != nil {
		return nil
	}
	return &other
}

// receiverSigns lets a method be named as its language's docs spell it: (*board).fall, Board::fall.
var receiverSigns = strings.NewReplacer("(", "", "*", "", ")", "", "::", ".")

// cutPart returns the region or the declaration of that name.
func cutPart(f *files.File, language lang.Language, name string) (Excerpt, error) {
	markers := marker.Read(f, language)
	declarations := declarationsIn(f, language)
	declared := declarations[receiverSigns.Replace(name)]
	region, isRegion := markers.Regions[name]
	switch {
	case isRegion && declared != nil:
		return Excerpt{}, diag.Msgf("`%s` is both a declaration and a region in %s; rename the region", name, f.Path)
	case isRegion:
	case len(declared) > 1:
		return Excerpt{}, diag.Msgf("%s declares `%s` %d times; %v",
			f.Path, name, len(declared), howToMark(language))
	case declared != nil && declared[0] == nil:
		return Excerpt{}, diag.Msgf("pulgo can't tell for sure which lines of %s are `%s`, as it shares one with other code "+
			"or the file's brackets don't pair up; %v", f.Path, name, howToMark(language))
	case declared != nil:
		return excerpt(f, markers, name, declared[0]...).dedented(language), nil
	default:
		names := slices.Concat(slices.Sorted(maps.Keys(markers.Regions)), slices.Sorted(maps.Keys(declarations)))
		return Excerpt{}, errNoSuchPart(f, language, name, names)
	}
	part := excerpt(f, markers, name, region)
	if len(part.Lines) == 0 {
		return Excerpt{}, diag.Msgf("region `%s` in %s is empty; put code between its markers", name, f.Path)
	}
	return part.dedented(language), nil
}

// howToMark says how a region is marked in a language, which is nil for a file that is no source.
func howToMark(language lang.Language) diag.Message {
	if language == nil || language.Entry().Comment == "" {
		return diag.Msgf("mark a region between the comments `pulgo:region NAME` and `pulgo:end`, and link to #NAME")
	}
	return diag.Msgf("mark a region between `%spulgo:region NAME` and `%[1]spulgo:end`, and link to #NAME",
		language.Entry().Comment)
}

// declarationsIn returns nil for a language that has no declarations by name.
func declarationsIn(f *files.File, language lang.Language) map[string][]lang.Declaration {
	if declarer, ok := language.(lang.Declarer); ok {
		return declarer.Declarations(f.Content)
	}
	return nil
}

// cutWithMethods returns a type and its methods, in the file's order.
func cutWithMethods(f *files.File, language lang.Language, name string) (Excerpt, error) {
	if _, err := cutPart(f, language, name); err != nil {
		return Excerpt{}, err
	}
	markers := marker.Read(f, language)
	var spans []lang.Span
	hasMethods := false
	for declaredName, declared := range declarationsIn(f, language) {
		isMethod := strings.HasPrefix(declaredName, name+".")
		hasMethods = hasMethods || isMethod
		if (isMethod || declaredName == name) && declared[0] != nil { // a method with unknown lines is inside its class
			spans = append(spans, withBlankAbove(markers, declared[0])...)
		}
	}
	if !hasMethods {
		return Excerpt{}, diag.Msgf("`%s` has no methods in %s; remove the option `methods`", name, f.Path)
	}
	slices.SortFunc(spans, func(a, b lang.Span) int { return cmp.Compare(a.First, b.First) })
	return excerpt(f, markers, name, spans...).dedented(language), nil
}

// withBlankAbove adds to a declaration the blank line that parts it from the one before, if it has one.
func withBlankAbove(markers *marker.Markers, declared lang.Declaration) lang.Declaration {
	above := declared[0].First - 1
	for markers.Hidden[above] {
		above--
	}
	if above < 1 || !isBlank(markers.Lines[above-1]) {
		return declared
	}
	return append(lang.Declaration{{First: above, Last: above}}, declared...)
}

var lineRange = regexp.MustCompile(`^L\d+(C\d+)?(-L?\d+(C\d+)?)?$|^\d+-\d+$`)

func errNoSuchPart(f *files.File, language lang.Language, name string, names []string) error {
	if lineRange.MatchString(name) {
		return diag.Msgf("line numbers such as #%s go wrong silently when the file changes; %v", name, howToMark(language))
	}
	if _, ok := language.(lang.Declarer); !ok {
		return diag.Join(diag.Msgf("no region `%s` in %s, and pulgo finds no declarations by name in its language", name, f.Path),
			howToMark(language), suggest.Nearest(name, names))
	}
	isMethodOfThatName := func(known string) bool { return strings.HasSuffix(known, "."+name) }
	if i := slices.IndexFunc(names, isMethodOfThatName); i >= 0 {
		return diag.Msgf("no declaration or region `%s`; did you mean `%s`?", name, names[i])
	}
	return diag.Join(diag.Msgf("no declaration or region `%s`", name), suggest.Choices(name, names))
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

// excerpt returns the lines of some spans, which may overlap, without blank lines at either end.
func excerpt(f *files.File, markers *marker.Markers, name string, spans ...lang.Span) Excerpt {
	e := Excerpt{File: f, Name: name, IsPart: name != ""}
	next := 1 // the first line not yet looked at
	for _, span := range spans {
		room := max(0, span.Last-span.First+1)
		e.Numbers = slices.Grow(e.Numbers, room)
		e.Lines = slices.Grow(e.Lines, room)
		for number := max(next, span.First); number <= span.Last; number++ {
			line := markers.Lines[number-1]
			isSpareBlank := isBlank(line) && e.wouldWasteBlank(markers.Hidden[number-1])
			if !markers.Hidden[number] && !isSpareBlank {
				e.Numbers = append(e.Numbers, number)
				e.Lines = append(e.Lines, line)
			}
		}
		next = max(next, span.Last+1)
	}
	count := len(e.Lines)
	for count > 0 && isBlank(e.Lines[count-1]) {
		count--
	}
	e.Numbers = e.Numbers[:count]
	e.Lines = e.Lines[:count]
	return e
}

// wouldWasteBlank reports whether a blank line would open the excerpt, or be the second of two that a marker stood between.
func (e Excerpt) wouldWasteBlank(followsMarker bool) bool {
	return len(e.Lines) == 0 || followsMarker && isBlank(e.Lines[len(e.Lines)-1])
}
