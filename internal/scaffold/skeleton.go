package scaffold

import (
	"cmp"
	"encoding/json"
	"net/url"
	"path"
	"regexp"
	"strings"
	"unicode"

	"example.com/pulgo.git/internal/problem"
	"example.com/pulgo.git/templates"
)

// skeleton returns a file of templates/new/, the blog's own or the built-in one,
// with its placeholders filled. It is no template, so {{0, 1}} in it is text.
func (s *starting) skeleton(name string, p Problem, more ...string) string {
	data, _ := templates.FS.ReadFile("new/" + name + ".txt")
	text := string(data)
	if f := cmp.Or(s.blog.Find("templates/new/"+name+".txt"), s.blog.Find("templates/new/"+name)); f != nil {
		var err error
		if text, err = f.Text(); err != nil {
			s.err = f.Fault(err)
		}
	}
	title, code, samples := oneLine(p.Title), "main.go", "samples/"
	if own := s.ownCode(p); own != nil {
		code = url.PathEscape(own.Name)
	}
	if dir := s.blog.Find(p.Dir()); dir.Find("samples") == nil && dir.Find("test") != nil && p.samples == nil {
		samples = "test/"
	}
	if path.Ext(name) == ".md" {
		title = markdownSigns.ReplaceAllString(title, `\$0`)
	}
	if p.IsFunction() {
		samples = problem.TableFile
	}
	return strings.NewReplacer(append(more, "${judge}", p.Judge.Name, "${number}", p.Number, "${title}", title,
		"${name}", strings.TrimSpace(p.Number+" "+title), "${url}", oneLine(cmp.Or(p.URL, p.Judge.Address(p.Number))),
		"${dir}", "/"+p.Dir(), "${code}", "/"+p.Dir()+"/"+code, "${samples}", "/"+p.Dir()+"/"+samples)...).Replace(text)
}

var markdownSigns = regexp.MustCompile("[\\\\`*_\\[\\]<>$~{}#&|]")

// oneLine makes a text fit for a title or a comment.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }), " ")
}

// quote quotes a text as JSON does, which YAML and TOML both read.
func quote(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // any string can be encoded
	return strings.TrimSpace(out.String())
}
