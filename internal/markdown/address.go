package markdown

import (
	"strings"

	"github.com/yuin/goldmark/util"
)

// address writes an attribute whose value is an address: as a [Link] if it is inside the site.
func (r *renderer) address(a attribute, pos int) {
	switch target := r.target(a.value, pos); {
	case isLocal(target):
		r.html.WriteString(" " + a.name + `="`)
		r.part(&Link{Line: r.at(pos).Line, Target: target})
		r.html.WriteByte('"')
	case runsScript(target) && !r.opts.UnsafeHTML:
		r.warn(pos, "a `%s:` address could run a script, so it is left out; %s", scheme(target), allowHint)
	default:
		r.attribute(a.name, string(util.URLEscape([]byte(target), false)))
	}
}

func (r *renderer) imageSource(typed string, sized bool, pos int) {
	switch target := r.target(typed, pos); {
	case isLocal(target):
		r.part(&Image{Line: r.at(pos).Line, Target: target, Sized: sized})
	case strings.HasPrefix(target, "data:image/"): // no script runs inside an img
		r.attribute("src", target)
	default:
		r.address(attribute{"src", target}, pos)
	}
}

func (r *renderer) target(typed string, pos int) string {
	target := expandTemplates(strings.TrimSpace(typed))
	if strings.Contains(target, "{") && !r.inRaw {
		if left := templateInTarget.FindString(target); left != "" {
			r.warn(pos, "pulgo does not know `%s`, so it stays in the address as typed; write the path itself", clip(left, 60))
		}
	}
	return target
}

// isLocal reports whether a target has neither a scheme nor a host.
func isLocal(target string) bool {
	return target != "" && scheme(target) == "" && !strings.HasPrefix(target, "//")
}

func runsScript(target string) bool {
	s := scheme(target)
	return s == "javascript" || s == "vbscript" || s == "data"
}

// scheme returns a target's scheme in lower case as a browser reads it, which
// is without control characters. A drive letter, as in C:\a.png, is none.
func scheme(target string) string {
	target = strings.TrimLeftFunc(target, func(r rune) bool { return r <= ' ' })
	end := skip(target, 0, func(r rune) bool { return isAlnum(r) || r < ' ' || r == '+' || r == '-' || r == '.' })
	if end < 2 || !isLetter(rune(target[0])) || !strings.HasPrefix(target[end:], ":") {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' {
			return -1
		}
		return r
	}, strings.ToLower(target[:end]))
}
