package markdown

import "strings"

// isLocal reports whether a target is inside the site: it has neither a scheme nor a host.
func isLocal(target string) bool {
	hasHost := strings.HasPrefix(target, "//")
	return target != "" && !hasHost && scheme(target) == ""
}

// scheme returns a target's scheme in lower case, or "". Like a browser, it
// ignores control characters, so that "java\tscript:" does not slip through.
func scheme(target string) string {
	target = strings.TrimLeftFunc(target, isSpaceOrControl)
	end := skip(target, 0, isSchemeChar)
	if end < 2 { // one letter is a drive, as in C:\a.png
		return ""
	}
	if !isLetter(rune(target[0])) || !strings.HasPrefix(target[end:], ":") {
		return ""
	}
	return strings.Map(dropControl, strings.ToLower(target[:end]))
}

func isSpaceOrControl(r rune) bool { return r == ' ' || isControl(r) }

func isSchemeChar(r rune) bool {
	return isAlnum(r) || isControl(r) || r == '+' || r == '-' || r == '.'
}

func dropControl(r rune) rune {
	if isControl(r) {
		return -1
	}
	return r
}
