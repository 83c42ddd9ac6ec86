// Package theme lays a blog's templates/ over the built-in theme, file by file.
//
// It promises that every fault in a template, whether found when it is parsed
// or when it runs, is a diagnostic with the template's file and line.
package theme

import (
	"html/template"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/files"
)

// Folder is where a blog keeps the files that override or extend the theme.
const Folder = "templates"

// A Theme is the templates and the assets of a site.
type Theme struct {
	Assets map[string][]byte // by their paths in the site

	templates *template.Template
	own       map[string]string // the texts of the blog's own files, by name
	paths     map[string]string // of each asset in the site, by its name in the theme
}

// Load reads the theme. url turns a path in the site into its address.
func Load(root *files.File, url func(path string) string) (*Theme, diag.List) {
	own, faults := readOwn(root.Find(Folder))
	t := &Theme{Assets: map[string][]byte{}, own: own, paths: map[string]string{}}
	t.templates = template.New("").Funcs(t.functions(url))

	var style []byte
	scripts := map[string]string{}
	for _, f := range overlay(readBuiltIn(), own) {
		switch path.Ext(f.name) {
		case ".html":
			if err := t.addTemplate(f); err != nil {
				faults.Add(templateFault(codeTemplateSyntax, f.name, err))
			}
		case ".css":
			style = append(style, f.text...)
			style = append(style, '\n')
		case ".js":
			scripts[f.name] = f.text
		default:
			t.addAsset(f.name, []byte(f.text))
		}
	}
	t.addAsset("style.css", style)
	t.addScripts(scripts)
	return t, faults
}

// functions returns what templates may call, besides Go's own functions.
func (t *Theme) functions(url func(path string) string) template.FuncMap {
	asset := func(name string) (string, error) {
		sitePath, ok := t.paths[name]
		if !ok {
			names := slices.Sorted(maps.Keys(t.paths))
			return "", diag.Join(diag.Msgf("no asset `%s`", name), suggest.Choices(name, names))
		}
		return url(sitePath), nil
	}
	return template.FuncMap{"url": url, "asset": asset}
}

func (t *Theme) addTemplate(f file) error {
	// A part may be used in the middle of a line, which its file's last line end would break.
	text := strings.TrimSuffix(f.text, "\n")
	_, err := t.templates.New(f.name).Parse(text)
	return err
}

// Render runs the template of that file name. Its error is a [diag.Diagnostic].
func (t *Theme) Render(w io.Writer, name string, data any) error {
	if err := t.templates.ExecuteTemplate(w, name, data); err != nil {
		return templateFault(codeTemplateFailed, name, err)
	}
	return nil
}

// templateError matches the errors of html/template, which tell their place only in their text:
//
//	template: date.html:2:8: executing "date.html" at <.Nothing>: can't evaluate field Nothing
var templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?` +
	`(?P<name>[^:]+)(?::(?P<line>\d+))?(?::(?P<column>\d+))?: ` +
	`(?:executing "[^"]*" )?(?P<message>.*)`)

// templateFault turns an error from the named template into a diagnostic.
// If the error lies in a part that the template uses, the diagnostic names that part.
func templateFault(code diag.Code, name string, err error) diag.Diagnostic {
	message := err.Error()
	line := 0
	if match := templateError.FindStringSubmatch(message); match != nil {
		name = match[templateError.SubexpIndex("name")]
		message = match[templateError.SubexpIndex("message")]
		line, _ = strconv.Atoi(match[templateError.SubexpIndex("line")]) // 0 if the error has none
	}
	at := diag.Pos{File: Folder + "/" + name, Line: max(1, line)}
	fault := diag.Errorf(code, at, "%s", message)
	if strings.Contains(message, "can't evaluate field") {
		fault = fault.WithHint(diag.Msgf("docs/theme.md lists the fields, and CHANGELOG.md those that a new pulgo has replaced"))
	}
	return fault.WithHint(diag.Msgf("mend the template, or remove it to get the built-in one"))
}
