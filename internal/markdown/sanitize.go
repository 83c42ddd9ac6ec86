package markdown

import (
	"net/url"
	"slices"
	"strings"
)

// reservedPrefix starts the ids, classes and data attributes of the theme. An
// author can't use them, so nothing typed can pass for a judged embed.
const reservedPrefix = "pulgo-"

var harmlessAttributes = set(`abbr align allowfullscreen alt aria-hidden aria-label autoplay bgcolor border cellpadding
	cellspacing clear color cols colspan controls datetime default dir download face frameborder headers height hreflang
	kind label lang loading loop media muted nowrap open playsinline preload rel reversed rowspan scope size sizes span
	srclang start tabindex target title type valign value width`)

// openingTag writes a tag with those of its attributes that do no harm, whether
// they come from raw HTML, from kramdown or from Markdown itself.
func (r *renderer) openingTag(e element, attrs attributes) {
	r.html.WriteByte('<')
	r.html.WriteString(e.name)
	for _, a := range attrs {
		switch {
		case a.name == "src" && e.name == "img":
			r.imageSource(a.value, attrs.has("width") || attrs.has("height"), e.pos)
		case a.name == "href" || a.name == "src" || a.name == "poster":
			r.address(a, e.pos)
		case a.name == "id" && a.value != "":
			r.attribute("id", r.claim(a.value))
		case a.name == "name" && e.name == "a": // the old spelling of an id
			if a.value != attrs.get("id") && a.value != "" {
				r.attribute("name", r.claim(a.value))
			}
		case a.name == "markdown":
		case r.opts.UnsafeHTML || e.name == "iframe" && (a.name == "sandbox" || a.name == "allow"):
			r.attribute(a.name, a.value)
		default:
			r.harmlessAttribute(a, e.pos)
		}
	}
	if e.name == "img" && !attrs.has("alt") {
		r.attribute("alt", "")
	}
	if (e.name == "img" || e.name == "iframe") && !attrs.has("loading") {
		r.attribute("loading", "lazy")
	}
	if e.name == "pre" && !attrs.has("tabindex") { // it scrolls
		r.attribute("tabindex", "0")
	}
	r.html.WriteByte('>')
}

func (r *renderer) harmlessAttribute(a attribute, pos int) {
	switch {
	case a.name == "class":
		classes := slices.DeleteFunc(strings.Fields(a.value), func(c string) bool { return strings.HasPrefix(c, reservedPrefix) })
		if len(classes) > 0 {
			r.attribute("class", strings.Join(classes, " "))
		}
	case a.name == "style":
		kept, dropped := harmlessStyle(a.value)
		if kept != "" {
			r.attribute("style", kept)
		}
		if dropped != "" {
			r.warn(pos, "the style `%s` is left out; %s", clip(oneLine(dropped), 60), allowHint)
		}
	case strings.HasPrefix(a.name, "on") || a.name == "srcdoc":
		r.warn(pos, "the attribute `%s` would run a script, so it is left out; %s", a.name, allowHint)
	case harmlessAttributes[a.name],
		strings.HasPrefix(a.name, "data-") && !strings.HasPrefix(a.name, "data-pulgo"),
		a.name == "srcset" && strings.HasPrefix(a.value, "https://"):
		r.attribute(a.name, a.value)
	}
}

func (r *renderer) attribute(name, value string) {
	r.html.WriteByte(' ')
	r.html.WriteString(name)
	r.html.WriteString(`="`)
	r.escape(value)
	r.html.WriteByte('"')
}

// players are the hosts whose pages may be framed.
var players = set(`youtube.com youtube-nocookie.com player.vimeo.com tv.naver.com serviceapi.nmv.naver.com
	serviceapi.rmcnmv.naver.com tv.kakao.com play-tv.kakao.com dailymotion.com loom.com`)

// iframe writes a frame and closes it at once, as a browser reads all up to its closing tag as text.
func (r *renderer) iframe(t tag, pos int) {
	attrs := t.attrs
	if !r.opts.UnsafeHTML {
		src, err := url.Parse(attrs.get("src"))
		if err != nil || src.Scheme != "https" && src.Scheme != "" || !players[strings.TrimPrefix(src.Host, "www.")] {
			r.warn(pos, "`<iframe>` is left out, as it is no video player at an https address that pulgo knows; %s", allowHint)
			return
		}
		attrs = attrs.with("sandbox", "allow-scripts allow-same-origin allow-popups allow-presentation").
			with("allow", "encrypted-media; fullscreen; picture-in-picture")
	}
	if attrs.get("title") == "" {
		attrs = attrs.with("title", "삽입된 콘텐츠")
	}
	r.close(r.push(element{name: "iframe", typed: "iframe", pos: pos}, attrs))
}
