// Package loopback serves HTTP to this machine only.
package loopback

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Listen opens a port on 127.0.0.1; 0 is any free one.
func Listen(port int) (net.Listener, error) {
	l, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("port %d is taken or not allowed (%w); stop what uses it, or choose another with --port", port, op.Err)
	}
	return l, err
}

// Serve answers requests until ctx ends. It refuses those for another host's
// name, which is how a web page reaches a local server by DNS rebinding.
func Serve(ctx context.Context, l net.Listener, h http.Handler) error {
	server := &http.Server{ReadHeaderTimeout: 10 * time.Second, BaseContext: func(net.Listener) context.Context { return ctx }}
	server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, err := net.SplitHostPort(r.Host)
		if err != nil {
			host = r.Host
		}
		if !slices.Contains([]string{"localhost", "127.0.0.1", "::1"}, strings.ToLower(host)) {
			http.Error(w, "pulgo answers only at localhost", http.StatusForbidden)
			return
		}
		h.ServeHTTP(w, r)
	})
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(l) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = server.Shutdown(grace) // lets a request finish its files; a browser's idle connection would hold it up
	return server.Close()
}
