// Package theme lays a blog's templates/ over the built-in theme, file by file.
//
// It promises that every fault in a template, whether found when it is parsed
// or when it runs, is a diagnostic with the template's file and line.
package theme

import (
	"crypto/sha256"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/suggest"
	"example.com/pulgo.git/templates"
)

// Folder is where a blog keeps the files that override or extend the theme.
const Folder = "templates"

// A Theme is the templates and the assets of a site.
type Theme struct {
	Assets map[string][]byte // by their paths in the site

	pages *template.Template
	paths map[string]string // of each asset, by its name in the theme
}

// Load reads the theme. url turns a path in the site into its address.
func Load(root *source.File, url func(path string) string) (*Theme, diag.List) {
	files, builtIn, faults := readFiles(root.Find(Folder))
	t := &Theme{Assets: map[string][]byte{}, paths: map[string]string{}}
	t.pages = template.New("").Funcs(template.FuncMap{
		"url": url,
		"asset": func(name string) (string, error) {
			if t.paths[name] == "" {
				return "", fmt.Errorf("no asset `%s`%s", name, suggest.Choices(name, slices.Sorted(maps.Keys(t.paths))))
			}
			return url(t.paths[name]), nil
		},
	})
	// The author's own files come last, so that their CSS wins and their {{define}}s do.
	var style []byte
	scripts := map[string]string{}
	added := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return slices.Contains(builtIn, name) })
	for _, name := range slices.Concat(builtIn, added) {
		switch text := files[name]; path.Ext(name) {
		case ".html":
			// A part is used in the middle of a page, where its file's last line end is litter.
			if _, err := t.pages.New(name).Parse(strings.TrimSuffix(text, "\n")); err != nil {
				faults.Add(fault(name, err))
			}
		case ".css":
			style = append(append(style, text...), '\n')
		case ".js":
			scripts[name] = text
		default:
			t.addAsset(name, []byte(text))
		}
	}
	t.addAsset("style.css", style)
	t.addScripts(scripts)
	return t, faults
}

// readFiles returns the theme's files by name, and the names of the built-in ones.
func readFiles(dir *source.File) (files map[string]string, builtIn []string, faults diag.List) {
	files = map[string]string{}
	used := func(name string) bool { return !strings.HasPrefix(name, "new/") && path.Ext(name) != ".go" }
	_ = fs.WalkDir(templates.FS, ".", func(name string, d fs.DirEntry, _ error) error { // it is in the binary
		if data, _ := templates.FS.ReadFile(name); !d.IsDir() && used(name) {
			files[name], builtIn = string(data), append(builtIn, name)
		}
		return nil
	})
	unreadable := dir.Walk(func(f *source.File) bool {
		name := strings.TrimPrefix(f.Path, Folder+"/")
		if f.IsDir || f.Hidden() || !used(name) {
			return !f.Hidden()
		}
		var text string
		data, err := f.Bytes()
		if text = string(data); slices.Contains([]string{".html", ".css", ".js", ".svg"}, path.Ext(name)) {
			text, err = f.Text()
		}
		if err != nil {
			faults.Add(f.Fault(err))
		}
		files[name] = text
		return true
	})
	return files, builtIn, append(faults, unreadable...)
}

// hashedPath gives an asset a name with a hash, so that browsers may keep it for ever.
func hashedPath(name string, data []byte) string {
	ext := path.Ext(name)
	return fmt.Sprintf("assets/%s.%.5x%s", strings.TrimSuffix(path.Base(name), ext), sha256.Sum256(data), ext)
}

func (t *Theme) addAsset(name string, data []byte) {
	t.paths[name] = hashedPath(name, data)
	t.Assets[t.paths[name]] = data
}

var relativeImport = regexp.MustCompile(`\b((?:from|import) ?\(?["'])(\.\.?/[^"'\n]+)`)

// addScripts adds scripts, and points their imports of one another at the hashed
// names. A script's text then depends on the others, so its hash covers them all.
func (t *Theme) addScripts(scripts map[string]string) {
	all := sha256.Sum256(fmt.Append(nil, scripts)) // fmt sorts a map
	for name := range scripts {
		t.paths[name] = hashedPath(name, append(all[:], name...))
	}
	for name, text := range scripts {
		t.Assets[t.paths[name]] = []byte(relativeImport.ReplaceAllStringFunc(text, func(match string) string {
			m := relativeImport.FindStringSubmatch(match)
			if target := t.paths[path.Join(path.Dir(name), m[2])]; target != "" {
				return m[1] + "./" + path.Base(target)
			}
			return match
		}))
	}
}

// Render runs the template of that file name. Its error is a [diag.Diagnostic].
func (t *Theme) Render(w io.Writer, name string, data any) error {
	if err := t.pages.ExecuteTemplate(w, name, data); err != nil {
		return fault(name, err)
	}
	return nil
}

var templateError = regexp.MustCompile(`(?s)^(?:html/)?template: ?([^:]+)(?::(\d+))?(?::\d+)?: (?:executing "[^"]*" )?(.*)`)

func fault(name string, err error) diag.Diagnostic {
	line, message := 1, err.Error()
	if m := templateError.FindStringSubmatch(message); m != nil {
		line, _ = strconv.Atoi(m[2])
		name, message = m[1], m[3]
	}
	return diag.Diagnostic{Severity: diag.Error, Pos: diag.Pos{File: Folder + "/" + name, Line: max(1, line)},
		Message: message + "; mend the template, or remove it to get the built-in one"}
}
