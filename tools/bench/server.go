//go:build unix

package main

import (
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// A server is a running preview, pulgo's or Hugo's.
type server struct {
	cmd     *exec.Cmd
	address string
}

func startServer(blog string, args ...string) *server {
	port := freePort()
	cmd := command(blog, args...)
	cmd.Args = append(cmd.Args, "--port", port)
	check(cmd.Start())
	return &server{cmd: cmd, address: "http://127.0.0.1:" + port}
}

func freePort() string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(err)
	check(listener.Close())
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func (s *server) stop() {
	check(s.cmd.Process.Signal(os.Interrupt))
	_ = s.cmd.Wait() // how it ends is not measured
}

// page returns a post's page, or "" if the server does not answer yet.
func (s *server) page(post int) string {
	response, err := http.Get(fmt.Sprintf("%s/posts/p%d/", s.address, post))
	if err != nil {
		return ""
	}
	page, _ := io.ReadAll(response.Body) // if it is cut short, await asks again
	check(response.Body.Close())
	return string(page)
}

// await asks for a post's page until it holds a text.
func (s *server) await(post int, text string) {
	deadline := time.Now().Add(2 * time.Minute)
	for !strings.Contains(s.page(post), text) {
		if time.Now().After(deadline) {
			log.Panicf("%v never showed %s", s.cmd.Args, text)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// saving is the work from saving a file until a post's page shows the change.
// edit returns the file's new text, which must put the stamp on the page.
func (s *server) saving(post int, file string, edit func(stamp string) string) work {
	s.await(post, "</h1>")
	pause := 700 * time.Millisecond
	return func() cost {
		// Hugo looks for changes at fixed intervals. With a different pause each
		// time, some saves come early in an interval and some late.
		pause += 110 * time.Millisecond
		time.Sleep(pause)
		stamp := fmt.Sprint("saved", time.Now().UnixNano())
		text := edit(stamp)
		start := time.Now()
		write(file, text)
		s.await(post, stamp)
		return cost{seconds: time.Since(start).Seconds()}
	}
}
