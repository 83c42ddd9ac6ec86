package post

import (
	"regexp"

	"example.com/pulgo.git/internal/suggest"
)

// Publication can't be taken back, so a draft's key that stands in the wrong place is an error.

const draftLine = `^[ \t]*(?:draft[ \t]*[:=：][ \t]*["']?(?:true|yes)` +
	`|published[ \t]*[:=：][ \t]*["']?(?:false|no))["']?[ \t]*(?:#.*)?$`

var (
	// strayDraft is a draft's key in what was meant as front matter. A backtick before it may open a code block.
	strayDraft = regexp.MustCompile("(?im)\\A[^`]*?" + draftLine + `\n(?:.*\n)*?[-+—–]+[ \t]*$`)
	// lateDraft is a draft's key among the keys with which a body begins.
	lateDraft = regexp.MustCompile(`(?im)\A\n*(?:(?:[\w-]+[ \t]*[:=].*|[-+]{3,})\n)*?` + draftLine)
)

// mindStrayDraft looks at the start of a post that has no front matter.
func (m *frontMatter) mindStrayDraft(head string) {
	if strayDraft.MatchString(head) {
		m.doubts.Errorf(codeMisplacedDraft, m.file.At(1),
			"this looks like a draft, but its front matter does not begin the file; make `---` the first line")
	}
}

// mindDraftAfterEnd looks at the start of a body that follows front matter.
func (m *frontMatter) mindDraftAfterEnd(body passage) {
	head := body.text[:min(len(body.text), 2048)]
	if keys := lateDraft.FindString(head); keys != "" {
		m.doubts.Errorf(codeMisplacedDraft, m.file.At(body.from(len(keys)).line),
			"this line is past the end of the front matter, so it does not hold the post back; move it up")
	}
}

// setOther keeps the value of a key that pulgo does not use.
func (m *frontMatter) setOther(key string, value any, line int) {
	m.others[key] = value
	table, _ := value.(map[string]any)
	switch {
	case table["draft"] == true:
		m.doubts.Errorf(codeMisplacedDraft, m.file.At(line),
			"`draft` is read as a part of `%s`, so it does not hold the post back; move it above this line, at the margin", key)
	case value == true && suggest.Nearest(key, []string{"draft"}) != "":
		m.doubts.Warnf(codeUnclearDraft, m.file.At(line), "`%s` does not hold a post back; did you mean `draft`?", key)
	}
}
