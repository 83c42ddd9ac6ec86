// Command redraw draws a run that took place in the reader's browser, for which it is compiled to WebAssembly.
//
// Its standard input is a line of JSON, with the solution's markers and the reader's input,
// and then all that the traced run printed. It prints the frames as JSON.
package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
	"strings"

	"example.com/pulgo.git/internal/trace"
	"example.com/pulgo.git/internal/trace/draw"
	"example.com/pulgo.git/internal/trace/value"
)

func main() {
	stdin, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	header, printed, _ := strings.Cut(string(stdin), "\n")
	var run struct {
		Markers []trace.Marker
		Input   string
	}
	if err := json.Unmarshal([]byte(header), &run); err != nil {
		log.Fatal(err)
	}
	recording, ok := value.Read(printed, trace.Variables(run.Markers))
	if !ok {
		log.Fatal("the recording is damaged")
	}
	drawn, misfits := draw.Trace(run.Markers, run.Input, recording)
	if misfits != nil {
		drawn = draw.Plain(run.Markers, recording)
	}
	if drawn == nil {
		log.Fatal("the recording can't be drawn")
	}
	result := map[string]any{"frames": drawn.Frames, "layouts": drawn.Layouts, "cut": drawn.Cut, "isPlain": misfits != nil}
	if err := json.NewEncoder(os.Stdout).Encode(result); err != nil {
		log.Fatal(err)
	}
}
