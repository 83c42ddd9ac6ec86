package markdown

import (
	"net/url"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/plain"
)

// A sanitizer decides which tags, attributes and targets may reach the page,
// and warns of the others.
type sanitizer struct {
	report    *report
	allowsAll bool // Options.UnsafeHTML
}

// These start the ids, classes and data attributes of the theme. An author
// can't use them, so nothing typed can pass for a judged embed.
const (
	reservedPrefix     = "pulgo-"
	reservedDataPrefix = "data-pulgo"
)

func isReserved(name string) bool { return strings.HasPrefix(name, reservedPrefix) }

// warn says what was done to unsafe HTML, and how to allow it.
func (s *sanitizer) warn(pos int, format string, args ...any) {
	s.report.warn(codeUnsafeHTML, pos, "%v; set `unsafe_html = true` in pulgo.toml to allow it", diag.Msgf(format, args...))
}

var harmlessAttributes = set(`abbr align allowfullscreen alt aria-hidden aria-label autoplay bgcolor border cellpadding
	cellspacing clear color cols colspan controls datetime default dir download face frameborder headers height hreflang
	kind label lang loading loop media muted nowrap open playsinline preload rel reversed rowspan scope size sizes span
	srclang start tabindex target title type valign value width`)

// attributeValue returns what may stay of the value of an attribute that is neither
// a target nor an id. It reports false if the whole attribute is left out.
func (s *sanitizer) attributeValue(e *element, a attribute) (value string, ok bool) {
	switch {
	case s.allowsAll:
		return a.value, true
	case a.name == "sandbox", a.name == "allow":
		return a.value, e.name == "iframe" // where frameAttributes has set both
	case a.name == "class":
		classes := slices.DeleteFunc(strings.Fields(a.value), isReserved)
		return strings.Join(classes, " "), len(classes) > 0
	case a.name == "style":
		kept, dropped := splitStyle(a.value)
		if dropped != "" {
			s.warn(e.pos, "the style `%s` is left out", excerpt(plain.OneLine(dropped)))
		}
		return kept, kept != ""
	case a.name == "srcdoc", strings.HasPrefix(a.name, "on"):
		s.warn(e.pos, "the attribute `%s` would run a script, so it is left out", a.name)
		return "", false
	case a.name == "srcset":
		return a.value, strings.HasPrefix(a.value, "https://")
	case strings.HasPrefix(a.name, "data-"):
		return a.value, !strings.HasPrefix(a.name, reservedDataPrefix)
	}
	return a.value, harmlessAttributes[a.name]
}

// allowsTarget reports whether a target outside the site may stay.
func (s *sanitizer) allowsTarget(target string, pos int) bool {
	if s.allowsAll {
		return true
	}
	name := scheme(target)
	switch name {
	case "javascript", "vbscript", "data":
		s.warn(pos, "a `%s:` address could run a script, so it is left out", name)
		return false
	}
	return true
}

// isImageData reports whether a target is the one kind of "data:" that an img may
// have. No script runs inside an img.
func isImageData(target string) bool { return strings.HasPrefix(target, "data:image/") }

// frameAttributes returns the attributes of an iframe, with a sandbox.
// It reports false if the iframe is left out.
func (s *sanitizer) frameAttributes(attrs attributes, pos int) (attributes, bool) {
	if s.allowsAll {
		return attrs, true
	}
	if !isVideoPlayer(attrs.get("src")) {
		s.warn(pos, "`<iframe>` is left out, as it is no video player at an https address that pulgo knows")
		return nil, false
	}
	attrs = attrs.with("sandbox", "allow-scripts allow-same-origin allow-popups allow-presentation")
	attrs = attrs.with("allow", "encrypted-media; fullscreen; picture-in-picture")
	return attrs, true
}

var videoHosts = set(`youtube.com youtube-nocookie.com player.vimeo.com tv.naver.com serviceapi.nmv.naver.com
	serviceapi.rmcnmv.naver.com tv.kakao.com play-tv.kakao.com dailymotion.com loom.com`)

func isVideoPlayer(target string) bool {
	address, err := url.Parse(target)
	if err != nil {
		return false
	}
	secure := address.Scheme == "https" || address.Scheme == "" // "//host" takes the scheme of the page
	return secure && videoHosts[strings.TrimPrefix(address.Host, "www.")]
}
