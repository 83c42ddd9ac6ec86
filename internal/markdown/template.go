package markdown

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// A templateTag is what an earlier generator would have run: Liquid's
// "{% name %}" or "{{ site.name }}", or a Hugo shortcode, "{{< name >}}".
type templateTag struct {
	text, name, arguments string
}

type inlineTemplate struct {
	inline
	templateTag
}

// A rawLine is a line with only "{% raw %}" or "{% endraw %}".
type rawLine struct {
	leaf
	templateTag
}

// A highlight is code between "{% highlight go %}" and "{% endhighlight %}", or Hugo's like.
type highlight struct {
	leaf
	info string
}

// readTemplateTag reads the tag at an offset, if there is one.
func readTemplateTag(f *finder, at int) (t templateTag, ok bool) {
	for _, pair := range [...][2]string{{"{%", "%}"}, {"{{<", ">}}"}, {"{{%", "%}}"}, {"{{", "}}"}} {
		opener, closer := pair[0], pair[1]
		if !strings.HasPrefix(f.text[at:], opener) {
			continue
		}
		end := f.closing(opener, closer, at+len(opener))
		if end < 0 {
			break
		}
		t.text = f.text[at:end]
		inside := strings.Trim(t.text[len(opener):len(t.text)-len(closer)], "- \t\n")
		nameEnd := skip(inside, 0, func(r rune) bool { return isLetter(r) || r == '_' || r == '/' })
		t.name, t.arguments = inside[:nameEnd], strings.TrimSpace(inside[nameEnd:])
		if opener == "{{" {
			return t, (t.name == "site" || t.name == "page") && strings.HasPrefix(t.arguments, ".")
		}
		return t, t.name != ""
	}
	return t, false
}

func (t templateTag) isRaw() bool { return t.name == "raw" || t.name == "endraw" }

func parseTemplateTag(s *prose, at int) (ast.Node, int) {
	if t, ok := readTemplateTag(&s.finder, at); ok {
		return &inlineTemplate{templateTag: t}, at + len(t.text)
	}
	return nil, 0
}

func openTemplateTag(p *post, pos int) leafNode {
	line := strings.TrimSpace(p.body.restOfLine(pos))
	t, ok := readTemplateTag(&finder{text: line}, 0)
	switch {
	case !ok || t.text != line:
		return nil
	case t.isRaw():
		return &rawLine{templateTag: t}
	case t.name != "highlight":
		return nil
	}
	for at := p.body.next("{", pos+len(line)); at >= 0; at = p.body.next("{", at+1) {
		next, _ := readTemplateTag(&p.body, at)
		if next.name == "highlight" {
			break
		}
		if highlightEnd.MatchString(next.text) {
			return &highlight{leaf{end: at + len(next.text)}, t.arguments}
		}
	}
	return nil
}

var highlightEnd = regexp.MustCompile(`[ \t]*(?:\{%-?\s*endhighlight\s*-?%\}|\{\{[<%]\s*/\s*highlight\s*[>%]\}\})`)

func (r *renderer) highlight(n *highlight) {
	_, code, _ := strings.Cut(r.join(n.Lines()), "\n")
	after := ""
	if end := highlightEnd.FindStringIndex(code); end != nil {
		code, after = code[:end[0]], code[end[1]:]
	}
	if code = strings.Trim(code, "\n"); code != "" {
		code += "\n"
	}
	// Hugo quotes its options as one: go "linenos=table,hl_lines=2 4-5".
	language, options, _ := strings.Cut(n.info, " ")
	if _, lines, ok := strings.Cut(options, "hl_lines="); ok && strings.HasPrefix(options, `"`) {
		lines, _, _ = strings.Cut(lines, ",")
		options = "{" + strings.Trim(lines, `"[]`) + "}"
	}
	r.fence(n, strings.Trim(language, `"`)+" "+options, code)
	r.text(strings.TrimSpace(after))
}

func (r *renderer) templateTag(t templateTag, pos int) {
	if t.isRaw() {
		r.inRaw = t.name == "raw"
		return
	}
	if !r.inRaw {
		r.warn(pos, "pulgo runs no Liquid tags or Hugo shortcodes, so `%s` is shown as text; write it in Markdown or HTML, or put it in backticks", clip(oneLine(t.text), 60))
	}
	r.text(t.text)
}

var rawTags = regexp.MustCompile(`(?ms)(?:^[ \t]*\{%-?\s*raw\s*-?%\}[ \t]*\n|\{%-?\s*raw\s*-?%\})(.*?)(?:^[ \t]*\{%-?\s*endraw\s*-?%\}[ \t]*\n|\{%-?\s*endraw\s*-?%\})`)

// withoutRawTags drops the pairs of raw tags that kept Jekyll from reading code as Liquid.
func (r *renderer) withoutRawTags(code string) string {
	if r.inRaw || !strings.Contains(code, "endraw") {
		return code
	}
	return rawTags.ReplaceAllString(code, "$1")
}

var (
	templateInTarget = regexp.MustCompile(`\{\{[^{}]*\}\}|\{%[^{}]*%\}`)
	siteAddress      = regexp.MustCompile(`^\{\{-?\s*site\.(?:url|baseurl)\s*-?\}\}$`)
	filteredPath     = regexp.MustCompile(`^\{\{-?\s*["']([^"']*)["']\s*(?:\|\s*(?:relative_url|absolute_url|prepend:\s*site\.(?:url|baseurl))\s*)*-?\}\}$`)
)

// expandTemplates replaces the tags in a target that stand for an address. It leaves the others.
func expandTemplates(target string) string {
	if !strings.Contains(target, "{") {
		return target
	}
	rooted := false
	target = templateInTarget.ReplaceAllStringFunc(target, func(text string) string {
		if siteAddress.MatchString(text) {
			rooted = true
			return ""
		}
		if m := filteredPath.FindStringSubmatch(text); m != nil {
			rooted = rooted || strings.Contains(text, "|")
			return m[1]
		}
		t, _ := readTemplateTag(&finder{text: text}, 0)
		file := strings.Trim(strings.TrimPrefix(t.arguments, "path="), "\"'`")
		switch t.name {
		case "post_url":
			rooted = false // the file is looked for by the end of its path
			return strings.TrimPrefix(file, "/") + ".md"
		case "link":
			rooted = !isMarkdownFile(file)
			return file
		case "ref", "relref":
			file, fragment, _ := strings.Cut(file, "#")
			if file != "" && !isMarkdownFile(file) {
				file = strings.TrimSuffix(file, "/") + ".md"
			}
			return strings.TrimSuffix(file+"#"+fragment, "#")
		}
		return text
	})
	if rooted && isLocal(cmp.Or(strings.TrimLeft(target, "/"), "/")) {
		return "/" + strings.TrimLeft(target, "/")
	}
	return target
}

func isMarkdownFile(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}
