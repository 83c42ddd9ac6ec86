package markdown

import (
	"slices"
	"strings"
)

// A tag is an opening or closing tag of the author's HTML, or a whole comment or script.
type tag struct {
	text        string // as typed
	name        string // in lower case
	attrs       attributes
	kind        elementKind
	closing     bool // </b>
	selfClosing bool // <b/>
	unclosed    bool // no closing tag follows in the post
}

// comment is the name of a tag that is a comment.
const comment = "!--"

// spelling returns the name in the author's letter case.
func (t tag) spelling() string {
	start := len("<")
	if t.closing {
		start = len("</")
	}
	return t.text[start : start+len(t.name)]
}

func (t tag) startsWithCapital() bool { return t.spelling()[0] != t.name[0] }

type attribute struct{ name, value string }

type attributes []attribute

// maxAttributes bounds the attributes of a tag; one with so many is text.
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

// withAll is with for each of more.
func (as attributes) withAll(more attributes) attributes {
	for _, a := range more {
		as = as.with(a.name, a.value)
	}
	return as
}

// readTag reads the tag that starts s, whatever its name. The first character of s is "<".
func readTag(s string) (t tag, ok bool) {
	t.closing = strings.HasPrefix(s, "</")
	nameStart := len("<")
	if t.closing {
		nameStart = len("</")
	}
	end := skip(s, nameStart, isTagNameChar)
	if end == nameStart || !isLetter(rune(s[nameStart])) {
		return tag{}, false
	}
	t.name = strings.ToLower(s[nameStart:end])
	if !t.closing {
		t.attrs, end = readAttributes(s, end)
		if end < 0 {
			return tag{}, false
		}
	}
	end = skip(s, end, isSpace)
	t.selfClosing = strings.HasPrefix(s[end:], "/")
	if t.selfClosing {
		end++
	}
	if !strings.HasPrefix(s[end:], ">") {
		return tag{}, false
	}
	t.text = s[:end+1]
	t.kind = elementKinds[t.name]
	return t, true
}

func isTagNameChar(r rune) bool { return isAlnum(r) || r == '-' }

// readAttributes reads the attributes of a tag from the end of its name, and returns
// them with the offset after them. Of two with one name, the first counts.
func readAttributes(s string, at int) (attributes, int) {
	var attrs attributes
	for range maxAttributes {
		start := skip(s, at, isSpace)
		separated := start > at || s[at-1] == '"'
		if !separated {
			return attrs, at
		}
		a, end := readAttribute(s, start, "")
		if end < 0 {
			return attrs, at
		}
		if !attrs.has(a.name) {
			attrs = append(attrs, a)
		}
		at = end
		// Authors put commas between attributes, and browsers let them.
		if a.value != "" && hasByteAt(s, at, ",;") {
			at++
		}
	}
	return nil, -1
}

// readAttribute reads a name with or without a value, and returns it with the
// offset after it. A value without quotes also ends at any character of stop.
func readAttribute(s string, start int, stop string) (attribute, int) {
	nameEnd := skip(s, start, isAttributeNameChar)
	if nameEnd == start || !isLetter(rune(s[start])) {
		return attribute{}, -1
	}
	name := strings.ToLower(s[start:nameEnd])
	equals := skip(s, nameEnd, isSpace)
	if !strings.HasPrefix(s[equals:], "=") {
		return attribute{name: name}, nameEnd
	}
	value, end := readAttributeValue(s, skip(s, equals+1, isSpace), stop)
	return attribute{name, decodeReferences(value)}, end
}

func isAttributeNameChar(r rune) bool { return isAlnum(r) || strings.ContainsRune("_:.-", r) }

// readAttributeValue returns a value without its quotes, and the offset after it.
func readAttributeValue(s string, start int, stop string) (string, int) {
	if hasByteAt(s, start, `"'`) {
		return readQuotedValue(s, start)
	}
	end := skip(s, start, func(r rune) bool {
		return r > ' ' && !strings.ContainsRune("\"'<>`", r) && !strings.ContainsRune(stop, r)
	})
	if end == start {
		return "", -1
	}
	return s[start:end], end
}

func readQuotedValue(s string, start int) (string, int) {
	quote := s[start]
	from := skipLiquidOutput(s, start+1)
	length := strings.IndexByte(s[from:], quote)
	if length < 0 {
		return "", -1
	}
	closingQuote := from + length
	return s[start+1 : closingQuote], closingQuote + 1
}
