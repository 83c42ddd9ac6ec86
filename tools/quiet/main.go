// Quiet runs a command for the Makefile, and shows its output only if it fails.
// While a slow one runs, a line of dots shows that it has not hung.
//
// Usage:
//
//	go run ./tools/quiet LABEL COMMAND [ARGUMENT…]
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"time"
)

// goodNews matches the lines of `go test` that would bury a failure.
var goodNews = regexp.MustCompile(`(?m)^(?:ok  |\?   )\t.*\n`)

func main() {
	label, command := os.Args[1], os.Args[2:]
	var output bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout = &output
	cmd.Stderr = &output
	done := make(chan error)
	go func() { done <- cmd.Run() }()
	if err := await(label, done); err != nil {
		fmt.Fprintf(os.Stderr, "%s%s: %v\n", goodNews.ReplaceAll(output.Bytes(), nil), label, err)
		os.Exit(1)
	}
}

// await prints the label once the command has proved slow, and then a dot at each beat.
func await(label string, done <-chan error) error {
	const beat = 2 * time.Second
	select {
	case err := <-done:
		return err
	case <-time.After(beat):
	}
	fmt.Print(label, " ")
	defer fmt.Println()
	for {
		fmt.Print(".")
		select {
		case err := <-done:
			return err
		case <-time.After(beat):
		}
	}
}
