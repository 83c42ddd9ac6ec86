package markdown

import (
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/files/plain"
)

const (
	siteVariable = `site\.(?:url|baseurl)`
	urlFilter    = `\|\s*(?:relative_url|absolute_url|prepend:\s*` + siteVariable + `)\s*`
)

var (
	templateTagInTarget = regexp.MustCompile(`\{\{[^{}]*\}\}|\{%[^{}]*%\}`)
	// siteAddress matches {{ site.url }}.
	siteAddress = regexp.MustCompile(`^\{\{-?\s*` + siteVariable + `\s*-?\}\}$`)
	// quotedPath matches {{ "/a.png" }} and {{ "/a.png" | relative_url }}.
	quotedPath = regexp.MustCompile(`^\{\{-?\s*["'](?P<path>[^"']*)["']\s*(?:` + urlFilter + `)*-?\}\}$`)
)

// target returns a typed target with its template tags expanded, and warns of one that stays.
func (ts *templates) target(typed string, pos int) string {
	target := expandTemplateTags(strings.TrimSpace(typed))
	if ts.inRaw || !strings.Contains(target, "{") {
		return target
	}
	if unknown := templateTagInTarget.FindString(target); unknown != "" {
		ts.report.warn(codeTemplateTag, pos,
			"pulgo does not know `%s`, so it stays in the address as typed; write the path itself", excerpt(unknown))
	}
	return target
}

// expandTemplateTags replaces the tags in a target that stand for an address. It leaves the others.
func expandTemplateTags(target string) string {
	if !strings.Contains(target, "{") {
		return target
	}
	var e expansion
	target = templateTagInTarget.ReplaceAllStringFunc(target, e.expand)
	belowRoot := strings.TrimLeft(target, "/")
	if e.fromRoot && scheme(belowRoot) == "" {
		return "/" + belowRoot
	}
	return target
}

// An expansion replaces the tags of one target, from left to right.
type expansion struct {
	fromRoot bool // the tags so far say that the path starts at the site's root
}

// expand returns what the text of one tag stands for.
func (e *expansion) expand(text string) string {
	if siteAddress.MatchString(text) {
		e.fromRoot = true
		return ""
	}
	if match := quotedPath.FindStringSubmatch(text); match != nil {
		hasFilter := strings.Contains(text, "|")
		if hasFilter {
			e.fromRoot = true
		}
		return group(quotedPath, match, "path")
	}
	t := readBraces(&finder{text: text}, 0)
	file := strings.Trim(strings.TrimPrefix(t.arguments, "path="), "\"'`")
	switch t.name {
	case "post_url":
		e.fromRoot = false // a post is looked for by the end of its path
		return strings.TrimPrefix(file, "/") + ".md"
	case "link":
		e.fromRoot = !plain.IsMarkdown(file)
		return file
	case "ref", "relref":
		return expandRef(file)
	}
	return text
}

// expandRef returns the target for Hugo's ref, in which a post needs no ".md".
func expandRef(ref string) string {
	file, fragment, _ := strings.Cut(ref, "#")
	if file != "" && !plain.IsMarkdown(file) {
		file = strings.TrimSuffix(file, "/") + ".md"
	}
	return strings.TrimSuffix(file+"#"+fragment, "#")
}

// Template tags have spaces and quotes in them, which would end a target or an
// attribute early. The readers of those ask the functions below.

func startsWithTemplateTag(target string) bool {
	return strings.HasPrefix(target, "{{") || strings.HasPrefix(target, "{%")
}

func mayHaveTemplateTag(target string) bool { return strings.Contains(target, "{") }

// isTemplateTarget reports whether the rest of a link definition's line is one target with tags in it.
func isTemplateTarget(line string) bool {
	return strings.HasPrefix(line, "{") && templateTagInTarget.MatchString(line)
}

// skipLiquidOutput returns the offset of the "}}" of a tag that starts at an offset,
// as in src="{{ "/a.png" | relative_url }}". Without such a tag it returns the same offset.
func skipLiquidOutput(s string, at int) int {
	const longest = 300
	if !strings.HasPrefix(s[at:], "{{") {
		return at
	}
	length := strings.Index(atMost(s[at:], longest), "}}")
	if length < 0 {
		return at
	}
	return at + length
}
