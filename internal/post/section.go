package post

import (
	"slices"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
	"example.com/pulgo.git/internal/post/frontmatter"
	"example.com/pulgo.git/internal/post/markdown"
)

// A section is what an _index.md says about the posts in and below its folder. pulgo makes no page of it.
type section struct {
	cascades []frontmatter.Cascade
	// doubts are signs that the posts were meant to be held back. They count if one of them is published.
	doubts   diag.List
	warnings diag.List
}

func isSectionFile(file *files.Content) bool {
	return strings.HasPrefix(file.Name, "_index.") && (plain.IsMarkdown(file.Name) || isOtherMarkup(file))
}

var sectionMemo = files.NewMemo(readSection)

func readSection(file *files.Content) *section {
	s := &section{}
	text, err := file.Text()
	if err != nil {
		s.doubts.Add(file.Fault(err))
		s.warnings = s.doubts.AsWarnings()
		return s
	}
	front := frontmatter.Read(file, text)
	body := front.Body
	if strings.TrimSpace(markdown.WithoutComments(body.Text)) != "" {
		blank := strings.TrimSuffix(body.Text, strings.TrimLeftFunc(body.Text, unicode.IsSpace))
		s.warnings.Warnf(codeNotAPost, file.At(body.Line+strings.Count(blank, "\n")),
			"pulgo makes no page of %s, so this text is not shown; move it to a post or to %s/pages/, or remove it",
			file.Name, Folder)
	}
	tree := markdown.Read(body.Text, file.At(body.Line), markdown.Options{})
	s.cascades, s.doubts = front.AsSection(tree, len(foldersAbove(file)) == 0)
	return s
}

// cascadesOn returns those of the section's that aim at a post.
func (s *section) cascadesOn(post *files.File) []frontmatter.Cascade {
	inContent, _ := post.Path.From(Folder)
	return slices.DeleteFunc(slices.Clone(s.cascades), func(c frontmatter.Cascade) bool { return !c.AimsAt(inContent) })
}
