package javascript

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/lexer"
	"example.com/pulgo.git/internal/lang/outline"
)

var outlines = files.NewMemo(func(source *files.Content) *outline.Outline {
	text := lang.TextOf(source)
	o := outline.New(text, lexer.JavaScript.Masked(text))
	o.Parts = partsIn(o, 0, len(text), 0)
	return o
})

// endsAtLine reports whether a line end stands for a semicolon: neither side of it has an operator that joins them.
func endsAtLine(before, after string) bool {
	endsInStep := strings.HasSuffix(before, "++") || strings.HasSuffix(before, "--")
	leadsOn := strings.IndexByte("=>,.?:+-*/%&|<!", before[len(before)-1]) >= 0 && !endsInStep
	followsOn := after != "" && strings.IndexByte("{=>,.?:+-*/%&|<", after[0]) >= 0
	return !leadsOn && !followsOn
}

const (
	name     = `(?P<name>` + outline.Name + `)`
	exported = `^(?:export\s+(?:default\s+)?)?`
	assigned = exported + `(?:(?:const|let|var)\s+)?` + name + `\s*=\s*(?:async\s*)?`
)

// The heads of parts. A function's ends at the bracket that opens its parameters, or after its only one.
var (
	classHead     = regexp.MustCompile(exported + `class\s+` + name)
	functionHead  = regexp.MustCompile(exported + `(?:async\s+)?function\b[\s*]*` + name + `\s*\(`)
	variableHead  = regexp.MustCompile(assigned + `function\b[\s*]*(?:` + outline.Name + `)?\s*\(`)
	arrowHead     = regexp.MustCompile(assigned + `\(`)
	bareArrowHead = regexp.MustCompile(assigned + `(?P<param>` + outline.Name + `)\s*=>`)
	methodHead    = regexp.MustCompile(`^(?:(?:static|async|get|set)\s+)*[*#]?` + name + `\s*\(`)

	notMethods = []string{"if", "for", "while", "switch", "catch", "with", "function"}
)

func partsIn(o *outline.Outline, from, to, depth int) (parts []*outline.Part) {
	if depth > outline.MaxDepth {
		return nil
	}
	for _, s := range o.Statements(from, to, endsAtLine) {
		var inside []*outline.Part
		for at := s.Start; at < s.End; at++ {
			if o.Code[at] == '{' {
				closer := min(o.Closer(at), s.End)
				inside = append(inside, partsIn(o, at+1, closer, depth+1)...)
				at = closer
			}
		}
		if p := declaredBy(o, s); p != nil {
			p.Inside = inside
			parts = append(parts, p)
			continue
		}
		for _, local := range inside {
			local.IsLocal = true
		}
		parts = append(parts, inside...)
	}
	return parts
}

// declaredBy returns the function or class that a statement declares, or nil.
func declaredBy(o *outline.Outline, s outline.Statement) *outline.Part {
	code := o.Code[s.Start:s.End]
	for _, head := range []*regexp.Regexp{classHead, functionHead, variableHead, bareArrowHead, arrowHead, methodHead} {
		match := head.FindStringSubmatch(code)
		if match == nil {
			continue
		}
		p := &outline.Part{Name: match[head.SubexpIndex("name")], IsClass: head == classHead, Start: s.Start, End: s.End}
		open := s.Start + len(match[0]) - 1
		if closer := o.Closer(open); closer < s.End {
			p.Params = o.Code[open+1 : closer]
			p.After = strings.TrimSpace(o.Code[closer+1 : s.End])
		}
		switch {
		case head == bareArrowHead:
			p.Params = match[head.SubexpIndex("param")]
		case head == arrowHead && !strings.HasPrefix(p.After, "=>"):
			return nil
		case head == methodHead && (!strings.HasPrefix(p.After, "{") || slices.Contains(notMethods, p.Name)):
			return nil
		}
		return p
	}
	return nil
}

func functionsIn(source *files.Content) (functions []lang.Function) {
	o := outlines.Of(source)
	for _, p := range o.Parts {
		if p.IsClass || p.IsLocal {
			continue
		}
		f := lang.Function{Name: p.Name, Line: o.Line(p.Start), Result: lang.AnyType, IsUsed: o.IsUsed(p), IsLoose: true}
		for _, param := range outline.SplitParams(p.Params) {
			bare, _, _ := strings.Cut(param, "=")
			f.Params = append(f.Params, strings.TrimSpace(bare))
			f.Types = append(f.Types, lang.AnyType)
		}
		doc := docAbove(o, p)
		f.Misfit = lang.MisfitOfNodes(f.Name, doc)
		if p.Name != lang.UsualFunction && returnsNothing(doc, withoutCallbacks(o, p)) {
			f.Result = ""
		}
		functions = append(functions, f)
	}
	return functions
}

var (
	resultType = regexp.MustCompile(`@returns?\s*\{(.*?)\}`)
	// returnOfValue also matches an arrow function that has an expression for its body.
	returnOfValue = regexp.MustCompile(`\breturn\b[ \t]*[^\s;}]|^[^{]*=>\s*[^\s{]`)
)

var innerBody = regexp.MustCompile(`\bfunction\b[^{]*\{|=>\s*\{`)

// withoutCallbacks returns a function's code without the bodies of the functions inside it, which need have no names.
func withoutCallbacks(o *outline.Outline, p *outline.Part) string {
	from := p.Start + strings.IndexByte(o.Code[p.Start:p.End], '{') + 1
	own := []string{o.Code[p.Start:from]}
	for from < p.End {
		inner := innerBody.FindStringIndex(o.Code[from:p.End])
		if inner == nil {
			break
		}
		own = append(own, o.Code[from:from+inner[1]])
		from = min(o.Closer(from+inner[1]-1), p.End)
	}
	return strings.Join(own, "") + o.Code[from:p.End]
}

// returnsNothing goes by a function's JSDoc, and else by its code.
func returnsNothing(doc, code string) bool {
	if match := resultType.FindStringSubmatch(doc); match != nil {
		return match[1] == "void"
	}
	return !returnOfValue.MatchString(code)
}

// docAbove returns the JSDoc comment of a part, or "".
func docAbove(o *outline.Outline, p *outline.Part) string {
	codeEnd := len(strings.TrimRight(o.Code[:p.Start], " \t\n"))
	comments := o.Text[codeEnd:p.Start]
	if at := strings.LastIndex(comments, "/**"); at >= 0 {
		return comments[at:]
	}
	return ""
}

var inputCall = regexp.MustCompile(`\b(?:readFileSync|createInterface|stdin)\b`)

func readsInput(source *files.Content) bool { return inputCall.MatchString(outlines.Of(source).Code) }

var outputCall = regexp.MustCompile(`\bconsole\s*\.\s*log\b|\bstdout\b`)

// LooksWhole implements [lang.Scripter].
func (*language) LooksWhole(source *files.Content) bool {
	return readsInput(source) && outputCall.MatchString(outlines.Of(source).Code)
}
