package prose

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/excerpt"
)

// withRenamedPart returns what an embed would be if its fragment followed a rename, and puts that edit into its fault.
// It returns the embed as it is if the rename is not certain.
func (c *checker) withRenamedPart(e *excerpt.Embed) *excerpt.Embed {
	s := c.sourceOf(e.Code.File)
	missing := e.Missing
	part := s.withRenames(missing.Fragment)
	mended := e.WithPart(part)
	edits := c.fragmentEdits(e.At.Line, missing, part)
	if mended == nil || edits == nil {
		return e
	}
	place := slices.IndexFunc(c.faults, func(d diag.Diagnostic) bool { return d.Message == missing.Fault.Message })
	c.faults[place].Message = renamed(missing.Fragment, part, s)
	c.faults[place].Edits = edits
	return mended
}

// fragmentEdits returns the edits that give a link's target another fragment: on its own line, or where it is defined.
func (c *checker) fragmentEdits(ownLine int, missing *excerpt.MissingPart, part string) (edits []diag.Edit) {
	path, fragment, _ := strings.Cut(missing.Target, "#")
	target := regexp.MustCompile(`\]([(:])\s*<?` + regexp.QuoteMeta(path) + `#(` + regexp.QuoteMeta(fragment) + `)(?:[\s>)]|$)`)
	for i, line := range c.lines() {
		for _, match := range target.FindAllStringSubmatchIndex(line, -1) {
			isDefinition := line[match[2]] == ':'
			if isDefinition || i+1 == ownLine {
				edits = append(edits, diag.Edit{Line: i + 1, Column: match[4], Old: fragment, New: part})
			}
		}
	}
	return edits
}
