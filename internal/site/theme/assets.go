package theme

import (
	"crypto/sha256"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

// hashedPath returns an asset's path in the site, such as "assets/copy.0123456789.js".
// The path changes whenever data does, so browsers may keep the file for ever.
func hashedPath(name string, data []byte) string {
	const hashBytes = 5
	hash := sha256.Sum256(data)
	ext := path.Ext(name)
	stem := strings.TrimSuffix(path.Base(name), ext)
	return fmt.Sprintf("assets/%s.%x%s", stem, hash[:hashBytes], ext)
}

// minified returns a built-in style sheet or script without its comments and spaces, and any other file as it is.
// An author's own are left alone, so that what a browser reports of them is what the author wrote.
func minified(name, text string) string {
	minifiers := map[string]minify.MinifierFunc{".css": css.Minify, ".js": js.Minify}
	shrink := minifiers[path.Ext(name)]
	if shrink == nil {
		return text
	}
	var out strings.Builder
	if err := shrink(minify.New(), &out, strings.NewReader(text), nil); err != nil {
		return text // which works as well, and the tests see that it does not happen
	}
	return out.String()
}

func (t *Theme) addAsset(name string, data []byte) {
	sitePath := hashedPath(name, data)
	t.paths[name] = sitePath
	t.Assets[sitePath] = data
}

// addScripts adds scripts, and points their imports of one another at the hashed
// paths. A script's text then depends on the others, so its hash covers them all.
func (t *Theme) addScripts(scripts map[string]string) {
	hashOfAll := sha256.Sum256(fmt.Append(nil, scripts)) // fmt prints a map in the order of its keys
	for name := range scripts {
		// With the name in the hash, a/x.js and b/x.js get different paths.
		t.paths[name] = hashedPath(name, append(hashOfAll[:], name...))
	}
	for name, text := range scripts {
		t.Assets[t.paths[name]] = []byte(t.rewriteImports(name, text))
	}
}

// relativeImport matches `from "./a.js`, `import "../a.js` and `import("./a.js`.
var relativeImport = regexp.MustCompile(`\b(?P<opening>(?:from|import) ?\(?["'])(?P<target>\.\.?/[^"'\n]+)`)

// rewriteImports points the named script's relative imports at the hashed paths.
// It leaves an import alone if the theme has no such file.
func (t *Theme) rewriteImports(name, text string) string {
	return relativeImport.ReplaceAllStringFunc(text, func(original string) string {
		match := relativeImport.FindStringSubmatch(original)
		opening := match[relativeImport.SubexpIndex("opening")]
		target := match[relativeImport.SubexpIndex("target")]
		sitePath, ok := t.paths[path.Join(path.Dir(name), target)]
		if !ok {
			return original
		}
		return opening + "./" + path.Base(sitePath) // all assets are in one folder
	})
}
