package markdown

import (
	"strings"

	"example.com/pulgo.git/internal/post/markdown/colour"
)

// An element is an element of HTML on its way to the page.
type element struct {
	name      string
	kind      elementKind
	typedName string // the name in the author's tag, which name may differ from; "" if Markdown made it
	unclosed  bool   // it is typed, and no closing tag follows in the post
	pos       int

	paint      colour.Paint // see paint.go
	addedStyle string
}

func (e *element) isTyped() bool { return e.typedName != "" }

// An elementKind is what we know of the elements of one name: a set of the flags below.
type elementKind uint16

const (
	knownElement   elementKind = 1 << iota // any other is text, unless the blog allows unsafe HTML
	blockElement                           // starts a new line of the page
	headingElement                         // h1 to h6
	voidElement                            // has no content and no closing tag
	textHolder                             // can hold no block, so a block ends it
	rowHolder                              // a part of a table outside the cells, where no content may stand
	selfEnding                             // its closing tag is optional
	unsafeElement                          // needs Options.UnsafeHTML
	scriptElement                          // needs Options.UnsafeHTML, and its content is not HTML
	bannedElement                          // would change how the rest of the page is read, so is always text
)

// is reports whether k has any of the flags.
func (k elementKind) is(flags elementKind) bool { return k&flags != 0 }

// elementKinds has the kind of each element that we know, by name.
var elementKinds = kindsByName(map[elementKind]string{
	knownElement: `a abbr b bdi bdo big cite code del dfn em font i iframe ins kbd mark picture q ruby s samp
		small span strike strong sub sup time tt u var`,
	blockElement: `address article aside blockquote center details div dl figcaption figure footer header iframe
		ol section summary ul h1 h2 h3 h4 h5 h6 p pre hr li dt dd table caption colgroup col thead tbody tfoot tr th td`,
	headingElement: `h1 h2 h3 h4 h5 h6`,
	voidElement:    `br col hr img source track wbr area embed input link meta param base`,
	textHolder:     `p h1 h2 h3 h4 h5 h6 audio video rp rt`,
	rowHolder:      `table colgroup thead tbody tfoot tr`,
	selfEnding:     `p li dt dd caption colgroup thead tbody tfoot tr th td rp rt`,
	unsafeElement:  `area button canvas embed form input label link math meta object param select svg`,
	scriptElement:  `script style textarea noscript`,
	bannedElement:  `base body frame frameset head html main noembed noframes plaintext template title xmp`,
})

func kindsByName(namesByFlag map[elementKind]string) map[string]elementKind {
	kinds := map[string]elementKind{}
	for flag, names := range namesByFlag {
		for name := range strings.FieldsSeq(names) {
			kinds[name] |= flag | knownElement
		}
	}
	return kinds
}

// requiredParents lists, for each element that can't stand everywhere, the elements that it can stand in.
var requiredParents = map[string][]string{
	"li":       {"ul", "ol"},
	"dt":       {"dl"},
	"dd":       {"dl"},
	"summary":  {"details"},
	"rt":       {"ruby"},
	"rp":       {"ruby"},
	"caption":  {"table"},
	"colgroup": {"table"},
	"col":      {"colgroup", "table"},
	"thead":    {"table"},
	"tbody":    {"table"},
	"tfoot":    {"table"},
	"tr":       {"thead", "tbody", "tfoot", "table"},
	"th":       {"tr", "thead", "tbody", "tfoot", "table"},
	"td":       {"tr", "thead", "tbody", "tfoot", "table"},
}

// impliedParent returns the element that a browser puts between a child and the parent that it is written in, or "".
func impliedParent(child, parent string) string {
	isCell := child == "td" || child == "th"
	switch {
	case child == "col" && parent == "table":
		return "colgroup"
	case child == "tr" && parent == "table":
		return "tbody"
	case isCell && parent != "tr":
		return "tr"
	}
	return ""
}
