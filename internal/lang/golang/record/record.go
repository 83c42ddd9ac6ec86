//go:build go1.21

// Package record is compiled into the traced copy of a Go solution, where it writes down
// each frame in the format of package wire. It calls no method of the author's.
//
// The build lines make its files Go 1.21, whatever the author's go.mod says.
package record

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"reflect"
	"sync"
	"syscall"

	"example.com/pulgo.git/internal/trace/wire"
)

// A Recorder writes frames until a limit is reached.
type Recorder struct {
	calls

	mu      sync.Mutex // guards the fields below
	types   types
	nodes   map[node]int // their numbers, which hold for the whole run
	out     io.Writer
	buffers []*bufio.Writer // through which the program prints
	frames  int
	bytes   int
	full    bool // a limit was reached
}

const stdoutName = "/dev/stdout" // on every system

// New starts the recording. With runes, an int32 is a character, which reflection can't tell.
func New(runes bool) *Recorder {
	// Not os.Stdout, which the caller of a function points elsewhere.
	return NewOn(os.NewFile(uintptr(syscall.Stdout), stdoutName), runes)
}

// NewOn is [New] for frames that go elsewhere than to standard output.
func NewOn(out io.Writer, runes bool) *Recorder {
	return &Recorder{types: types{runes: runes, numbers: map[reflect.Type]int{}}, nodes: map[node]int{}, out: out}
}

// On reports whether frames are still wanted. Once they are not, a marker costs next to nothing.
func (r *Recorder) On() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return !r.full
}

// Watch notes a buffer that the program has made, if that is for standard output, and returns it.
func (r *Recorder) Watch(buffer *bufio.Writer) *bufio.Writer {
	const mostBuffers = 64 // a program may make one for each line
	r.mu.Lock()
	defer r.mu.Unlock()
	target := reflect.ValueOf(buffer).Elem().FieldByName("wr").Elem()
	isRedirected := os.Stdout.Name() != stdoutName
	isForOutput := target.Equal(reflect.ValueOf(os.Stdout)) && !isRedirected
	if isForOutput && len(r.buffers) < mostBuffers {
		r.buffers = append(r.buffers, buffer)
	}
	return buffer
}

func (r *Recorder) unsent() (text []byte) {
	for _, buffer := range r.buffers {
		held := reflect.ValueOf(buffer).Elem().FieldByName("buf").Bytes()[:buffer.Buffered()]
		text = append(text, held[max(0, len(held)-wire.MaxUnsent):]...)
	}
	return text
}

// Frame records the values of a marker that is within so many of its function's loops.
// It writes at once, so os.Exit loses nothing.
func (r *Recorder) Frame(marker, loops int, values ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.full {
		return
	}
	knownTypes := len(r.types.all)
	frame := wire.Record{Marker: marker, Values: r.dumpAll(values, maxParts), Unsent: r.unsent(), Stack: r.stack(loops)}
	frame.Types = r.types.all[knownTypes:]

	line, _ := json.Marshal(frame) // it holds only strings, integers and booleans
	r.frames++
	r.bytes += len(line)
	if r.frames > wire.MaxRecords || r.bytes > wire.MaxBytes {
		r.full = true
		line = []byte("null")
	}
	if _, err := io.WriteString(r.out, wire.Prefix+string(line)+"\n"); err != nil {
		panic(err)
	}
}
