package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
)

var (
	schemePrefix = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]{1,31}:`)
	mailAddress  = regexp.MustCompile(`^[\w.+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}`)
)

// newAutolink returns a link that shows an address. Its target is that address after a prefix.
func newAutolink(prefix, address string) *link {
	n := &link{destination: destination{target: prefix + address}, isAutolink: true}
	n.AppendChild(n, &literal{text: address})
	return n
}

// parseAutolink reads <https://example.com> and <me@example.com>.
func parseAutolink(s *prose, at int) (ast.Node, int) {
	closer := skip(s.text, at+1, func(r rune) bool { return r > ' ' && r != '<' && r != '>' })
	address := s.text[at+1 : closer]
	if s.after(closer) != '>' || !strings.ContainsAny(address, ":@") {
		return nil, 0
	}
	switch {
	case isAbsoluteAddress(address):
		return newAutolink("", address), closer + 1
	case mailAddress.FindString(address) == address:
		return newAutolink("mailto:", address), closer + 1
	}
	return nil, 0
}

func isAbsoluteAddress(address string) bool {
	_, afterColon, _ := strings.Cut(address, ":")
	isQualifiedName := strings.HasPrefix(afterColon, ":") // vector<std::string>
	return !isQualifiedName && schemePrefix.MatchString(address)
}

// A bareAddress is an address that is typed as plain text. The zero one stands for none.
type bareAddress struct {
	start, end int
	prefix     string // what its target needs in front of it
}

// parseBareAddress reads a bareAddress. goldmark calls rules only at punctuation,
// here the "@", the "." of "www." or the ":" of "https:". So the address has
// begun in the text node before, which must give up that head of it.
func parseBareAddress(s *prose, at int) (ast.Node, int) {
	before, isText := s.block.LastChild().(*ast.Text)
	if !isText || before.Segment.Stop != s.pos {
		return nil, 0
	}
	textBefore := s.post.slice(before.Segment)
	var found bareAddress
	switch s.text[at] {
	case '@':
		found = s.mailAddressAround(at, textBefore)
	case '.':
		found = s.wwwAddressAround(at, textBefore)
	case ':':
		found = s.httpAddressAround(at, textBefore)
	}
	if found.end <= at {
		return nil, 0
	}
	before.Segment.Stop -= at - found.start
	if before.Segment.IsEmpty() {
		s.block.RemoveChild(s.block, before)
	}
	return newAutolink(found.prefix, unescape(s.text[found.start:found.end])), found.end
}

func (s *prose) mailAddressAround(at int, textBefore string) bareAddress {
	const longest = 64 // on each side of the "@"
	earliest := at - min(len(textBefore), longest)
	start := at
	for start > earliest && isMailboxChar(s.before(start)) {
		start--
	}
	candidate := atMost(s.text, at+longest)[start:]
	end := start + len(mailAddress.FindString(candidate))
	if s.after(end) == ':' { // git@github.com:me/blog
		return bareAddress{}
	}
	return bareAddress{start: start, end: end, prefix: "mailto:"}
}

func isMailboxChar(r rune) bool { return isAlnum(r) || strings.ContainsRune("._+-", r) }

func (s *prose) wwwAddressAround(dot int, textBefore string) bareAddress {
	start := dot - len("www")
	if !strings.HasSuffix(textBefore, "www") || isAlnum(s.before(start)) {
		return bareAddress{}
	}
	return bareAddress{start: start, end: webAddressEnd(s.text, dot+1), prefix: "https://"}
}

func (s *prose) httpAddressAround(colon int, textBefore string) bareAddress {
	if !strings.HasPrefix(s.text[colon:], "://") {
		return bareAddress{}
	}
	for _, scheme := range [...]string{"https", "http"} {
		if strings.HasSuffix(textBefore, scheme) {
			return bareAddress{start: colon - len(scheme), end: webAddressEnd(s.text, colon+len("://"))}
		}
	}
	return bareAddress{}
}

// webAddressEnd returns the end of the address whose host begins at an offset.
// An address does not end inside brackets, or in punctuation that may be the sentence's.
func webAddressEnd(s string, host int) int {
	if host == len(s) || !isAlnum(rune(s[host])) {
		return -1
	}
	var scanner addressScanner
	end := host
	for i, r := range s[host:] {
		accepted := scanner.accept(r)
		if !accepted {
			break
		}
		if scanner.depth == 0 && !strings.ContainsRune(`?!.,:;*_~'\`, r) {
			end = host + i + utf8.RuneLen(r)
		}
	}
	return end
}

// An addressScanner follows a web address character by character, from its host on.
type addressScanner struct {
	depth      int  // of open brackets
	inPath     bool // the host has ended
	inKorean   bool // this piece of the path or query has Korean in it
	last       rune
	beforeLast rune
}

// accept takes the next character, and reports whether the address can go on with it.
func (a *addressScanner) accept(r rune) bool {
	switch r {
	case '<', '>', '"', '`', '|':
		return false
	case '(', '[':
		a.depth++
		isRemarkAfterHost := r == '(' && !a.inPath
		if isRemarkAfterHost || a.depth > maxParens {
			return false
		}
	case ')', ']':
		if a.depth == 0 {
			return false
		}
		a.depth--
	case '/', '?', '#':
		a.inPath = true
		a.inKorean = false
	case '.', ',', '&':
		a.inKorean = false
	}
	if isSpaceOrControl(r) {
		return false
	}
	if r >= utf8.RuneSelf {
		if !unicode.IsLetter(r) || !a.allowsKorean() {
			return false
		}
		a.inKorean = true
	}
	a.beforeLast = a.last
	a.last = r
	return true
}

// allowsKorean reports whether a letter beyond ASCII would be part of the address here.
// It is where it starts a word of the path or query, or goes on with one.
// Straight after the "3190" of "boj.kr/3190에서" it is a particle of the sentence.
func (a *addressScanner) allowsKorean() bool {
	afterJoiningSign := strings.ContainsRune("/=#?&-_+:", a.last)
	inWikiSuffix := a.beforeLast == '_' && a.last == '(' // /wiki/큐_(자료_구조)
	if a.inPath && (afterJoiningSign || inWikiSuffix) {
		return true
	}
	wordHasEnded := a.last == ')' || a.last == '*'
	return a.inKorean && !wordHasEnded
}
