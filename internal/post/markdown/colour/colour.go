// Package colour keeps the colours that an author gives to text and to its
// background readable, on a light page and on a dark one.
//
// It promises the contrast of 4.5:1 that WCAG asks for, and changes only the
// colour of text, only where it must, and by as little as it can.
package colour

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/mazznoer/csscolorparser"
)

// A Colour is one in sRGB, which may be see-through.
type Colour = csscolorparser.Color

// Parse reads a value of CSS or of an HTML attribute. It returns nil unless that is a colour that shows.
func Parse(value string) *Colour {
	value, _, _ = strings.Cut(value, "!") // !important
	c, err := csscolorparser.Parse(value)
	if err != nil || c.A == 0 {
		return nil
	}
	c = c.Clamp()
	return &c
}

func hex(rgb uint32) Colour {
	part := func(shift int) float64 { return float64(rgb>>shift&0xff) / 0xff }
	return Colour{R: part(16), G: part(8), B: part(0), A: 1}
}

// A scheme is how the theme paints a page. A reader may have either of two.
type scheme struct {
	name       string // in CSS
	paper, ink Colour
	// hardest is the one of the theme's backgrounds on which text is hardest to read: that of a mark element.
	hardest Colour
}

var (
	black, white = hex(0x000000), hex(0xffffff)

	light = scheme{name: "light", paper: hex(0xfcfbf7), ink: hex(0x22262b), hardest: hex(0xfdf0b8)}
	dark  = scheme{name: "dark", paper: hex(0x15181b), ink: hex(0xdfe3e1), hardest: hex(0x453d17)}
)

// A Paint is the author's colours that hold at some place in a post. The zero Paint has none.
type Paint struct {
	text *Colour
	// The background as it comes out on each page, which differs if it is see-through. Both are nil, or neither is.
	onLight, onDark *Colour
}

// With returns the paint inside an element that has colours of its own. Either may be nil.
func (p Paint) With(text, background *Colour) Paint {
	if text != nil {
		p.text = text
	}
	if background != nil {
		p.onLight = new(over(*background, *cmp.Or(p.onLight, &light.paper)))
		p.onDark = new(over(*background, *cmp.Or(p.onDark, &dark.paper)))
	}
	return p
}

// Style returns the declarations of CSS that make text readable in this paint.
// They go after the author's own. It returns "" if those need none.
func (p Paint) Style() string {
	if p.onLight == nil {
		return p.styleOnPaper()
	}
	isSpoiler := p.text != nil && *p.text == *p.onLight // hidden on purpose, until a reader selects it
	if isSpoiler {
		return ""
	}
	style := textStyle(p.textOn(*p.onLight), p.textOn(*p.onDark))
	if s := schemeFor(*p.onLight); s == schemeFor(*p.onDark) {
		// With its own scheme, code and links inside take the colours that suit it. But then one colour must serve both pages.
		onBoth := readable(p.textOn(*p.onLight), *p.onDark)
		style = textStyle(onBoth, onBoth) + ";color-scheme:" + s.name
	}
	if isMidTone(*p.onLight) || isMidTone(*p.onDark) {
		style += ";--accent:currentColor" // neither scheme's links would be readable
	}
	return style
}

func (p Paint) styleOnPaper() string {
	if p.text == nil {
		return ""
	}
	return textStyle(readable(*p.text, light.hardest), readable(*p.text, dark.hardest))
}

func (p Paint) textOn(background Colour) Colour {
	wanted := cmp.Or(p.text, &schemeFor(background).ink)
	return readable(*wanted, background)
}

// textStyle gives the light page's colour by itself too, for feed readers that don't know light-dark().
func textStyle(onLight, onDark Colour) string {
	first, second := onLight.HexString(), onDark.HexString()
	if first == second {
		return "color:" + first
	}
	return fmt.Sprintf("color:%s;color:light-dark(%[1]s,%s)", first, second)
}

// schemeFor returns the scheme whose text suits a background.
func schemeFor(background Colour) *scheme {
	if contrast(background, black) >= contrast(background, white) {
		return &light
	}
	return &dark
}

// isMidTone reports whether a background is harder to read on than any of the theme's own.
func isMidTone(background Colour) bool {
	s := schemeFor(background)
	return contrast(background, s.ink) < contrast(s.hardest, s.ink)*0.8
}

// readable returns a colour of text, mixed with as little black or white as its background needs.
func readable(text, background Colour) Colour {
	const (
		enough = 4.6 // a little more than is promised, since colours are rounded
		steps  = 50
	)
	text = over(text, background)
	veil := white
	if schemeFor(background) == &light {
		veil = black
	}
	for step := range steps {
		veil.A = float64(step) / steps
		if mixed := over(veil, text); contrast(mixed, background) >= enough {
			return mixed
		}
	}
	veil.A = 1
	return veil
}

// over returns what a colour comes to on an opaque one. It is rounded to what CSS can spell, so all machines agree.
func over(top, bottom Colour) Colour {
	mix := func(t, b float64) float64 {
		// The conversions keep a processor from fusing a product and a sum, which would round them differently.
		return math.Round(0xff*(float64(t*top.A)+float64(b*(1-top.A)))) / 0xff
	}
	return Colour{R: mix(top.R, bottom.R), G: mix(top.G, bottom.G), B: mix(top.B, bottom.B), A: 1}
}

// contrast is the ratio that WCAG defines, from 1 to 21.
func contrast(a, b Colour) float64 {
	const flare = 0.05
	first, second := luminance(a)+flare, luminance(b)+flare
	return max(first, second) / min(first, second)
}

func luminance(c Colour) float64 {
	linear := func(part float64) float64 {
		if part <= 0.04045 {
			return part / 12.92
		}
		return math.Pow((part+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
