package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
)

var (
	absoluteAddress = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9+.-]{1,31}:`)
	mailAddress     = regexp.MustCompile(`^[\w.+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,}`)
)

func autolink(target, text string) *link {
	n := &link{destination: destination{target: target}, auto: true}
	n.AppendChild(n, &literal{text: text})
	return n
}

// parseAutolink reads <https://example.com> and <me@example.com>.
func parseAutolink(s *prose, at int) (ast.Node, int) {
	end := skip(s.text, at+1, func(r rune) bool { return r > ' ' && r != '<' && r != '>' })
	switch address := s.text[at+1 : end]; {
	case s.after(end) != '>' || !strings.ContainsAny(address, ":@"):
	case absoluteAddress.MatchString(address) && !strings.HasPrefix(address[strings.IndexByte(address, ':'):], "::"): // vector<std::string>
		return autolink(address, address), end + 1
	case mailAddress.FindString(address) == address:
		return autolink("mailto:"+address, address), end + 1
	}
	return nil, 0
}

// parseBareAddress reads an address that is typed as plain text. goldmark calls
// rules only at punctuation, so the address has begun in the text before it.
func parseBareAddress(s *prose, at int) (ast.Node, int) {
	before, ok := s.block.LastChild().(*ast.Text)
	if !ok || before.Segment.Stop != s.pos {
		return nil, 0
	}
	head := s.post.slice(before.Segment)
	start, end, scheme := at, at, ""
	switch rest := s.text[at:]; {
	case rest[0] == '@':
		const longest = 64
		for at-start < min(len(head), longest) && (isAlnum(s.before(start)) || strings.ContainsRune("._+-", s.before(start))) {
			start--
		}
		end, scheme = start+len(mailAddress.FindString(s.text[start:min(len(s.text), at+longest)])), "mailto:"
		if s.after(end) == ':' { // git@github.com:me/blog
			return nil, 0
		}
	case !isAlnum(s.after(at+1)) && !strings.HasPrefix(rest, "://"):
	case rest[0] == '.' && strings.HasSuffix(head, "www") && !isAlnum(s.before(at-len("www"))):
		start, end, scheme = at-len("www"), addressEnd(s.text, at+1), "https://"
	case strings.HasPrefix(rest, "://") && strings.HasSuffix(head, "https"):
		start, end = at-len("https"), addressEnd(s.text, at+3)
	case strings.HasPrefix(rest, "://") && strings.HasSuffix(head, "http"):
		start, end = at-len("http"), addressEnd(s.text, at+3)
	}
	if end <= at {
		return nil, 0
	}
	if before.Segment.Stop -= at - start; before.Segment.IsEmpty() {
		s.block.RemoveChild(s.block, before)
	}
	address := unescape(s.text[start:end])
	return autolink(scheme+address, address), end
}

// addressEnd returns the end of the address whose host starts at i, or -1.
// Korean is part of an address where it starts a piece of the path or query, or
// follows a joining sign; straight after a letter or digit it is a particle.
func addressEnd(s string, i int) int {
	if i == len(s) || !isAlnum(rune(s[i])) {
		return -1
	}
	end, depth, previous := i, 0, rune(0)
	inPath, inKorean := false, false
	for n, r := range s[i:] {
		switch {
		case r <= ' ' || strings.ContainsRune("<>\"`|", r):
			return end
		case r >= utf8.RuneSelf:
			starts := inPath && (strings.ContainsRune("/=#?&-_+:", previous) || previous == '(' && depth > 0 && s[i+n-2] == '_')
			if !unicode.IsLetter(r) || !starts && (!inKorean || previous == ')' || previous == '*') {
				return end
			}
			inKorean = true
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			if depth--; depth < 0 {
				return end
			}
		case r == '/' || r == '?' || r == '#':
			inPath, inKorean = true, false
		case r == '.' || r == ',' || r == '&':
			inKorean = false
		}
		// Punctuation at the end belongs to the sentence.
		if previous = r; depth == 0 && !strings.ContainsRune(`?!.,:;*_~'\`, r) {
			end = i + n + utf8.RuneLen(r)
		} else if r == '(' && !inPath || depth > maxParens {
			return end
		}
	}
	return end
}
