package blog

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the packages in the order in which data flows through them:
// load, judge, render, write, and what drives those. Each imports only earlier ones.
var layers = []string{
	"diag", "parallel", "suggest", "files", "files/filestest", "config", "problem", "markdown", "post",
	"trace/record", "trace", "judge/call", "judge/sandbox", "judge",
	"highlight", "search", "theme", "output", "site",
	"blog", "loopback", "serve", "scaffold",
}

// eachFile visits the generator's source files. pkg is relative to internal/.
func eachFile(t *testing.T, visit func(pkg, name string, file *ast.File)) {
	t.Helper()
	root := os.DirFS("../..")
	for _, top := range []string{"cmd", "internal"} {
		err := fs.WalkDir(root, top, func(name string, _ fs.DirEntry, err error) error {
			pkg := strings.TrimPrefix(path.Dir(name), "internal/")
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(pkg, "tools/") || pkg == "browser" {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.SkipObjectResolution)
			if err == nil {
				visit(pkg, name, file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestImportsGoOneWay(t *testing.T) {
	order := append(slices.Clone(layers), "cmd/pulgo")
	eachFile(t, func(pkg, name string, file *ast.File) {
		if !slices.Contains(order, pkg) {
			t.Errorf("%s: give %s its place among the layers", name, pkg)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if _, inner, ok := strings.Cut(imported, "pulgo.git/internal/"); ok && slices.Index(order, inner) > slices.Index(order, pkg) {
				t.Errorf("%s imports %s, which comes after it", name, inner)
			}
		}
	})
}

func TestOnlyTheJudgeStartsProcessesAndOnlyTheCommandPrints(t *testing.T) {
	starts := []string{"exec.Command", "exec.CommandContext", "exec.Cmd", "os.StartProcess", "syscall.Exec", "syscall.ForkExec", "syscall.StartProcess", "unix.Exec"}
	prints := []string{"fmt.Print", "fmt.Printf", "fmt.Println", "os.Stdout", "os.Stderr", "os.Exit", "log.Fatal", "log.Printf"}
	ownProcess := []string{"cmd/pulgo", "judge/sandbox", "judge/call"} // a warden, and a function's caller
	started := 0
	eachFile(t, func(pkg, name string, file *ast.File) {
		for node := range ast.Preorder(file) {
			selector, ok := node.(*ast.SelectorExpr)
			if !ok {
				continue
			}
			use := types.ExprString(selector)
			if slices.Contains(starts, use) {
				if started++; !strings.HasPrefix(pkg, "judge") {
					t.Errorf("%s uses %s", name, use)
				}
			}
			if slices.Contains(prints, use) && !slices.Contains(ownProcess, pkg) {
				t.Errorf("%s uses %s", name, use)
			}
		}
	})
	if started == 0 {
		t.Error("not even the judge was seen to start a process")
	}
}
