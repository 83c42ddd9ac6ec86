//go:build unix

// Bench generates blogs, measures pulgo on them against Hugo and the go tool,
// and prints the table of docs/performance.md. Run it from the checkout's root.
//
// Usage:
//
//	go run ./tools/bench [-run REGEXP] [-pulgo BINARY]
//
// The table's rows come in groups, which -help lists. With -run, only the groups
// whose names match are measured. With -pulgo, that binary is measured, instead
// of one built from the checkout.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A group is some rows of the table that are measured together.
type group struct {
	name      string
	measure   func(*bench)
	needsHugo bool
}

var groups = []group{
	{name: "build", measure: (*bench).build, needsHugo: true},
	{name: "history", measure: (*bench).history},
	{name: "cpp-fences", measure: (*bench).cppFences, needsHugo: true},
	{name: "judge", measure: (*bench).judge},
	{name: "new-cpp", measure: (*bench).newCpp},
	{name: "new-java", measure: (*bench).newJava},
	{name: "repository", measure: (*bench).repository},
	{name: "serve", measure: (*bench).serve, needsHugo: true},
	{name: "many-posts", measure: (*bench).manyPosts},
	{name: "large-case", measure: (*bench).largeCase},
	{name: "broken-images", measure: (*bench).brokenImages},
	{name: "many-programs", measure: (*bench).manyPrograms},
	{name: "first-make", measure: (*bench).firstMake},
}

func main() {
	pattern := flag.String("run", "", "measure only the groups that match this `regexp`: "+groupNames())
	binary := flag.String("pulgo", "", "measure this `binary`, instead of building one")
	flag.Parse()
	chosen, err := chooseGroups(*pattern)
	if err != nil {
		log.Fatal(err)
	}

	dir, err := os.MkdirTemp("", "pulgo-bench-")
	check(err)
	defer os.RemoveAll(dir) //nolint:errcheck // it is temporary anyway
	b := &bench{dir: dir}
	if *binary == "" {
		b.pulgo = dir + "/pulgo"
		run(".", "go", "build", "-trimpath", "-o", b.pulgo, "./cmd/pulgo")
	} else {
		b.pulgo, err = filepath.Abs(*binary) // it is run in other folders
		check(err)
	}

	printHeader(chosen)
	for _, g := range chosen {
		g.measure(b)
	}
}

func groupNames() string {
	var names []string
	for _, g := range groups {
		names = append(names, g.name)
	}
	return strings.Join(names, ", ")
}

// chooseGroups returns the groups whose names match a regular expression.
func chooseGroups(pattern string) ([]group, error) {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return nil, fmt.Errorf("-run: %w", err)
	}
	var chosen []group
	for _, g := range groups {
		if wanted.MatchString(g.name) {
			chosen = append(chosen, g)
		}
	}
	if len(chosen) == 0 {
		return nil, fmt.Errorf("-run: %q matches no group; the groups are %s", pattern, groupNames())
	}
	return chosen, nil
}

// printHeader prints the versions and the machine, and starts the table.
func printHeader(chosen []group) {
	if slices.ContainsFunc(chosen, func(g group) bool { return g.needsHugo }) {
		version, _ := run(".", "hugo", "version")
		words := strings.Fields(version)
		fmt.Printf("%s %s, ", words[0], words[1])
	}
	fmt.Printf("%s, %s/%s, %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Work | pulgo | Against | Ratio | Target | |")
	fmt.Println("|---|--:|--:|--:|--:|---|")
}

// printRow prints pulgo's figure beside the one that it is held against. target is the most that their ratio may be.
func printRow(title, unit string, ours, against, target float64) {
	ratio := ours / against
	result := "met"
	if ratio > target {
		result = "**missed**"
	}
	fmt.Printf("| %s | %.4g %s | %.4g %s | %.2f | %g | %s |\n", title, ours, unit, against, unit, ratio, target, result)
}
