// Package rules holds all of the project's Go source to a few rules, such as the direction of imports.
package rules

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/trace"
)

// layers lists the packages in the order in which data flows through them:
// load, judge, render, write, and what drives those. Each imports only earlier ones.
var layers = []string{
	"files/plain", "wording", "diag", "diag/locale", "diag/suggest", "parallel", "files", "files/filestest", "git",
	"config/website", "trace/wire", "trace/value", "trace/layout", "trace", "judge/growth", "lang/golang/record", "trace/draw",
	"trace/redraw",
	"lang/golang/count", "lang/golang/count/abi", "lang/golang/count/bytealg",
	"lang", "lang/lexer", "lang/outline", "lang/frames", "lang/generic", "lang/golang/call",
	"lang/golang", "lang/cpp", "lang/java", "lang/python", "lang/javascript", "lang/builtin",
	"config", "post/markdown/tex", "post/markdown/colour", "post/markdown", "post/slug", "post/frontmatter", "post",
	"problem/marker", "problem/skeleton", "problem/samples", "problem/pushed", "problem",
	"judge/sandbox", "judge", "excerpt",
	"site/highlight", "prose", "site/diff", "site/chart", "site/search", "site/theme", "blog/output", "site",
	"blog", "serve/loopback", "serve", "author/scaffold", "author/markup",
	"author/importer/old", "author/importer/jekyll", "author/importer/hugo", "author/importer/tistory",
	"author/importer/velog", "author/importer/obsidian", "author/importer/other", "author/importer",
	"author/adopt", "author/sync", "author/export", "author/publish", "cmd/pulgo",
}

// A goSource is one of the project's own Go files.
type goSource struct {
	*ast.File
	path      string // from the project's root
	pkg       string // relative to internal/
	positions *token.FileSet
}

func parseGoSource(t *testing.T, name, text string) goSource {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, text, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	return goSource{file, name, strings.TrimPrefix(path.Dir(name), "internal/"), positions}
}

// goSources returns the files of the project, with the tests but without their data.
func goSources(t *testing.T) (sources []goSource) {
	t.Helper()
	root := os.DirFS("../..")
	visit := func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata":
			return fs.SkipDir
		case path.Ext(name) != ".go":
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err == nil {
			sources = append(sources, parseGoSource(t, name, string(text)))
		}
		return err
	}
	for _, top := range []string{"cmd", "internal", "test", "tools"} {
		if err := fs.WalkDir(root, top, visit); err != nil {
			t.Fatal(err)
		}
	}
	return sources
}

func (s goSource) isTest() bool { return strings.HasSuffix(s.path, "_test.go") }

func (s goSource) isIn(pkg string) bool { return s.pkg == pkg || strings.HasPrefix(s.pkg, pkg+"/") }

// isGenerator is false of what only serves the project's development.
func (s goSource) isGenerator() bool {
	return !s.isTest() && !s.isIn("tools") && !s.isIn("test")
}

// A sourceRule returns the places at which a file breaks it.
type sourceRule func(goSource) []ast.Node

// A ruleExample is the text of a file at a path, less its package clause.
type ruleExample struct{ path, text string }

// enforce tries a rule on examples, which shows that it can fail, and then holds the project to it.
func (rule sourceRule) enforce(t *testing.T, complaint string, bad, good []ruleExample) {
	t.Helper()
	for _, example := range slices.Concat(bad, good) {
		breaches := rule(parseGoSource(t, example.path, "package p\n"+example.text))
		if isCaught := len(breaches) > 0; isCaught != slices.Contains(bad, example) {
			t.Errorf("the rule finds %d breaches in the example %s: %s", len(breaches), example.path, example.text)
		}
	}
	for _, s := range goSources(t) {
		for _, node := range rule(s) {
			t.Errorf("%s: %s", s.positions.Position(node.Pos()), complaint)
		}
	}
}

// inFunctions returns an example for each of some statements.
func inFunctions(path string, statements ...string) (examples []ruleExample) {
	for _, statement := range statements {
		examples = append(examples, ruleExample{path, "func f() { " + statement + " }"})
	}
	return examples
}

const internalPrefix = "example.com/pulgo.git/internal/"

func importing(path, pkg string) ruleExample {
	return ruleExample{path, "import " + strconv.Quote(internalPrefix+pkg)}
}

// importsWhere returns the imports of those of the project's own packages that match.
func (s goSource) importsWhere(match func(pkg string) bool) (specs []ast.Node) {
	for _, spec := range s.Imports {
		imported, _ := strconv.Unquote(spec.Path.Value)
		if pkg, isOwn := strings.CutPrefix(imported, internalPrefix); isOwn && match(pkg) {
			specs = append(specs, spec)
		}
	}
	return specs
}

// usesOf returns each mention of one of some names, such as "os.Exit".
func (s goSource) usesOf(names ...string) (uses []ast.Node) {
	for node := range ast.Preorder(s.File) {
		if selector, ok := node.(*ast.SelectorExpr); ok && slices.Contains(names, types.ExprString(selector)) {
			uses = append(uses, selector)
		}
	}
	return uses
}

func TestImportsGoOneWay(t *testing.T) {
	sourceRule(func(s goSource) []ast.Node {
		own := slices.Index(layers, s.pkg)
		switch {
		case !s.isGenerator():
			return nil
		case own < 0:
			return []ast.Node{s.Name}
		}
		return s.importsWhere(func(pkg string) bool { return slices.Index(layers, pkg) > own })
	}).enforce(t, "this package has no place among the layers, or imports one that comes after it",
		[]ruleExample{importing("internal/problem/a.go", "judge"), importing("internal/util/a.go", "diag")},
		[]ruleExample{importing("internal/judge/a.go", "problem")})
}

func TestOnlyTheJudgeAndGitStartProcesses(t *testing.T) {
	const starts = `exec.Command("cc")`
	sourceRule(func(s goSource) []ast.Node {
		if !s.isGenerator() || s.isIn("judge") || s.path == "internal/git/git.go" {
			return nil
		}
		return s.usesOf("exec.Command", "exec.CommandContext", "exec.Cmd", "os.StartProcess",
			"syscall.Exec", "syscall.ForkExec", "syscall.StartProcess", "unix.Exec")
	}).enforce(t, "only the judge starts a process, but for git",
		inFunctions("internal/lang/cpp/a.go", starts),
		inFunctions("internal/judge/sandbox/a.go", starts))

	judgeStarts := func(s goSource) bool { return s.isGenerator() && s.isIn("judge") && s.usesOf("exec.Command") != nil }
	if !slices.ContainsFunc(goSources(t), judgeStarts) {
		t.Error("not even the judge was seen to start a process")
	}
}

// ownProcess has the command, a warden, what is compiled into solutions, and what draws in the browser.
var ownProcess = []string{
	"cmd/pulgo", "judge/sandbox", "lang/golang/call", "lang/golang/count", "lang/golang/record", "trace/redraw",
}

func TestOnlyTheCommandPrints(t *testing.T) {
	sourceRule(func(s goSource) []ast.Node {
		if !s.isGenerator() || slices.Contains(ownProcess, s.pkg) {
			return nil
		}
		return s.usesOf("fmt.Print", "fmt.Printf", "fmt.Println", "os.Stdout", "os.Stderr", "os.Exit", "log.Fatal", "log.Printf")
	}).enforce(t, "only the command prints or exits",
		inFunctions("internal/site/a.go", "fmt.Println()", "os.Exit(1)"),
		inFunctions("cmd/pulgo/a.go", "fmt.Println()"))
}

func TestOnlyLangKnowsWhichLanguageItHas(t *testing.T) {
	const judge = "internal/judge/a.go"
	bad := inFunctions(judge,
		`return e.Key == "go"`, `return "C++" != e.Name`, `return f.Ext() == ".py"`, `switch e.Key { case "java": }`,
		`return strings.EqualFold(e.Name, "Python")`, `return slices.Contains([]string{"cpp", "c"}, e.Key)`)
	bad = append(bad, importing(judge, "lang/golang"), importing(judge, "lang/builtin"))
	bad = append(bad, importing("internal/blog/a.go", "lang/cpp"), importing("internal/config/a.go", "lang/builtin"))
	good := inFunctions(judge, `return errors.New("Go")`, `return word == "gone"`)
	good = append(good, importing(judge, "lang"), importing("internal/blog/a.go", "lang/builtin"))
	good = append(good, inFunctions("internal/lang/golang/a.go", `return e.Key == "go"`)...)
	sourceRule(languagesNamed).enforce(t, "this names a language; ask lang.Language, or one of its optional parts", bad, good)
}

func languagesNamed(s goSource) []ast.Node {
	if !s.isGenerator() || s.isIn("lang") {
		return nil
	}
	hasOtherMeanings := s.isIn("post/markdown") // the set C, and a javascript: address
	breaches := s.importsWhere(func(pkg string) bool {
		readsTheList := (s.pkg == "blog" || s.pkg == "author/importer") && pkg == "lang/builtin"
		colours := s.pkg == "site/highlight" && pkg == "lang/lexer"
		return strings.HasPrefix(pkg, "lang/") && !readsTheList && !colours
	})
	if hasOtherMeanings {
		return breaches
	}
	var names []string
	for _, entry := range builtin.Languages.Entries() {
		names = append(names, entry.Key, entry.Name)
		if s.pkg != "site/theme" { // its .js files are the pages' scripts
			names = append(names, entry.Extensions...)
		}
	}
	namesLanguage := func(operand ast.Expr) bool {
		text, _ := strconv.Unquote(types.ExprString(operand)) // "" for anything but a literal
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, text) })
	}
	for node := range ast.Preorder(s.File) {
		if slices.ContainsFunc(comparedBy(node), namesLanguage) {
			breaches = append(breaches, node)
		}
	}
	return breaches
}

// comparedBy returns what an operator, a case, or a function of package strings or slices compares.
func comparedBy(node ast.Node) (operands []ast.Expr) {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if node.Op == token.EQL || node.Op == token.NEQ {
			return []ast.Expr{node.X, node.Y}
		}
	case *ast.CaseClause:
		return node.List
	case *ast.CallExpr:
		pkg, _, _ := strings.Cut(types.ExprString(node.Fun), ".")
		if pkg != "strings" && pkg != "slices" {
			return nil
		}
		for _, argument := range node.Args {
			operands = append(operands, argument)
			if list, ok := argument.(*ast.CompositeLit); ok {
				operands = append(operands, list.Elts...)
			}
		}
	}
	return operands
}

func TestNoConditionHidesAStatement(t *testing.T) {
	const anywhere = "internal/site/a_test.go"
	sourceRule(hiddenStatements).enforce(t, "this header hides a statement; give that a line of its own",
		inFunctions(anywhere,
			"if n++; n > 1 {}", "if err = g(); err != nil {}", "if g(); ok {}", "if a := g(); b {}", "if a := g(); b.a {}",
			"if b {} else if a = g(); a {}", "switch a = g(); a {}", "switch a := g(); { case b: }", "switch g(); b.(type) {}"),
		inFunctions(anywhere,
			"if a {}", "if err := g(); err != nil {}", "if a, ok := g(); ok { h(a) }", "if a := g(); a.b {}",
			"switch a := g(); a {}", "switch a := g(); { case a: }", "switch a := g(); b := a.(type) {}"))
}

func hiddenStatements(s goSource) (breaches []ast.Node) {
	for node := range ast.Preorder(s.File) {
		init, conditions := headerOf(node)
		if init != nil && !declaresWhatIsTested(init, conditions) {
			breaches = append(breaches, init)
		}
	}
	return breaches
}

// headerOf returns the statement before the semicolon of an if or a switch, and what that if or switch tests.
func headerOf(node ast.Node) (init ast.Stmt, conditions []ast.Node) {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init, []ast.Node{node.Cond}
	case *ast.TypeSwitchStmt:
		return node.Init, []ast.Node{node.Assign}
	case *ast.SwitchStmt:
		if node.Tag != nil {
			return node.Init, []ast.Node{node.Tag}
		}
		for _, clause := range node.Body.List {
			for _, condition := range clause.(*ast.CaseClause).List {
				conditions = append(conditions, condition)
			}
		}
		return node.Init, conditions
	}
	return nil, nil
}

// declaresWhatIsTested asks for one tested name only, so that `if value, ok := m[key]; ok` stays allowed.
func declaresWhatIsTested(init ast.Stmt, conditions []ast.Node) bool {
	declaration, ok := init.(*ast.AssignStmt)
	if !ok || declaration.Tok != token.DEFINE {
		return false
	}
	tested := map[string]bool{}
	isField := map[*ast.Ident]bool{}
	for _, condition := range conditions {
		for node := range ast.Preorder(condition) {
			if selector, ok := node.(*ast.SelectorExpr); ok {
				isField[selector.Sel] = true
			}
			if name, ok := node.(*ast.Ident); ok && !isField[name] {
				tested[name.Name] = true
			}
		}
	}
	return slices.ContainsFunc(declaration.Lhs, func(name ast.Expr) bool { return tested[types.ExprString(name)] })
}

func TestAMessageIsFormattedOnlyToBePrinted(t *testing.T) {
	const judge, decides = "internal/judge/a.go", `return strings.HasPrefix(d.Message.Error(), "no")`
	sourceRule(messagesFormatted).enforce(t, "this formats a message early; use diag.Msgf, and decide by a diagnostic's Code",
		inFunctions(judge, decides, "seen[d.Printed()] = true", `return fmt.Errorf("no %s", a)`, `return errors.New("no")`),
		slices.Concat(
			inFunctions(judge, `return diag.Msgf("first: %v", d.Message)`),
			inFunctions("internal/diag/a.go", decides),
			inFunctions("internal/judge/a_test.go", decides)))
}

func messagesFormatted(s goSource) (breaches []ast.Node) {
	prints := s.pkg == "diag" || s.pkg == "serve" || slices.Contains(ownProcess, s.pkg)
	if !s.isGenerator() || prints {
		return nil
	}
	for node := range ast.Preorder(s.File) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		if name := types.ExprString(call.Fun); strings.HasSuffix(name, ".Message.Error") || strings.HasSuffix(name, ".Printed") {
			breaches = append(breaches, call)
		}
	}
	return append(breaches, s.usesOf("fmt.Errorf", "errors.New")...)
}

func TestWhatDrawsInTheBrowserNeedsNoOtherModule(t *testing.T) {
	module := trace.RedrawSources()
	sourceRule(func(s goSource) (breaches []ast.Node) {
		if _, isIn := module[s.path]; !isIn {
			return nil
		}
		for _, spec := range s.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			isStandard := !strings.Contains(imported, ".")
			folder := "internal/" + strings.TrimPrefix(imported, internalPrefix)
			isInFolder := func(name string) bool { return path.Dir(name) == folder }
			if !isStandard && !slices.ContainsFunc(slices.Collect(maps.Keys(module)), isInFolder) {
				breaches = append(breaches, spec)
			}
		}
		return breaches
	}).enforce(t, "this file is compiled for the browser, where that package is missing",
		[]ruleExample{importing("internal/trace/draw/draw.go", "diag"), {"internal/trace/trace.go", `import "example.com/x"`}},
		[]ruleExample{importing("internal/trace/draw/draw.go", "wording"), importing("internal/trace/grammar.go", "diag")})
}
