package scaffold

import (
	"fmt"
	"strings"

	source "example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// A Sample is a case to save. One without an Output gets no answer file.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// AddSample saves a case in a problem's samples/, under the first free number.
func AddSample(root *source.File, p *problem.Problem, sample Sample) ([]Change, error) {
	w := &writer{root: root.Disk()}
	w.addSamples(p.Dir.Find("samples"), p.Path+"/samples", []Sample{sample})
	return w.changes, w.err
}

// AddTest saves a case in a problem's tests/, under a name that is made longer if it is taken.
func AddTest(root *source.File, p *problem.Problem, name string, sample Sample) ([]Change, error) {
	w := &writer{root: root.Disk()}
	w.addCase(p.Dir.Find(problem.TestsFolder), p.Path+"/"+problem.TestsFolder, sample, true, func(n int) string {
		return strings.TrimSuffix(fmt.Sprintf("%s-%d", name, n), "-1")
	})
	return w.changes, w.err
}

func (w *writer) addSamples(dir *source.File, path string, samples []Sample) {
	used := 0 // dir does not know of the files that are made here
	for _, sample := range samples {
		used += w.addCase(dir, path, sample, false, func(n int) string { return fmt.Sprint(used + n) })
	}
}

// addCase saves a case in the folder at path, which dir lists, unless it is there
// already. It takes the first name(n) that is free or is a pair of empty files, and returns n.
func (w *writer) addCase(dir *source.File, path string, sample Sample, answered bool, name func(n int) string) int {
	clean := func(text string) string { return problem.EndLine(strings.ReplaceAll(text, "\r\n", "\n")) }
	holds := func(f *source.File, want string) bool {
		if f == nil {
			return strings.TrimSpace(want) == ""
		}
		text, err := f.Text()
		return err == nil && strings.TrimSpace(text) == strings.TrimSpace(clean(want))
	}
	files, _ := dir.Files()
	for _, f := range files {
		if stem, ok := strings.CutSuffix(f.Name, ".in"); ok && holds(f, sample.Input) && holds(dir.Find(stem+".out"), sample.Output) {
			w.changes = append(w.changes, Change{"kept", f.Path})
			return 0
		}
	}
	n := 1
	for !holds(dir.Find(name(n)+".in"), "") || !holds(dir.Find(name(n)+".out"), "") || dir.Find(name(n)+".ans") != nil ||
		sample.Output == "" && dir.Find(name(n)+".out") != nil { // an empty answer would be compared
		n++
	}
	put := func(file, text string) {
		if f := dir.Find(file); f != nil {
			w.rewrite(f, func(string) string { return clean(text) })
		} else {
			w.create(path+"/"+file, clean(text))
		}
	}
	if put(name(n)+".in", sample.Input); answered || sample.Output != "" {
		put(name(n)+".out", sample.Output)
	}
	return n
}
