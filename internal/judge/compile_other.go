package judge

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// compileOther compiles a program by its language's entry in the table.
func (w *workshop) compileOther(p *program) error {
	p.dir, p.names = w.newPath(), map[string]string{}
	if p.binary = filepath.Join(p.dir, "pulgo-program"); runtime.GOOS == "windows" {
		p.binary += ".exe"
	}
	files := map[string]string{}
	var sources []string
	var main, class string
	for _, f := range p.Files {
		text, _ := f.Text()
		name, entry := f.Name, f.Stem()
		switch path.Ext(name) {
		case ".java":
			name, entry = javaNames(entry, text)
		case ".py": // the copy is UTF-8, whatever the original was
			text = codingLine.ReplaceAllString(text, "${1}utf-8")
		}
		if other, taken := p.names[name]; taken {
			p.compilation = compilation{true, fmt.Sprintf("%s:1: error: %s has a class of the same name; move one to another folder\n", f.Path, other)}
			return nil
		}
		p.names[name], files[name] = f.Path, text
		if f == p.Main {
			main, class = filepath.Join(p.dir, name), entry
		}
		if !slices.Contains(p.Language.Headers, path.Ext(name)) {
			sources = append(sources, "./"+name)
		}
	}
	values := strings.NewReplacer("{source}", main, "{dir}", p.dir, "{binary}", p.binary, "{class}", class,
		"{memory}", strconv.FormatInt(p.limits.memory>>20, 10))
	expand := func(command []string) []string {
		args := []string{cmp.Or(p.tools.paths[command[0]], values.Replace(command[0]))}
		for _, arg := range command[1:] {
			if arg == "{sources}" {
				args = append(args, sources...)
			} else {
				args = append(args, values.Replace(arg))
			}
		}
		return args
	}
	p.command = expand(p.Language.Run)
	if err := write(p.dir, files); err != nil || len(p.Language.Compile) == 0 {
		return err
	}
	c, err := w.runCompiler(p.dir, p.tools.env, expand(p.Language.Compile))
	if c.Failed {
		p.compilation = compilation{true, p.inAuthorsTerms(c.Log)}
	}
	return err
}

var (
	codingLine  = regexp.MustCompile(`\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)
	javaNoise   = regexp.MustCompile(`(?s)""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|//[^\n]*|/\*.*?\*/`)
	javaOutline = regexp.MustCompile(`[{}]|\bpackage\s+([^;]+);|(\bpublic\s+(?:[\w-]+\s+)*?)?\b(?:class|interface|enum|record)\s+([\pL\d_$]+)|\bvoid\s+main\s*\(`)
)

// javaNames returns the name that javac wants for a file, which is its public
// class's, and the full name of the class that has its main method.
func javaNames(stem, text string) (file, class string) {
	var prefix, public string
	var nesting []string // for each open brace, the class that it opens, or ""
	declared := ""
	for _, m := range javaOutline.FindAllStringSubmatch(javaNoise.ReplaceAllString(text, " "), -1) {
		switch {
		case m[0] == "{":
			nesting, declared = append(nesting, declared), ""
		case m[0] == "}":
			nesting = nesting[:max(0, len(nesting)-1)]
		case m[1] != "":
			prefix = strings.Join(strings.Fields(m[1]), "") + "."
		case m[3] != "":
			if declared = m[3]; m[2] != "" && len(nesting) == 0 {
				public = m[3]
			}
		case class == "" || len(nesting) == 1 && nesting[0] == public:
			class = strings.Join(nesting, "$")
		}
	}
	return cmp.Or(public, stem) + ".java", prefix + cmp.Or(class, public, stem)
}
