//go:build all

package main

import (
	"path/filepath"
	"testing"

	"example.com/pulgo.git/internal/files/filestest"
)

func TestCheckWatchFollowsAHeaderOutsideSolutions(t *testing.T) {
	for _, test := range []struct {
		name        string
		include     string
		header      string // from the folder that holds the blog
		includePath bool   // put include/ on CPLUS_INCLUDE_PATH
	}{
		{"in the blog", `"../../common/answer.h"`, "blog/common/answer.h", false},
		{"beside the blog", `"../../../common/answer.h"`, "common/answer.h", false},
		{"on the include path", "<answer.h>", "include/answer.h", true},
		{"in a folder on the include path", "<mine/answer.h>", "include/mine/answer.h", true},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			top := t.TempDir()
			const body = "\n#include <cstdio>\nint main() { std::printf(\"%d\\n\", answer); }\n"
			filestest.Write(t, top, filestest.Files{
				"blog/solutions/p/main.cpp": "#include " + test.include + body,
				"blog/solutions/p/1.in":     "1\n",
				"blog/solutions/p/1.out":    "1\n",
			})
			cmd := commandIn(t, filepath.Join(top, "blog"), "pulgo", "check", "--watch", "solutions/p")
			withoutHeader := `^CE `
			if test.includePath {
				withoutHeader = `^UNJUDGED ` // it is a package that the machine lacks
				cmd.Env = append(cmd.Env, "CPLUS_INCLUDE_PATH="+filepath.Join(top, "include"))
			}
			watch := inBackground(t, cmd)
			watch.await(withoutHeader)

			filestest.Write(t, top, filestest.Files{test.header: "const int answer = 1;\n"})
			watch.await(`^AC `)

			filestest.Write(t, top, filestest.Files{test.header: "const int answer = 22;\n"})
			watch.await(`^WA `)
		})
	}
}
