// Package markdown reads the body of a post: GitHub's Markdown, mended for the
// way Korean authors type.
//
// It promises HTML that is balanced, that runs no script unless the blog
// allows it, and that took time linear in the post's length. It knows nothing
// of the blog around the post: whatever depends on that (addresses, images,
// embeds) or on the theme (code blocks) is left as a [Part] for the site to fill in.
//
// # The flow
//
// First [Read] has goldmark build a tree, with the rules that parse.go lists. Then
// [Tree.Render] walks it once, and each piece passes through these steps:
//
//	renderer → balancer → writer     → Parts
//	                    → transcript → Text and Summary
//
// Each step is a type of its own, which knows nothing of the steps before it.
//
//   - The renderer (render.go) says which elements and text a node stands for.
//   - The balancer (balance.go) puts each element where a browser will leave it, and ends it.
//   - The writer (write.go) spells out the HTML, and cuts it into parts.
//   - The transcript (transcript.go) keeps the text without its markup.
//
// The renderer and the writer ask the sanitizer (sanitize.go) what is safe, and
// the idList (id.go) for an id that is free. All faults go to the report (report.go).
//
// # Where a syntax lives
//
// A syntax has one file, such as table.go, with its node, its rule and its
// method of the renderer. What is there only for posts that were written for
// Jekyll or Hugo is in the files jekyllhugo*.go.
//
// # Words
//
// A "pos" is a byte offset into the body. Any other offset ("at", "start",
// "end") is into the text at hand. Rules for blocks are named open…, rules inside
// a line parse…, and rules that take lines out of a paragraph cut…. Unless its
// comment says otherwise, a function that returns an offset returns -1 on failure.
//
// A "tag" is what stands between "<" and ">", and an "element" is all from an
// opening tag to its closing one. A "typed" element comes from the author's own
// HTML, and not from Markdown. A "target" is where a link or an image leads.
package markdown
