package adopt

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"example.com/pulgo.git/internal/author/scaffold"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/post/markdown"
)

// embeddableAmong returns the programs for which an embed can stand, and notes the others.
func (a *adoption) embeddableAmong(programs []*codeBlock) (embeddable []*codeBlock) {
	for _, p := range programs {
		p.path = p.dir.Join(p.fileName) // any will do to try it
	}
	for _, ofOnePost := range lo.PartitionBy(programs, func(p *codeBlock) *post.Post { return p.post }) {
		embeddable = append(embeddable, a.embeddableInPost(ofOnePost)...)
	}
	return embeddable
}

// embeddableInPost tries all at once, as each try reads the whole post, and then each half of those that fail.
func (a *adoption) embeddableInPost(programs []*codeBlock) []*codeBlock {
	_, _, err := a.rewritten(programs[0].post, programs, nil)
	switch {
	case err == nil:
		return programs
	case len(programs) == 1:
		return a.keep(programs, func(*codeBlock) (Reason, diag.Message) { return NotEmbeddable, err })
	}
	half := len(programs) / 2
	return slices.Concat(a.embeddableInPost(programs[:half]), a.embeddableInPost(programs[half:]))
}

// rewritten returns the bytes of a post, before and after some of its programs give way to embeds and some fences get from=.
// It reads the result as a build would, and refuses one in which anything else has changed.
func (a *adoption) rewritten(p *post.Post, programs []*codeBlock, quoting []diag.Edit) (before, after string, err error) {
	before, err = p.File.Peek()
	if err != nil {
		return "", "", err
	}
	if quoting != nil && !p.File.Matches(before) {
		return "", "", diag.Msgf("%s has changed meanwhile; run this again", p.File.Path)
	}
	after, err = files.Edited(before, quoting) // each line keeps its number
	if err != nil {
		return "", "", err
	}
	after, err = files.EditLines(after, func(lines []string) []string {
		for _, each := range slices.Backward(programs) {
			lines = each.withEmbed(lines)
		}
		return lines
	})
	if err != nil {
		return "", "", err
	}
	was, is := post.Preview(p.File.Path, before, a.Config), post.Preview(p.File.Path, after, a.Config)
	isAlike := was.Body.Text == is.Body.Text && len(was.Faults) >= len(is.Faults) && was.Draft == is.Draft
	if !isAlike || !slices.Equal(blocksOf(was.Body, programs), blocksOf(is.Body, nil)) {
		return "", "", diag.Msgf("the text around it would read otherwise")
	}
	return before, after, nil
}

// blocksOf returns the code of each fence and the target of each embed, with some programs as the embeds that they are to be.
func blocksOf(body *markdown.Document, moved []*codeBlock) (blocks []string) {
	for _, part := range body.Parts {
		switch part := part.(type) {
		case *markdown.Embed:
			if part.Quotation != nil {
				blocks = append(blocks, part.Quotation.Code)
			} else {
				blocks = append(blocks, part.Target)
			}
		case *markdown.Fence:
			isThis := func(p *codeBlock) bool { return p.Line == part.Line && p.Code == part.Code }
			if i := slices.IndexFunc(moved, isThis); i >= 0 {
				blocks = append(blocks, moved[i].target())
			} else {
				blocks = append(blocks, part.Code)
			}
		}
	}
	return blocks
}

func (p *codeBlock) target() string { return scaffold.LinkTo(p.path) }

var signs = regexp.MustCompile("[\\\\`*_\\[\\]<>$~]")

// withEmbed puts an embed in place of the program's lines, in a paragraph of its own. It leaves a fence that is not closed.
func (p *codeBlock) withEmbed(lines []string) []string {
	first, last := p.Line-1, p.End-1
	if p.End == 0 || last >= len(lines) {
		return lines
	}
	lineEnd := files.EndOf(lines[first])
	bullet := strings.TrimLeft(p.Margin, " \t>")
	opensItem := bullet != ""
	blank := strings.TrimRight(strings.TrimSuffix(p.Margin, bullet), " \t") + lineEnd
	margin := p.Margin
	if strings.HasPrefix(lines[first], files.ByteOrderMark) {
		margin = files.ByteOrderMark + margin
	}
	caption := signs.ReplaceAllString(cmp.Or(p.Title, "풀이 코드"), `\$0`)
	embed := []string{margin + "[" + caption + "](" + p.target() + ")" + lineEnd}
	if first > 0 && !isBlank(lines[first-1]) && !opensItem {
		embed = slices.Insert(embed, 0, blank)
	}
	if last+1 < len(lines) && !isBlank(lines[last+1]) {
		embed = append(embed, blank)
	}
	return slices.Replace(lines, first, last+1, embed...)
}

func isBlank(line string) bool { return strings.Trim(line, " \t>\r\n") == "" }
