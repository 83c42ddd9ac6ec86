package scaffold

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/problem"
)

// A Sample is a case to save. One without an Output gets no answer file.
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

// A half is the input or the answer of a case that is being saved.
type half struct {
	replacement
	Change
}

// undo takes back a half that has been committed. The file was empty before, or not there.
func (h half) undo() {
	if h.Verb == Updated {
		_ = os.Truncate(h.disk, 0) // the error that is reported is the first one
	} else {
		_ = os.Remove(h.disk)
	}
}

// saveCase saves both halves of a case, or neither: an input alone would be run and never compared.
func (w *writer) saveCase(folder caseFolder, name string, sample Sample, hasAnswer bool) {
	if w.err != nil {
		return
	}
	var staged []half
	stage := func(file, text string) error {
		h := half{replacement{w.disk(folder.path.Join(file))}, Change{Created, folder.path.Join(file)}}
		if empty := folder.find(file); empty != nil {
			h.disk = empty.Disk()
			h.Verb = Updated
		}
		staged = append(staged, h)
		return h.stage(cleaned(text))
	}
	w.err = stage(name+".in", sample.Input)
	if w.err == nil && hasAnswer {
		w.err = stage(name+".out", sample.Output)
	}
	committed := 0
	for w.err == nil && committed < len(staged) {
		w.err = staged[committed].commit()
		if w.err == nil {
			committed++
		}
	}
	for i, h := range staged {
		switch {
		case w.err == nil:
			w.changes = append(w.changes, h.Change)
		case i < committed:
			h.undo()
		default:
			h.abandon()
		}
	}
}
