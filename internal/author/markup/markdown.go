package markup

import (
	"regexp"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/base"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/commonmark"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/strikethrough"
	"github.com/JohannesKaufmann/html-to-markdown/v2/plugin/table"
	"golang.org/x/net/html"
)

const verbatimTag = "pulgo-verbatim"

// Verbatim returns a node that [ToMarkdown] writes as it is given.
func Verbatim(markdown string) *html.Node {
	n := New(verbatimTag, NewText("x")) // without any text, the spaces around it would be taken for one
	SetAttribute(n, "markdown", markdown)
	return n
}

// entity matches text that Markdown would read as a character's name.
var entity = regexp.MustCompile(`&(#?\w+;)`)

// ToMarkdown returns a tree as GitHub's Markdown in which a line end is a line break, as pulgo and velog read it.
// It uses the tree up.
func ToMarkdown(top *html.Node) (string, error) {
	c := converter.NewConverter(converter.WithPlugins(
		base.NewBasePlugin(),
		commonmark.NewCommonmarkPlugin(commonmark.WithHorizontalRule("---"), commonmark.WithListEndComment(false)),
		strikethrough.NewStrikethroughPlugin(),
		table.NewTablePlugin(
			table.WithHeaderPromotion(true),
			table.WithNewlineBehavior(table.NewlineBehaviorPreserve),
			table.WithCellPaddingBehavior(table.CellPaddingBehaviorMinimal),
		),
	))
	write := func(tag string, textOf func(*html.Node) string) {
		render := func(_ converter.Context, w converter.Writer, n *html.Node) converter.RenderStatus {
			_, _ = w.WriteString(textOf(n)) // it is a buffer
			return converter.RenderSuccess
		}
		c.Register.RendererFor(tag, converter.TagTypeInline, render, converter.PriorityEarly)
	}
	write(verbatimTag, markdownOf)
	write("br", func(*html.Node) string { return "\n" })
	escapeEntities := func(_ converter.Context, text string) string { return entity.ReplaceAllString(text, "&amp;$1") }
	c.Register.TextTransformer(escapeEntities, converter.PriorityEarly)
	c.Register.TextTransformer(withPlainAngles, converter.PriorityLate)
	keepCodeSpans(top)
	keepImagesInCells(top)
	text, err := c.ConvertNode(top)
	return string(text) + "\n", err
}

var (
	// harmlessOpener can't start a tag, and harmlessCloser can't start a quote.
	harmlessOpener = regexp.MustCompile(`&lt;([\s=\d-])`)
	harmlessCloser = regexp.MustCompile(`([^\s]\s*)&gt;`)
)

// withPlainAngles undoes the escapes that nobody would type, as in `a < b` and `x -> y`.
func withPlainAngles(_ converter.Context, text string) string {
	return harmlessCloser.ReplaceAllString(harmlessOpener.ReplaceAllString(text, "<$1"), "$1>")
}
