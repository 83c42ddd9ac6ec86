package scaffold

import (
	"runtime/debug"
	"testing"
)

func TestSourceOf(t *testing.T) {
	for module, want := range map[debug.Module]string{
		{Path: "github.com/name/pulgo", Version: "v1.2.0", Sum: "h1:x"}: "github.com/name/pulgo/cmd/pulgo@v1.2.0",
		{Path: "github.com/name/pulgo", Version: "v1.2.0"}:              "", // a checkout, whose tag may never have been pushed
		{Path: "example.com/pulgo.git", Version: "v1.2.0", Sum: "h1:x"}: "",
	} {
		got := SourceOf(&debug.BuildInfo{Path: module.Path + "/cmd/pulgo", Main: module})
		if got != want || got != "" && CheckSource(got) != nil {
			t.Errorf("%v: got %q, want %q", module, got, want)
		}
	}
}

func TestCheckSourceKeepsTheWorkflowWhole(t *testing.T) {
	for _, from := range []string{
		"pulgo", `https://a.example/"`, "https://a.example/${{x}}", "a@b\nc: d", "-a@b", "https://a.example/p.git#-b",
	} {
		if CheckSource(from) == nil {
			t.Errorf("%q is taken", from)
		}
	}
}
