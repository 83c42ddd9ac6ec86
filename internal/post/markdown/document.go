package markdown

// Options are what Parse needs to know of the blog.
type Options struct {
	// UnsafeHTML lets scripts, event handlers and javascript: addresses through.
	UnsafeHTML bool
	// Title is the post's title, if it has one. An opening "# heading" that only
	// repeats it is dropped; if Title is "", that heading is dropped as the title.
	Title string
}

// A Document is a parsed body. It holds no syntax tree, and is never changed.
type Document struct {
	Parts    []Part
	Title    string    // the text of the first heading, or ""
	Headings []Heading // in order
	Sections []Section // one for each heading, also in HTML
	IDs      []string  // every id that a link may point at: headings, footnotes, the author's own
	Outside  []string  // the targets of the links that lead out of the site
	Text     string    // the prose and headings as plain text, with math spelt out and a line for each block; no fenced code
	Summary  string    // the opening prose as plain text, at most about 160 characters
	Passages []Passage // the prose and headings as typed
	HasMath  bool
}

// A Passage is a run of plain text on one line, or a span of code with its backticks.
type Passage struct {
	Line    int
	Column  int // bytes before it in its line
	Text    string
	IsCode  bool
	IsLabel bool // it is in a link such as [text] or [text][], which finds its definition by it
}

// A Heading is an entry of the table of contents.
type Heading struct {
	Level int // as rendered, 2 to 6
	ID    string
	Text  string
}

// A Section is where a heading is typed, and at which level.
type Section struct{ Line, Level int }

// A Part is a piece of the body: [HTML], [*Link], [*Image], [*Fence] or [*Embed].
// The body is its parts, rendered one after the other.
type Part interface{ part() }

// HTML is finished markup.
type HTML string

// A Link stands for the value of an address attribute (href, or a video's src),
// between the quotes that the parts around it supply. An address with a scheme
// or a host is plain [HTML], not a Link.
type Link struct {
	Line   int
	Target string // as typed, with Markdown's and HTML's escapes undone; percent escapes are kept
}

// An Image stands for the src attribute of an img tag whose address has no
// scheme or host, with the space before it, and for the width and height that
// the site adds.
type Image struct {
	Line   int
	Target string // as in [Link]
	Sized  bool   // the author gave a width or a height
}

// A Fence is a block of code that was typed into the post.
type Fence struct {
	Line int
	// End is the line of the mark that closes it. It is 0 if there is none, or if that line has other text too.
	End        int
	Margin     string // what stands before the opening mark on its line: indentation, a quote's > or a list's bullet
	IsIndented bool   // it has no marks

	Language string // as typed
	Title    string
	Marked   []int // numbers of the lines to emphasise, from 1, ascending
	Code     string
}

// An Embed is a link into solutions/ that stands alone in its paragraph, or that has the
// option `output`; or it is a fence with `from=`, whose title is the caption.
type Embed struct {
	Line    int
	Target  string   // as in [Link]
	Caption string   // the link's text, plain
	Options []string // the words of the link's title, which spaces or commas part
	Section string   // the ID of the heading that it stands under, or ""

	Quotation *Fence   // nil for a link
	Output    *Passage // the link's text as typed, if it has the option `output`. Only then is the embed no block.
}

func (HTML) part()   {}
func (*Link) part()  {}
func (*Image) part() {}
func (*Fence) part() {}
func (*Embed) part() {}
