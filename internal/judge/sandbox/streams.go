package sandbox

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"time"
)

// streams are a command's standard streams.
//
// Its output goes through pipes, and the warden writes the files. Programs don't
// look whether printing worked, so on a full disk one that wrote the file
// itself would end well, with half its output.
type streams struct {
	commandsEnds []*os.File
	outputs      []*output
}

// An output is one stream, on its way to its file.
type output struct {
	pipe      *os.File
	isStoring atomic.Bool
	size      atomic.Int64
	done      chan error
}

func openStreams(c *Command, cmd *exec.Cmd) (*streams, error) {
	stdin, err := os.Open(cmp.Or(c.Stdin, os.DevNull))
	if err != nil {
		return nil, err
	}
	s := &streams{commandsEnds: []*os.File{stdin}}
	for _, name := range []string{c.Stdout, c.Stderr} {
		if err := s.addOutput(name, c.Output); err != nil {
			s.release()
			return nil, errors.Join(err, s.wait())
		}
	}
	cmd.Stdin = s.commandsEnds[0]
	cmd.Stdout = s.commandsEnds[1]
	cmd.Stderr = s.commandsEnds[2]
	return s, nil
}

func (s *streams) addOutput(name string, limit int64) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	reader, writer, err := newPipe()
	if err != nil {
		return errors.Join(err, file.Close())
	}
	out := &output{pipe: reader, done: make(chan error, 1)}
	s.commandsEnds = append(s.commandsEnds, writer)
	s.outputs = append(s.outputs, out)
	go func() {
		err := out.store(file, limit)
		_ = reader.Close() // it was only read
		out.done <- errors.Join(err, file.Close())
	}()
	return nil
}

// store copies the pipe to a file until the pipe ends. Past the limit it only counts.
func (out *output) store(file io.Writer, limit int64) error {
	defer out.isStoring.Store(false)
	buffer := make([]byte, 64<<10)
	for reads := 0; ; reads++ {
		out.isStoring.Store(false)
		n, err := out.pipe.Read(buffer)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		out.isStoring.Store(true)
		size := out.size.Add(int64(n))
		if limit == 0 || size <= limit {
			if _, err := file.Write(buffer[:n]); err != nil {
				return err
			}
		}
		// Waking the warden for each line would count against the program's time, so let lines gather.
		printsLineByLine := reads > 100 && n < 2<<10
		if printsLineByLine {
			time.Sleep(time.Millisecond)
		}
	}
}

// release closes the warden's copies of the command's ends, once the command has its own.
func (s *streams) release() {
	for _, end := range s.commandsEnds {
		_ = end.Close() // the warden wrote nothing to them
	}
}

// lagBehind reports whether some output is not stored yet, so that the command may be waiting for the warden.
func (s *streams) lagBehind() bool {
	return slices.ContainsFunc(s.outputs, func(out *output) bool { return holdsUnread(out.pipe) || out.isStoring.Load() })
}

// largest returns how many bytes the fuller stream has carried.
func (s *streams) largest() (size int64) {
	for _, out := range s.outputs {
		size = max(size, out.size.Load())
	}
	return size
}

// wait waits until the output of a command that has ended is stored.
func (s *streams) wait() error {
	timeout := time.After(30 * time.Second)
	var errs []error
	for _, out := range s.outputs {
		select {
		case err := <-out.done:
			errs = append(errs, err)
		case <-timeout: // on macOS, a child can escape with the pipe
			return errors.New("a process that the program started still holds its output open")
		}
	}
	return cmp.Or(errs...) // on a full disk, both streams fail alike
}
