package post

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/suggest"
)

// Publication can't be taken back, so a draft's key that stands in the wrong place is an error.

const draftLine = `^[ \t]*(?:draft[ \t]*[:=：][ \t]*["']?(?:true|yes)|published[ \t]*[:=：][ \t]*["']?(?:false|no))["']?[ \t]*(?:#.*)?$`

var (
	// strayDraft is a draft's key in what was meant as front matter. A backtick before it may open a code block.
	strayDraft = regexp.MustCompile("(?im)\\A[^`]*?" + draftLine + `\n(?:.*\n)*?[-+—–]+[ \t]*$`)
	// lateDraft is a draft's key among the keys with which a body begins.
	lateDraft = regexp.MustCompile(`(?im)\A\n*(?:(?:[\w-]+[ \t]*[:=].*|[-+]{3,})\n)*?` + draftLine)
)

// mindStrayDraft looks at the start of a post that has no front matter.
func (m *frontMatter) mindStrayDraft(head string) {
	if strayDraft.MatchString(head) {
		m.doubts.Errorf("", m.file.At(1), "this looks like a draft, but its front matter does not begin the file; make `---` the first line")
	}
}

// mindDraftAfterEnd looks at a body that starts on the given line.
func (m *frontMatter) mindDraftAfterEnd(body string, line int) {
	if keys := lateDraft.FindString(body[:min(len(body), 2048)]); keys != "" {
		m.doubts.Errorf("", m.file.At(line+strings.Count(keys, "\n")), "this line is past the end of the front matter, so it does not hold the post back; move it up")
	}
}

// setOther keeps the value of a key that pulgo does not use.
func (m *frontMatter) setOther(key string, value any, line int) {
	m.others[key] = value
	if table, _ := value.(map[string]any); table["draft"] == true {
		m.doubts.Errorf("", m.file.At(line), "`draft` is read as a part of `%s`, so it does not hold the post back; move it above this line, at the margin", key)
	} else if value == true && suggest.Nearest(key, []string{"draft"}) != "" {
		m.doubts.Warnf("", m.file.At(line), "`%s` does not hold a post back; did you mean `draft`?", key)
	}
}
