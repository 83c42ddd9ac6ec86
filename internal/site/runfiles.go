package site

import (
	"fmt"
	"hash/crc32"
	"strings"

	"example.com/pulgo.git/internal/judge"
	"example.com/pulgo.git/internal/problem"
)

// The kinds of file that a run may have beside its solution's page.
const (
	inputFile  = "in.txt"
	outputFile = "out.txt"
	answerFile = "ans.txt"
	traceFile  = "trace.json"
)

func runFile(r *judge.Result, run int, kind string) string {
	return fmt.Sprintf("%s.%d.%s", r.Solution.Main.Path, run+1, kind)
}

func wasmFile(r *judge.Result) string { return r.Solution.Main.Path + ".wasm" }

// versioned keeps a browser from pairing a new page with the old data at an address.
func versioned(address string, data []byte) string {
	return fmt.Sprintf("%s?v=%08x", address, crc32.ChecksumIEEE(data))
}

// addRunFiles adds what an embed's runs need besides the page: long texts, traces, WebAssembly.
func (s *site) addRunFiles(e *entry, t *problem.Target, r *judge.Result) {
	add := func(name string, content func() ([]byte, error)) {
		c := claim{name, r.Solution.Main.At(1), e.Draft}
		if s.claims[strings.ToLower(name)].at != c.at { // another embed may have added it
			s.add(c, content)
		}
	}
	if t.Run && r.Wasm != nil {
		add(wasmFile(r), constant(r.Wasm))
	}
	for _, i := range s.shownRuns(e, t, r) {
		run := &r.Runs[i]
		for kind, text := range textsOf(r, run) {
			if _, cut := shorten(text); cut {
				add(runFile(r, i, kind), func() ([]byte, error) { return []byte(text), nil })
			}
		}
		if trace := r.Traces[run.Case]; t.Trace && trace != nil {
			add(runFile(r, i, traceFile), func() ([]byte, error) { return traceJSON(r.Solution, trace, len(trace.Frames)), nil })
		}
	}
}

// textsOf returns what a page shows of a run, by the kind of file that holds all of it.
func textsOf(r *judge.Result, run *judge.Run) map[string]string {
	texts := map[string]string{inputFile: run.Case.Input}
	if !run.Killed && !run.Case.Blank() {
		texts[outputFile] = string(run.Output)
	}
	if run.Verdict == problem.WA || run.Verdict == problem.PE {
		texts[answerFile] = run.Case.Answer
	}
	for kind, text := range texts {
		if r.Solution.Function != nil && kind != inputFile { // a value, not lines
			texts[kind] = strings.TrimSpace(text)
		}
	}
	return texts
}

// shorten returns as much of a text as a page shows, and whether there is more.
func shorten(text string) (head string, cut bool) {
	const mostLines, mostCharacters = 40, 4000
	lines, characters := 0, 0
	for i, r := range text {
		if lines == mostLines || characters == mostCharacters {
			return strings.ToValidUTF8(text[:i], "\uFFFD"), true
		}
		if characters++; r == '\n' {
			lines++
		}
	}
	return text, false
}
