package problem

import (
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// generatedExtension is that of a case which is not stored. Its file holds the arguments for the problem's generator.
const generatedExtension = ".gen"

// Generated reports whether the case's input is made by the generator, and so is not in Input.
func (c *Case) Generated() bool { return c.Arguments != nil }

// readArguments turns a case whose file holds arguments into a generated one, and reports whether it could.
func (c *Case) readArguments(faults *diag.List) bool {
	const longest = 1000
	text := strings.TrimSpace(c.Input)
	isOneShortLine := len(text) <= longest && !strings.ContainsAny(text, "\n\x00")
	if text == "" || !isOneShortLine {
		faults.Errorf(codeBadGenerated, c.At,
			"this file must hold one line, the arguments for the program in %s/, such as a seed and a size: `1 100000`",
			GenFolder)
		return false
	}
	c.Arguments = strings.Fields(text)
	c.Input = ""
	return true
}

// checkGeneratedCases reports each case that needs a generator, if the problem has none.
func (p *Problem) checkGeneratedCases() {
	for _, c := range p.Cases {
		if !c.Generated() {
			continue
		}
		if err := p.checkGenerator(); err != nil {
			p.Faults.Add(diag.Errorf(codeBadGenerated, c.At, "this case can't be made: %v", err).WithAdvice(AdviceOn(err)))
		}
		if stored := c.File.Parent.Find(files.Path(c.File.Stem() + ".in")); stored != nil {
			p.Faults.Errorf(codeBadGenerated, c.At, "this and %s are two inputs for one case; remove or rename one", stored.Name)
		}
	}
}
