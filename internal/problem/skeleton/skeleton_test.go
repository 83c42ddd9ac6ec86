package skeleton

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
)

func TestDetector(t *testing.T) {
	fill := strings.NewReplacer("${judge}", "백준", "${name}", "1000 A+B", "${url}", "").Replace
	program, function := fill(builtIn("main.go")), fill(builtIn("function.go"))
	const own = "package main\n\n// ${url}\nconst name = \"${name}\"\n\nfunc main() {\n}\n"
	for name, c := range map[string]struct {
		text string
		want bool
	}{
		"the program":        {program, true},
		"the function":       {function, true},
		"saved by an editor": {"\uFEFF" + strings.NewReplacer("\t", "  ", "\n", " \r\n\r\n").Replace(program), true},
		"with a note":        {"// 두 수를 더한다.\n" + program, true},
		"the blog's own":     {fill(own), true},

		"a changed line":           {strings.Replace(function, "return 0", "return n", 1), false},
		"an added line":            {program + "func f() {}\n", false},
		"code for a placeholder":   {strings.Replace(fill(own), "// ", "var n int", 1), false},
		"code after a placeholder": {strings.Replace(fill(own), `A+B"`, `A+B"; var n int`, 1), false},
		"an empty file":            {"", false},
		"no text":                  {"\xff\xff\xff", false},
	} {
		root := filestest.Blog(t, filestest.Files{"a.go": c.text, "templates/new/main.go": own, "templates/new/function.go": ""})
		cfg, _ := config.Load(root, builtin.Languages)
		if got := NewDetector(root, cfg).IsUntouched(root.Find("a.go")); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}

func TestTheBlogsOwnSkeletonComesFirst(t *testing.T) {
	for want, blog := range map[string]filestest.Files{
		builtIn("main.go"): {},
		"plain":            {"templates/new/main.go": "plain"},
		"text":             {"templates/new/main.go": "plain", "templates/new/main.go.txt": "text"},
	} {
		if got, err := Read(filestest.Blog(t, blog), "main.go"); got != want || got == "" {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
	if got, err := Read(filestest.Blog(t, filestest.Files{"templates/new/main.go": "\xff\xff\xff"}), "main.go"); err == nil {
		t.Errorf("a skeleton that is no text reads as %q", got)
	}
}
