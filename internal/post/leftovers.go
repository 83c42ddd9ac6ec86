package post

import (
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/plain"
)

// otherMarkups are the extensions of files that other tools make pages of.
var otherMarkups = []string{
	".html", ".htm", ".xhtml",
	".mdx", ".mdown", ".mdwn", ".mkd", ".mkdn", ".mkdown", ".rmd", ".qmd", ".ipynb",
	".adoc", ".asciidoc", ".rst", ".org", ".textile", ".pandoc", ".pdc",
}

func isOtherMarkup(file *files.Content) bool { return slices.Contains(otherMarkups, file.Ext()) }

// looksLikePost reports whether an author may expect a page from a file that is no Markdown.
func looksLikePost(file *files.Content) bool {
	isRenamedMarkdown := plain.IsMarkdown(file.Stem()) || plain.IsMarkdown(strings.TrimSpace(file.Name)) // a.md.txt
	isPlainText := file.Ext() == "" || file.Ext() == ".txt"
	date, _ := plain.CutDate(file.Stem())
	isDatedText := isPlainText && date != ""
	return isOtherMarkup(file) || isRenamedMarkdown || isDatedText
}

// leftoverWarnings tells of would-be posts and broken symbolic links. One that a post
// refers to is left to the site, which copies it or reports the reference as broken.
func leftoverWarnings(leftovers []*files.File, posts []*Post) diag.List {
	if len(leftovers) == 0 {
		return nil
	}
	var warnings diag.List
	referred := referredFiles(posts)
	for _, f := range leftovers {
		switch {
		case referred[f.Path]:
		case f.Err() != nil:
			warnings.Add(f.Fault(f.Err()))
		default:
			warnings.Warnf(codeNotAPost, f.At(1), "pulgo makes no page of this file; "+
				"save it as Markdown with a name that ends in .md, "+
				"link to it from a post, or move it to static/ to publish it as it is")
		}
	}
	return warnings.AsWarnings()
}

// referredFiles returns the paths that the posts' links and images may lead to.
func referredFiles(posts []*Post) map[files.Path]bool {
	referred := map[files.Path]bool{}
	for _, p := range posts {
		for _, target := range p.Targets() {
			ref := ParseReference(target)
			name := p.Locate(ref)
			referred[name] = true
			if strings.HasPrefix(ref.Path, "/") { // such a path may also start at content/
				referred[Folder+"/"+name] = true
			}
		}
	}
	return referred
}
