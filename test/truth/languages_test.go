package truth

// A language says how to write a solution. In its texts, WORD becomes a new word, ID a number
// that is the solution's own, DIR the solution's folder, and UP the way from there to solutions/.
type language struct {
	key     string   // its extension
	reads   []string // the extensions of all that its tools could read
	comment string
	// main has places for the helpers' imports and for their terms. It echoes an input that starts with '='.
	main    string
	helpers []helper
	// function has a place for its factor.
	function string
}

// A helper is a way to use code from other files.
type helper struct {
	name     string
	imports  string
	declares string // Go wants these after all imports
	term     string // an expression for the words of its files
	files    tree   // one that another solution has already written is shared
	goMod    string // lines for solutions/go.mod
	hiddenBy string // a file that would be found in place of its only one
}

var golang = &language{
	key: "go", reads: []string{".go", ".mod", ".txt"}, comment: "//",
	function: "package main\n\nfunc solution(n int, s string) int { return n*%d + len(s) }\n",
	// With syscall in place of os, there is less to link.
	main: `package main

import "syscall"
IMPORTS
func main() {
	in := make([]byte, 99)
	n, _ := syscall.Read(syscall.Stdin, in)
	out := string(in[:n])
	if in[0] != '=' {
		out = "WORD"TERMS + out
	}
	syscall.Write(syscall.Stdout, []byte(out))
}
`,
	helpers: []helper{
		{name: "second file", term: "secondID", files: tree{"DIR/secondID.go": "package main\n\nconst secondID = \"WORD\"\n"}},
		{
			name: "shared package", imports: `import "s/shared"`, term: "shared.W",
			files: tree{"solutions/shared/w.go": "package shared\n\nconst W = \"WORD\"\n"},
		},
		{
			name: "nested package", imports: `import "s/outer"`, term: "outer.W",
			files: tree{
				"solutions/outer/w.go":       "package outer\n\nimport \"s/outer/inner\"\n\nconst W = \"WORD\" + inner.W\n",
				"solutions/outer/inner/w.go": "package inner\n\nconst W = \"WORD\"\n",
			},
		},
		{
			name: "go:embed", imports: `import _ "embed"`, declares: "//go:embed tableID.txt\nvar table string", term: "table",
			files: tree{"DIR/tableID.txt": "WORD"},
		},
		{
			name: "module at a relative path", imports: `import "near"`, term: "near.W",
			files: tree{"near/go.mod": "module near\n", "near/w.go": "package near\n\nconst W = \"WORD\"\n"},
			goMod: "require near v0.0.0\nreplace near => ../near\n",
		},
		{
			name: "module at an absolute path", imports: `import "far"`, term: "far.W",
			files: tree{"solutions/far/go.mod": "module far\n", "solutions/far/w.go": "package far\n\nconst W = \"WORD\"\n"},
			goMod: "require far v0.0.0\nreplace far => \"" + rootVariable + "/solutions/far\"\n",
		},
	},
}

var cpp = &language{
	key: "cpp", reads: []string{".cpp", ".h"}, comment: "//",
	function: "#include <string>\n\nint solution(int n, std::string s) { return n * %d + s.size(); }\n",
	main: `#include <cstdio>
IMPORTS
struct Out { Out operator+(const char *s) { fputs(s, stdout); return *this; } };

int main() {
	char in[99];
	if (!fgets(in, 99, stdin)) return 1;
	if (in[0] != '=') Out() + "WORD"TERMS;
	Out() + in;
}
`,
	helpers: []helper{
		{
			name: "header beside", imports: `#include "besideID.h"`, term: "BESIDE",
			files: tree{"DIR/besideID.h": "#define BESIDE \"WORD\"\n"},
		},
		{
			name: "relative include", imports: `#include "UP/lib/relative.h"`, term: "RELATIVE",
			files: tree{"solutions/lib/relative.h": "#define RELATIVE \"WORD\"\n"},
		},
		{
			name: "nested include", imports: `#include "partsID/outer.h"`, term: "OUTER",
			files: tree{
				"DIR/partsID/outer.h": "#include \"../innerID.h\"\n#define OUTER \"WORD\" INNER\n",
				"DIR/innerID.h":       "#define INNER \"WORD\"\n",
			},
		},
		{
			name: "included source", imports: `#include "partID.cpp"`, term: "part()",
			files: tree{"DIR/partID.cpp": "const char *part() { return \"WORD\"; }\n"},
		},
		{
			name: "include path", imports: "#include <angled.h>", term: "ANGLED",
			files: tree{"solutions/include/angled.h": "#define ANGLED \"WORD\"\n"}, hiddenBy: "first/angled.h",
		},
		{
			name: "include path, in quotes", imports: `#include "quoted.h"`, term: "QUOTED",
			files: tree{"solutions/include/quoted.h": "#define QUOTED \"WORD\"\n"}, hiddenBy: "DIR/quoted.h",
		},
		{
			name: "unused header", imports: `// #include "oldID.h"`, term: `""`,
			files: tree{"DIR/oldID.h": "#define OLD \"WORD\"\n"},
		},
	},
}

var java = &language{
	key: "java", reads: []string{".java"}, comment: "//",
	function: "class Solution {\n\tpublic int solution(int n, String s) { return n * %d + s.length(); }\n}\n",
	main: `IMPORTS
class Main {
	public static void main(String[] args) throws Exception {
		byte[] in = System.in.readAllBytes();
		if (in[0] != '=') System.out.print("WORD"TERMS);
		System.out.print(new String(in));
	}
}
`,
	helpers: []helper{
		{
			name: "class", term: "HelperID.W",
			files: tree{"DIR/HelperID.java": "class HelperID { static final String W = \"WORD\"; }\n"},
		},
		{
			name: "nested class", term: "OuterID.w()",
			files: tree{
				"DIR/OuterID.java": "class OuterID { static String w() { return \"WORD\" + InnerID.W; } }\n",
				"DIR/InnerID.java": "class InnerID { static final String W = \"WORD\"; }\n",
			},
		},
	},
}

var python = &language{
	key: "py", reads: []string{".py"}, comment: "#",
	function: "def solution(n, s):\n    return n * %d + len(s)\n",
	main: `IMPORTS
line = input()
if line[0] != '=':
    line = "WORD"TERMS + line
print(line)
`,
	helpers: []helper{
		pythonModule("after a semicolon", "aID", "import sys; import aID"),
		pythonModule("second in a list", "bID", "import sys, \\\n    bID"),
		pythonModule("in a block", "cID", "if True: import cID"),
		pythonModule("by a call", "dID", `dID = __import__("dID")`),
		{
			name: "package", imports: "from packID import (\n    W,\n    part,\n)", term: "W + part.W",
			files: tree{"DIR/packID/__init__.py": "W = \"WORD\"\n", "DIR/packID/part.py": "W = \"WORD\"\n"},
		},
	},
}

func pythonModule(how, module, imports string) helper {
	files := tree{"DIR/" + module + ".py": "W = \"WORD\"\n"}
	return helper{name: "import " + how, imports: imports, term: module + ".W", files: files}
}
