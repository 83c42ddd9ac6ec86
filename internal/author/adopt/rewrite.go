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
func (a *adoption) embeddableAmong(programs []*pasted) (embeddable []*pasted) {
	for _, p := range programs {
		p.path = p.dir.Join(p.fileName) // any will do to try it
	}
	for _, ofOnePost := range lo.PartitionBy(programs, func(p *pasted) *post.Post { return p.post }) {
		embeddable = append(embeddable, a.embeddableInPost(ofOnePost)...)
	}
	return embeddable
}

// embeddableInPost tries all at once, as each try reads the whole post, and then each half of those that fail.
func (a *adoption) embeddableInPost(programs []*pasted) []*pasted {
	_, _, err := a.rewritten(programs)
	switch {
	case err == nil:
		return programs
	case len(programs) == 1:
		return a.keep(programs, func(*pasted) (Reason, diag.Message) { return NotEmbeddable, err })
	}
	half := len(programs) / 2
	return slices.Concat(a.embeddableInPost(programs[:half]), a.embeddableInPost(programs[half:]))
}

// rewritten returns the bytes of a post, before and after some of its programs give way to embeds.
// It reads the result as a build would, and refuses one in which anything else has changed.
func (a *adoption) rewritten(programs []*pasted) (before, after string, err error) {
	p := programs[0].post
	before, err = p.File.Peek()
	if err != nil {
		return "", "", err
	}
	after, err = files.EditLines(before, func(lines []string) []string {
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
func blocksOf(body *markdown.Document, moved []*pasted) (blocks []string) {
	for _, part := range body.Parts {
		switch part := part.(type) {
		case *markdown.Embed:
			blocks = append(blocks, part.Target)
		case *markdown.Fence:
			isThis := func(p *pasted) bool { return p.Line == part.Line && p.Code == part.Code }
			if i := slices.IndexFunc(moved, isThis); i >= 0 {
				blocks = append(blocks, moved[i].target())
			} else {
				blocks = append(blocks, part.Code)
			}
		}
	}
	return blocks
}

func (p *pasted) target() string { return scaffold.LinkTo(p.path) }

var (
	opening = regexp.MustCompile("^(?P<margin>[ \t>]*(?P<bullet>(?:[-*+]|\\d+[.)]) +)?)" +
		"(?P<mark>`{3,}|~{3,}|\\{%-?\\s*highlight|\\{\\{[<%]\\s*highlight)")
	closingTag = regexp.MustCompile(`(?:endhighlight\s*-?%\}|/\s*highlight\s*[>%]\}\})$`)
	signs      = regexp.MustCompile("[\\\\`*_\\[\\]<>$~]")
)

// withEmbed puts an embed in place of the program's lines, in a paragraph of its own.
// It leaves lines that it does not understand.
func (p *pasted) withEmbed(lines []string) []string {
	first := p.Line - 1
	if first >= len(lines) {
		return lines
	}
	match := opening.FindStringSubmatch(strings.TrimPrefix(lines[first], byteOrderMark))
	if match == nil {
		return lines
	}
	group := func(name string) string { return match[opening.SubexpIndex(name)] }
	length := slices.IndexFunc(lines[first+1:], func(line string) bool { return closes(line, group("mark")) })
	if length < 0 {
		return lines
	}
	last := first + 1 + length
	lineEnd := lines[first][len(strings.TrimRight(lines[first], "\r\n")):]
	blank := strings.TrimRight(strings.TrimSuffix(group("margin"), group("bullet")), " \t") + lineEnd
	caption := signs.ReplaceAllString(cmp.Or(p.Title, "풀이 코드"), `\$0`)
	before, _, _ := strings.Cut(lines[first], group("mark"))
	embed := []string{before + "[" + caption + "](" + p.target() + ")" + lineEnd}
	if first > 0 && !isBlank(lines[first-1]) && group("bullet") == "" {
		embed = slices.Insert(embed, 0, blank)
	}
	if last+1 < len(lines) && !isBlank(lines[last+1]) {
		embed = append(embed, blank)
	}
	return slices.Replace(lines, first, last+1, embed...)
}

const byteOrderMark = "\uFEFF"

func isBlank(line string) bool { return strings.Trim(line, " \t>\r\n") == "" }

func closes(line, mark string) bool {
	bare := strings.TrimRight(strings.TrimLeft(line, " \t>"), " \t\r\n")
	if mark[0] == '{' {
		return closingTag.MatchString(bare)
	}
	return strings.HasPrefix(bare, mark) && strings.Trim(bare, mark[:1]) == ""
}
