// Package loopback serves HTTP to this machine only.
package loopback

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"

	"example.com/pulgo.git/internal/diag"
)

const (
	headerTimeout = 10 * time.Second
	// shutdownGrace is how long a request under way may take to finish. Without
	// a limit, a browser's idle connection would keep the server from stopping.
	shutdownGrace = time.Second
)

// Listen opens a port on 127.0.0.1; 0 is any free one.
func Listen(port int) (net.Listener, error) {
	l, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return nil, diag.Msgf("port %d is taken or not allowed (%w); stop what uses it, or choose another with --port",
			port, op.Err)
	}
	return l, err
}

// Serve answers requests until ctx ends. It refuses those for another host's
// name, which is how a web page reaches a local server by DNS rebinding.
func Serve(ctx context.Context, l net.Listener, h http.Handler) error {
	server := &http.Server{
		Handler:           localOnly(h),
		ReadHeaderTimeout: headerTimeout,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(l) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	_ = server.Shutdown(grace) // if the grace runs out, Close ends what is left
	return server.Close()
}

// localOnly passes on to h only the requests that name this machine as their host.
func localOnly(h http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !isLocal(r.Host) {
			http.Error(w, "pulgo answers only at localhost", http.StatusForbidden)
			return
		}
		h.ServeHTTP(w, r)
	})
}

// isLocal reports whether a Host header, with or without a port, names this machine.
func isLocal(header string) bool {
	host, _, err := net.SplitHostPort(header)
	if err != nil {
		host = header
	}
	switch strings.ToLower(host) {
	case "localhost", "127.0.0.1", "::1":
		return true
	}
	return false
}
