package python

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/outline"
)

// functionsIn returns a source's functions, and the methods of its class Solution.
func functionsIn(source *files.Content) (functions []lang.Function) {
	o := outlines.Of(source)
	for _, p := range o.Parts {
		switch {
		case p.IsLocal:
		case !p.IsClass:
			functions = append(functions, functionOf(o, p, ""))
		case p.Name == lang.UsualClass:
			for _, method := range p.Inside {
				if !method.IsClass && !strings.HasPrefix(method.Name, "_") {
					functions = append(functions, functionOf(o, method, p.Name))
				}
			}
		}
	}
	return functions
}

var (
	paramName = regexp.MustCompile(`^` + outline.Name)
	// typeInDocstring matches `:type root: TreeNode` and `:rtype: None`, as LeetCode writes them for Python 2.
	typeInDocstring = regexp.MustCompile(`:r?type\b.*`)
	resultType      = regexp.MustCompile(`(?:->|:rtype:)\s*(\S\w*)`)
	returnOfValue   = regexp.MustCompile(`(?m)\breturn\b[ \t]*[^\s;]|\byield\b`)
)

// ownCode returns a function's code without that of the functions inside it.
func ownCode(o *outline.Outline, p *outline.Part) string {
	var own strings.Builder
	from := p.Start
	for _, inner := range p.Inside {
		own.WriteString(o.Code[from:inner.Start])
		from = inner.End
	}
	return own.String() + o.Code[from:p.End]
}

// returnsNothing goes by the type that a function states, and else by its code.
func returnsNothing(stated, code string) bool {
	if match := resultType.FindStringSubmatch(stated); match != nil {
		return match[1] == "None" || match[1] == "void"
	}
	return !returnOfValue.MatchString(strings.ReplaceAll(code, "return None", "return"))
}

// functionOf takes no types from annotations, since nothing holds a solution to them.
func functionOf(o *outline.Outline, p *outline.Part, class string) lang.Function {
	f := lang.Function{Name: p.Name, Class: class, Line: o.Line(p.Start), Result: lang.AnyType, IsUsed: o.IsUsed(p)}
	stated := p.After + "\n" + strings.Join(typeInDocstring.FindAllString(o.Text[p.Start:p.End], -1), "\n")
	paramsAt := p.Start + strings.Index(o.Code[p.Start:p.End], p.Params)
	f.Misfit = lang.MisfitOfNodes(f.Name, o.Text[paramsAt:paramsAt+len(p.Params)]+stated) // an annotation may be in quotes
	if p.Name != lang.UsualFunction && returnsNothing(stated, ownCode(o, p)) {
		f.Result = ""
	}
	for _, param := range outline.SplitParams(p.Params) {
		name := paramName.FindString(param)
		isOptional := name == "" || strings.Contains(param, "=") // *args, or one with a default
		switch {
		case isOptional:
			f.IsLoose = true
		case name != "self" || class == "":
			f.Params = append(f.Params, name)
			f.Types = append(f.Types, lang.AnyType)
		}
	}
	return f
}

var inputCall = regexp.MustCompile(`\binput\s*\(|\bstdin\b|\bopen\s*\(\s*0`)

func readsInput(source *files.Content) bool { return inputCall.MatchString(outlines.Of(source).Code) }

var outputCall = regexp.MustCompile(`\bprint\s*\(|\bstdout\b`)

// LooksWhole implements [lang.Scripter].
func (*language) LooksWhole(source *files.Content) bool {
	return readsInput(source) && outputCall.MatchString(outlines.Of(source).Code)
}
