package markdown

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// Raw HTML is read tag by tag, and what lies between the tags is Markdown. The
// tree does not pair the tags; the renderer does, in element.go.

// An htmlTag is a tag inside a line.
type htmlTag struct {
	inline
	tag
}

// An htmlLine starts with a block's tag, or has one tag only. It is no paragraph.
type htmlLine struct{ leaf }

func (*htmlLine) IsRaw() bool { return false }

// A verbatim is a pre element, a comment or a script, with no Markdown inside.
type verbatim struct{ leaf }

// readHTML reads the tag at an offset of f, which is at pos in the body, if the
// author can have meant it as one.
func (p *post) readHTML(f *finder, at, pos int) (tag, bool) {
	if strings.HasPrefix(f.text[at:], "<!--") {
		end := f.closing("<!--", "-->", at+2)
		return tag{name: comment, text: f.text[at:max(at, end)]}, end >= 0
	}
	t, ok := readTag(f.text[at:])
	if !ok {
		return t, false
	}
	name := t.typedName()
	if name != t.name && name != strings.ToUpper(name) && len(t.attrs) == 0 && t.name != "br" { // List<Object>
		return t, false
	}
	kind, known := elements[t.name]
	switch {
	case kind&script != 0:
		end := f.closing("<"+name, "</"+name+">", at+len(t.text))
		if end >= 0 && !t.closing {
			t.text = f.text[at:end]
		}
		return t, end >= 0 && !t.closing
	case kind&unsafe != 0 && !p.opts.UnsafeHTML: // #include <map>
		return t, len(t.attrs) > 0 || t.closing
	case !known:
		return t, p.opts.UnsafeHTML && name[0] == t.name[0] && (t.closing || t.selfClosing || p.isClosed(name, pos))
	case t.closing || kind&void != 0:
		return t, true
	}
	// Neither List<B> nor "a<b and c>d" is bold.
	t.unclosed = !p.isClosed(name, pos)
	generic := at > 0 && isAlnum(rune(f.text[at-1])) && (kind&isBlock == 0 || name == "p") || len(name) == 1 && name != t.name
	words := len(t.attrs) > 0 && !slices.ContainsFunc(t.attrs, func(a attribute) bool {
		return a.value != "" || harmlessAttributes[a.name] || a.name == "markdown" || a.name == "class" || a.name == "style"
	})
	return t, !words && (!t.unclosed || !generic)
}

// isClosed reports whether a closing tag of a name, in the same letter case, comes after pos.
func (p *post) isClosed(name string, pos int) bool {
	if p.lastClosingTag == nil {
		p.lastClosingTag = map[string]int{}
		for at := p.body.next("</", 0); at >= 0; at = p.body.next("</", at+2) {
			if t, ok := readTag(p.body.text[at:]); ok {
				p.lastClosingTag[t.typedName()] = at
			}
		}
	}
	return p.lastClosingTag[name] > pos
}

func parseHTML(s *prose, at int) (ast.Node, int) {
	t, ok := s.post.readHTML(&s.finder, at, s.pos)
	switch {
	case ok:
		return &htmlTag{tag: t}, at + len(t.text)
	case t.name == comment:
		s.post.warn(s.pos, "this comment is never closed, so it is shown as text; end it with `-->`")
	case t.name == "script" && t.text != "" && !t.closing:
		s.post.warn(s.pos, "`<script>` is never closed, so it is shown as text; put it in backticks if that is meant")
	}
	return nil, 0
}

func openHTML(p *post, pos int) leafNode {
	t, ok := p.readHTML(&p.body, pos, pos)
	if !ok {
		return nil
	}
	end := pos + len(t.text)
	kind, known := elements[t.name]
	alone := isBlank(p.body.restOfLine(end))
	switch {
	case t.name == comment || kind&script != 0:
		if alone || strings.Contains(t.text, "\n") {
			return &verbatim{leaf{end: end}}
		}
		return nil
	case strings.Contains(t.text, "\n\n"):
		return nil
	case t.name == "pre" && !t.closing:
		if end := p.body.closing("<"+t.typedName(), "</"+t.typedName()+">", end); end >= 0 {
			return &verbatim{leaf{end: end}}
		}
	case kind&isBlock != 0:
	case !alone || t.unclosed || known && kind&(void|unsafe) != 0 || ast.IsParagraph(p.LastOpenedBlock().Node):
		return nil
	}
	p.countOpenTags(p.body.text[pos:end] + p.body.restOfLine(end))
	return &htmlLine{leaf{end: end}}
}

func (p *post) countOpenTags(line string) {
	for i := range len(line) {
		if line[i] != '<' {
			continue
		}
		if t, ok := readTag(line[i:]); ok && elements[t.name]&(isBlock|void|endsItself) == isBlock {
			if t.closing {
				p.openTags = max(0, p.openTags-1)
			} else {
				p.openTags++
			}
		}
	}
}

func (r *renderer) htmlLine(n *htmlLine) {
	r.summary.listening = true
	r.loose(n)
	r.summary.listening = false
	r.closeWhile(func(e element) bool { return e.unclosed && e.kind&isBlock == 0 })
}

func (r *renderer) verbatim(n *verbatim) {
	f := &finder{text: r.join(n.Lines())}
	done, line, lineStart := 0, 0, 0
	for at := f.next("<", 0); at >= 0; at = f.next("<", max(done, at+1)) {
		for s := n.Lines().At(line); at >= lineStart+s.Len(); s = n.Lines().At(line) {
			line, lineStart = line+1, lineStart+s.Len()
		}
		pos := n.Lines().At(line).Start
		if t, ok := r.readHTML(f, at, pos); ok {
			r.text(decode(f.text[done:at], false))
			r.htmlTag(t, pos)
			done = at + len(t.text)
		}
	}
	r.text(decode(strings.TrimRight(f.text[done:], "\n"), false))
}

const allowHint = "set `unsafe_html = true` in pulgo.toml to allow it"

func (r *renderer) htmlTag(t tag, pos int) {
	kind := elements[t.name]
	switch {
	case t.name == comment:
		if strings.EqualFold(strings.Trim(t.text, "<!-> \t"), "more") {
			r.summary.done = true
		}
	case kind&script != 0 && r.opts.UnsafeHTML:
		r.markup(t.text)
	case kind&script != 0:
		r.warn(pos, "`<%s>` is left out; %s", t.name, allowHint)
	case kind&banned != 0 || kind&unsafe != 0 && !r.opts.UnsafeHTML:
		if r.text(t.text); !t.closing && kind&banned == 0 {
			r.warn(pos, "`<%s>` is shown as text; %s", t.name, allowHint)
		}
	case t.name == "br" && t.closing: // browsers take </br> for <br>
		r.open("br", nil, pos)
	case t.closing:
		r.closeTyped(t.name)
	case t.name == "iframe":
		r.iframe(t, pos)
	default:
		name := t.name
		if kind&isHeading != 0 {
			name = "h" + strconv.Itoa(r.outline(int(name[1]-'0')))
		}
		e := r.push(element{name: name, typed: t.name, unclosed: t.unclosed, pos: pos}, t.attrs)
		if t.selfClosing {
			r.close(e)
		}
	}
}
