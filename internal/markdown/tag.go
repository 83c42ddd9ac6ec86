package markdown

import (
	"slices"
	"strings"
)

// A tag is an opening or closing tag of raw HTML, or a whole comment or script.
type tag struct {
	text        string // as typed
	name        string // in lower case
	attrs       attributes
	closing     bool
	selfClosing bool
	unclosed    bool // no closing tag follows in the post
}

// comment is the name of a tag that is a comment.
const comment = "!--"

type attribute struct{ name, value string }

type attributes []attribute

// maxAttributes is how many attributes a tag may have; with more, it is text.
const maxAttributes = 64

func (as attributes) index(name string) int {
	return slices.IndexFunc(as, func(a attribute) bool { return a.name == name })
}

func (as attributes) has(name string) bool { return as.index(name) >= 0 }

func (as attributes) get(name string) string {
	if i := as.index(name); i >= 0 {
		return as[i].value
	}
	return ""
}

// with sets an attribute, or adds a class. Like append, it may change as.
func (as attributes) with(name, value string) attributes {
	i := as.index(name)
	if i < 0 {
		return append(as, attribute{name, value})
	}
	if name == "class" {
		value = as[i].value + " " + value
	}
	as[i].value = value
	return as
}

// readTag reads the tag that starts s, whatever its name.
func readTag(s string) (t tag, ok bool) {
	start := 1
	if t.closing = strings.HasPrefix(s, "</"); t.closing {
		start++
	}
	i := skip(s, start, func(r rune) bool { return isAlnum(r) || r == '-' })
	if i == start || !isLetter(rune(s[start])) {
		return t, false
	}
	t.name = strings.ToLower(s[start:i])
	for range maxAttributes {
		next := skip(s, i, isSpace)
		if t.selfClosing = strings.HasPrefix(s[next:], "/>"); t.selfClosing {
			next++
		}
		if strings.HasPrefix(s[next:], ">") {
			t.text = s[:next+1]
			return t, true
		}
		if t.closing || next == i && s[i-1] != '"' {
			break
		}
		var a attribute
		if a, i = readAttribute(s, next, ""); i < 0 {
			break
		}
		if !t.attrs.has(a.name) {
			t.attrs = append(t.attrs, a)
		}
		// Authors put commas between attributes, and browsers let them.
		if a.value != "" && i < len(s) && (s[i] == ',' || s[i] == ';') {
			i++
		}
	}
	return t, false
}

// typedName returns the name in the author's letter case.
func (t tag) typedName() string { return strings.TrimLeft(t.text, "</")[:len(t.name)] }

// readAttribute reads a name with or without a value, and returns the offset
// after it or -1. A value without quotes ends at a character of stop, too.
func readAttribute(s string, i int, stop string) (attribute, int) {
	end := skip(s, i, func(r rune) bool { return isAlnum(r) || strings.ContainsRune("_:.-", r) })
	if end == i || !isLetter(rune(s[i])) {
		return attribute{}, -1
	}
	a := attribute{name: strings.ToLower(s[i:end])}
	if i = skip(s, end, isSpace); !strings.HasPrefix(s[i:], "=") {
		return a, end
	}
	if i = skip(s, i+1, isSpace); i < len(s) && (s[i] == '"' || s[i] == '\'') {
		if end = closingQuote(s, i); end < 0 {
			return a, -1
		}
		a.value = decode(s[i+1:end], false)
		return a, end + 1
	}
	end = skip(s, i, func(r rune) bool {
		return r > ' ' && !strings.ContainsRune("\"'<>`", r) && !strings.ContainsRune(stop, r)
	})
	if end == i {
		return a, -1
	}
	a.value = decode(s[i:end], false)
	return a, end
}

// closingQuote finds the mate of the quote at i, or returns -1. It looks past a
// template tag that starts the value, as in src="{{ "/a.png" | relative_url }}".
func closingQuote(s string, i int) int {
	const longest = 300
	from := i + 1
	if strings.HasPrefix(s[from:], "{{") {
		from += max(0, strings.Index(s[from:min(len(s), from+longest)], "}}"))
	}
	if n := strings.IndexByte(s[from:], s[i]); n >= 0 {
		return from + n
	}
	return -1
}
