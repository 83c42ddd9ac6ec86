package markdown

import "example.com/pulgo.git/internal/diag"

const (
	codePostTooLarge    diag.Code = "post-too-large"   // a post is over 5 MB, or its links, tables and lists grow by that much
	codeNestedTooDeep   diag.Code = "nested-too-deep"  // lists and quotes, emphasis or HTML tags nest more than 100 deep
	codeUnsafeHTML      diag.Code = "unsafe-html"      // a tag, attribute, style or address needs `unsafe_html = true`
	codeUnclosedTag     diag.Code = "unclosed-tag"     // a comment, `<script>` or `<details>` is never closed
	codeUnclosedComment diag.Code = "unclosed-comment" // a comment of Liquid or kramdown is never closed
	codeTemplateTag     diag.Code = "template-tag"     // a Liquid tag or Hugo shortcode is not run, and stays as typed
	codeExtraCells      diag.Code = "extra-cells"      // a row of a table has more cells than its header
	codeUnusedFootnote  diag.Code = "unused-footnote"  // nothing in the post refers to a footnote
	codeStaysText       diag.Code = "stays-text"       // a likely formula, `![[image]]` or `%%comment%%` is shown as text
	codeEmbedNotAlone   diag.Code = "embed-not-alone"  // a link to a solution needs blank lines around it to be an embed
)
