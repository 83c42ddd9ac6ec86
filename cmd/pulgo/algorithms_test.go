//go:build all

package main

import (
	"encoding/json"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/filestest"
)

// An algorithm is one of testdata/algorithms.txtar, which says what these are.
type algorithm struct {
	name, code                      string
	generator, sizes, class, tooLow string
	closest                         []string
}

// readAlgorithms also returns the archive's other files.
func readAlgorithms(t *testing.T) (algorithms []algorithm, others map[string]string) {
	archive, err := txtar.ParseFile("testdata/algorithms.txtar")
	if err != nil {
		t.Fatal(err)
	}
	others = map[string]string{}
	for _, f := range archive.Files {
		first, code, _ := strings.Cut(string(f.Data), "\n")
		header, isAlgorithm := strings.CutPrefix(first, "// ")
		if !isAlgorithm {
			others[f.Name] = string(f.Data)
			continue
		}
		field := strings.Split(header, "; ")
		closest := strings.Split(field[4], ", ")
		algorithms = append(algorithms, algorithm{f.Name, code, field[0], field[1], field[2], field[3], closest})
	}
	return algorithms, others
}

// Each algorithm is a problem with two solutions that differ only in their claims: true/ and low/.
func TestClaimsOnRealAlgorithms(t *testing.T) {
	algorithms, others := readAlgorithms(t)
	blog := filestest.Files{}
	for _, a := range algorithms {
		dir := "solutions/" + a.name
		blog[dir+"/problem.toml"] = "sizes = [" + a.sizes + "]"
		blog[dir+"/gen/main.go"] = others["gen/"+a.generator]
		for folder, claim := range map[string]string{"/true": a.class, "/low": a.tooLow} {
			if claim != "-" {
				blog[dir+folder+"/main.go"] = others["read.go"]
				blog[dir+folder+"/solve.go"] = "//pulgo:complexity " + claim + "\n\npackage main\n\n" + a.code
			}
		}
	}
	printed, err := exec.Command("pulgo", "-C", filestest.Blog(t, blog).Disk(), "check", "--json").Output()
	if err != nil { // no post shows them, so their faults are warnings
		t.Fatal(err)
	}
	var outcome outcomeJSON
	if err := json.Unmarshal(printed, &outcome); err != nil {
		t.Fatal(err)
	}
	for _, a := range algorithms {
		a.check(t, outcome)
	}
}

func (a algorithm) check(t *testing.T, outcome outcomeJSON) {
	faultsIn := func(dir string) []diag.Printed {
		isElsewhere := func(d diag.Printed) bool { return !strings.HasPrefix(d.File, dir) }
		return slices.DeleteFunc(slices.Clone(outcome.Diagnostics), isElsewhere)
	}
	right, low := "solutions/"+a.name+"/true", "solutions/"+a.name+"/low"
	if faults := faultsIn(right); len(faults) > 0 {
		t.Errorf("%s: the true claim is refused: %v\n%s", a.name, faults, faults[0].Detail)
	}
	faults := faultsIn(low)
	claimAt := diag.Pos{File: low + "/solve.go", Line: 1}
	isCaught := len(faults) == 1 && faults[0].Code == "claim-outgrown" && faults[0].Pos == claimAt
	if a.tooLow != "-" && !isCaught {
		t.Errorf("%s: the claim %s is not caught at its line: %v", a.name, a.tooLow, faults)
	}
	i := slices.IndexFunc(outcome.Solutions, func(s solutionJSON) bool { return string(s.Path) == right })
	if measured := outcome.Solutions[i].Growth; measured == nil || !slices.Contains(a.closest, measured.Closest) {
		t.Errorf("%s: measured %+v, want the closest class among %q", a.name, measured, a.closest)
	} else {
		t.Logf("%s: %+v", a.name, *measured)
	}
}
