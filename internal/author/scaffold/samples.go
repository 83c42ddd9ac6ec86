package scaffold

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// A Sample is a case to save. In samples/, an empty Output gets no answer file.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// A caseFolder is where cases are saved.
type caseFolder struct {
	path files.Path
	dir  *files.File // as it was before; nil if it is new
}

func caseFolderOf(root *files.File, problem files.Path, name string) caseFolder {
	path := problem.Join(name)
	return caseFolder{path, root.Find(path)}
}

// AddSample saves a case in a problem's samples/, under the first free number.
func AddSample(root *files.File, p *problem.Problem, sample Sample) ([]Change, error) {
	w := &writer{root: root.Disk()}
	w.addSamples(caseFolderOf(root, p.Path, problem.SamplesFolder), []Sample{sample})
	return w.changes, w.err
}

// AddTest saves a case and its answer in a problem's tests/, under a name that is made longer if it is taken.
func AddTest(root *files.File, p *problem.Problem, name string, sample Sample) ([]Change, error) {
	w := &writer{root: root.Disk()}
	folder := caseFolderOf(root, p.Path, problem.TestsFolder)
	if w.keepsCase(folder, sample) {
		return w.changes, nil
	}
	free := name
	for n := 2; !folder.isFree(free, true); n++ {
		free = fmt.Sprintf("%s-%d", name, n)
	}
	w.saveCase(folder, free, sample, true)
	return w.changes, w.err
}

func (w *writer) addSamples(folder caseFolder, samples []Sample) {
	number := 0
	for _, sample := range samples {
		if w.keepsCase(folder, sample) {
			continue
		}
		hasAnswer := sample.Output != ""
		number++
		for !folder.isFree(strconv.Itoa(number), hasAnswer) {
			number++
		}
		w.saveCase(folder, strconv.Itoa(number), sample, hasAnswer)
	}
}

func (folder caseFolder) find(name string) *files.File { return folder.dir.Find(files.Path(name)) }

// keepsCase reports whether the folder has a case already, and notes that it is kept.
func (w *writer) keepsCase(folder caseFolder, sample Sample) bool {
	inside, _ := folder.dir.Files() // saving reports a folder that can't be used
	for _, f := range inside {
		stem, isInput := strings.CutSuffix(f.Name, ".in")
		if isInput && holds(f, sample.Input) && holds(folder.find(stem+".out"), sample.Output) {
			w.changes = append(w.changes, Change{Kept, f.Path})
			return true
		}
	}
	return false
}

// isFree reports whether a name is unused, or is a pair of empty files that a case can fill.
func (folder caseFolder) isFree(name string, hasAnswer bool) bool {
	answer := folder.find(name + ".out")
	if answer != nil && !hasAnswer {
		return false // the empty answer would be compared
	}
	return holds(folder.find(name+".in"), "") && holds(answer, "") && folder.find(name+".ans") == nil
}

func cleaned(text string) string { return files.EndLine(strings.ReplaceAll(text, "\r\n", "\n")) }

// holds reports whether a file has a text, but for white space at its ends. A missing file holds "".
func holds(f *files.File, wanted string) bool {
	wanted = strings.TrimSpace(cleaned(wanted))
	if f == nil {
		return wanted == ""
	}
	text, err := f.Text()
	return err == nil && strings.TrimSpace(text) == wanted
}

// saveCase saves both halves of a case, or neither: an input alone would be run and never compared.
func (w *writer) saveCase(folder caseFolder, name string, sample Sample, hasAnswer bool) {
	if w.err != nil {
		return
	}
	before := w.changes
	undo := w.saveHalf(folder, name+".in", sample.Input)
	if w.err != nil || !hasAnswer {
		return
	}
	w.saveHalf(folder, name+".out", sample.Output)
	if w.err != nil {
		_ = undo() // the first error says more
		w.changes = before
	}
}

// saveHalf creates a file or fills an empty one, and returns how to undo that.
func (w *writer) saveHalf(folder caseFolder, name, text string) (undo func() error) {
	path := folder.path.Join(name)
	if empty := folder.find(name); empty != nil {
		w.note(Updated, path, files.Replace(empty.Disk(), cleaned(text)))
		return func() error { return os.Truncate(empty.Disk(), 0) }
	}
	w.note(Created, path, files.Create(w.disk(path), strings.NewReader(cleaned(text))))
	return func() error { return os.Remove(w.disk(path)) }
}
