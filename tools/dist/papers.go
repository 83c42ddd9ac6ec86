package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// papersFor returns what goes into an archive beside the binary: the manual, and the licences of all that is linked in.
func papersFor(checkout string, p platform) (papers []member, err error) {
	for _, pattern := range []string{"README*.md", "CHANGELOG.md", "docs/*.*", "docs/*/*.*"} {
		names, _ := fs.Glob(os.DirFS(checkout), pattern) // the patterns are valid
		for _, name := range names {
			data, err := os.ReadFile(filepath.Join(checkout, name))
			if err != nil {
				return nil, err
			}
			papers = append(papers, member{name, data, 0o644})
		}
	}
	libraries, err := librariesFor(checkout, p)
	if err != nil {
		return nil, err
	}
	notices := []byte("pulgo is built with these libraries. Each is under the licence that follows its name.\n")
	for _, l := range libraries {
		text, err := licenceIn(l.dir)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.name, err)
		}
		notices = fmt.Appendf(notices, "\n======== %s ========\n\n%s", l.name, text)
	}
	return append(papers, member{"THIRD-PARTY-NOTICES.txt", notices, 0o644}), nil
}

type library struct{ name, dir string }

// librariesFor returns Go's own library, and each module that the binary for a platform holds.
func librariesFor(checkout string, p platform) ([]library, error) {
	goRoot, err := p.goTool(checkout, "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listed, err := p.goTool(checkout, "list", "-deps", "-f", format, "./cmd/pulgo").Output()
	if err != nil {
		return nil, err
	}
	libraries := []library{{"The Go standard library", strings.TrimSpace(string(goRoot))}}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		if name, dir, isModule := strings.Cut(strings.TrimSpace(line), "\t"); isModule {
			libraries = append(libraries, library{name, dir})
		}
	}
	return libraries, nil
}

var licenceName = regexp.MustCompile(`(?i)^(?:licen[cs]e|copying|notice|patents)(?:[-.]\w+)?$`)

// licenceIn joins the licence files at the top of a folder.
func licenceIn(dir string) (text []byte, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "%s\n", data)
	}
	if text == nil {
		return nil, fmt.Errorf("%s has no licence file, so it can't be handed on", dir)
	}
	return text, nil
}
