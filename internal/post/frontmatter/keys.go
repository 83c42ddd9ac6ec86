package frontmatter

import (
	"slices"
)

// A key is a row of the table of keys.
type key struct {
	// isOwn says that pulgo reads its value, as typed. A fault in any other key can't make pulgo misread a post.
	isOwn bool
	// isProse says that its value is a sentence, in which a colon or a bracket is only punctuation.
	isProse bool
	// holds is set for a key with which pulgo, another tool or a Korean author holds a post back.
	holds func(value string) answer
	// topOnly marks a word with other common uses. It holds a post back only as a top-level key.
	topOnly bool
}

// An answer says whether a key's value asks to hold a post back.
type answer int

const (
	no answer = iota
	unclear
	yes
)

// keys has pulgo's own as they are typed, and those that hold a post back as [FoldKey] spells them.
// For `hidden` and `unlisted`, see [entry.unlists].
var keys = map[string]key{
	"title":       {isOwn: true, isProse: true},
	"description": {isOwn: true, isProse: true},
	"summary":     {isOwn: true, isProse: true},
	"excerpt":     {isOwn: true, isProse: true},

	"date": {isOwn: true}, "lastmod": {isOwn: true}, "last_modified_at": {isOwn: true}, "updated": {isOwn: true},
	"tags": {isOwn: true}, "tag": {isOwn: true}, "categories": {isOwn: true}, "category": {isOwn: true},
	"slug": {isOwn: true}, "url": {isOwn: true}, "aliases": {isOwn: true}, "redirect_from": {isOwn: true},

	"draft":         {isOwn: true, holds: whenYes},
	"private":       {holds: whenYes},
	"unpublished":   {holds: whenYes},
	"unpublish":     {holds: whenYes},
	"nopublish":     {holds: whenYes},
	"donotpublish":  {holds: whenYes},
	"wip":           {holds: whenYes},
	"headless":      {holds: whenYes}, // Hugo
	"ignorepublish": {holds: whenYes}, // Qiita
	"secret":        {holds: whenYes, topOnly: true},
	"초안":            {holds: whenYes},
	"비공개":           {holds: whenYes},
	"드래프트":          {holds: whenYes},
	"숨김":            {holds: whenYes},
	"비밀":            {holds: whenYes, topOnly: true},
	"임시":            {holds: whenYes, topOnly: true},
	"비밀글":           {holds: whenYes},
	"임시저장":          {holds: whenYes},
	"작성중":           {holds: whenYes},
	"미완성":           {holds: whenYes},
	"unfinished":    {holds: whenYes},

	"published": {isOwn: true, holds: whenNo},
	"publish":   {holds: whenNo}, // Obsidian
	"dgpublish": {holds: whenNo}, // Obsidian's Digital Garden
	"public":    {holds: whenNo},
	"visible":   {holds: whenNo, topOnly: true},
	"ready":     {holds: whenNo, topOnly: true},
	"공개":        {holds: whenNo},
	"공개여부":      {holds: whenNo},
	"발행":        {holds: whenNo},
	"게시":        {holds: whenNo},

	"status":        {holds: whenOneOf(privateWords...)},
	"poststatus":    {holds: whenOneOf(privateWords...)}, // WordPress
	"publishstatus": {holds: whenOneOf(privateWords...)},
	"stage":         {holds: whenOneOf(privateWords...), topOnly: true},
	"state":         {holds: whenOneOf(privateWords...), topOnly: true},
	"access":        {holds: whenOneOf(privateWords...), topOnly: true},
	"type":          {holds: whenOneOf("draft"), topOnly: true},
	"layout":        {holds: whenOneOf("draft"), topOnly: true},
	"상태":            {holds: whenOneOf(privateWords...)},
	"visibility":    {holds: unlessPublic},
	"공개설정":          {holds: unlessPublic},
	"공개범위":          {holds: unlessPublic},

	"render":      {holds: whenOneOf("never")},                             // Hugo, under `build`
	"buildrender": {holds: whenOneOf("never", "link", "false")},            // the same, by its whole path
	"permalink":   {isOwn: true, holds: whenOneOf("false"), topOnly: true}, // Eleventy
	"password":    {holds: whenSet, topOnly: true},                         // Hexo; pulgo locks no page
}

// Values, as [foldValue] spells them.
var (
	yesWords     = []string{"true", "yes", "on", "y", "t", "1", "o", "예", "네", "응", "참"}
	noWords      = []string{"false", "no", "off", "n", "f", "0", "x", "never", "아니오", "아니요", "아니", "아님", "거짓"}
	publicWords  = []string{"public", "published", "visible", "unlisted", "공개", "전체공개"}
	privateWords = []string{
		"draft", "private", "unpublished", "unfinished", "inprogress", "writing", "wip", "secret", "protected", "trash",
		"초안", "비공개", "비밀", "비밀글", "보호", "임시", "임시저장", "작성중", "진행중", "미완성", "나만보기",
	}
)

func whenYes(value string) answer {
	switch {
	case slices.Contains(yesWords, value), slices.Contains(privateWords, value), isSlipOf("true", value):
		return yes
	case slices.Contains(noWords, value):
		return no
	}
	return unclear
}

func whenNo(value string) answer {
	switch {
	case slices.Contains(noWords, value), slices.Contains(privateWords, value), isSlipOf("false", value):
		return yes
	case slices.Contains(yesWords, value), slices.Contains(publicWords, value):
		return no
	}
	return unclear
}

func unlessPublic(value string) answer {
	if value == "" {
		return no
	}
	return whenNo(value)
}

func whenSet(value string) answer {
	if value == "" || value == "false" {
		return no
	}
	return yes
}

func whenOneOf(words ...string) func(value string) answer {
	return func(value string) answer {
		if slices.Contains(words, value) {
			return yes
		}
		return no
	}
}

func isOwn(name string) bool { return keys[name].isOwn }

func isHoldKey(name string) bool { return keys[FoldKey(name)].holds != nil }

// answerAtTop reads a top-level key.
func answerAtTop(name, value string) answer {
	holds := keys[FoldKey(name)].holds
	if holds == nil {
		return no
	}
	namesTheDay := holds("true") == no && isDate(value) // as in `publish: 2026-01-05`
	if namesTheDay {
		return no
	}
	return holds(foldValue(value))
}

// readsAsHold reports whether a key and its value, wherever they stand, look like a request to hold a post back.
func readsAsHold(name, value string) bool {
	known := keys[FoldKey(name)]
	if known.holds == nil {
		return meantKey(name, value) != ""
	}
	return !known.topOnly && known.holds(foldValue(value)) == yes
}

// isHoldWord reports whether a text is only a word such as "draft" or "비공개".
func isHoldWord(text string) bool { return isHoldKey(text) && readsAsHold(text, "true") }
