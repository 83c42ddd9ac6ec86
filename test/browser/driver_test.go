//go:build all && linux

package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// This file speaks WebDriver, in the two forms that the engines take.

// A command is one of WebDriver's.
type command struct {
	path       string // below a session's address, over HTTP
	marionette string
}

var (
	navigate       = command{"/url", "WebDriver:Navigate"}
	goBack         = command{"/back", "WebDriver:Back"}
	executeScript  = command{"/execute/sync", "WebDriver:ExecuteScript"}
	performActions = command{"/actions", "WebDriver:PerformActions"}
)

// A driver has a session with one browser.
type driver interface {
	send(c command, params args) (value any, err error)
}

// An httpDriver talks to chromedriver or WebKitWebDriver. It is the address of a session.
type httpDriver string

func dialHTTP(address string, capabilities args) (httpDriver, error) {
	sessions := "http://" + address + "/session"
	value, err := post(sessions, args{"capabilities": args{"alwaysMatch": capabilities}})
	if err != nil {
		return "", err
	}
	return httpDriver(fmt.Sprint(sessions, "/", value.(map[string]any)["sessionId"])), nil
}

func (d httpDriver) send(c command, params args) (any, error) { return post(string(d)+c.path, params) }

func post(address string, params args) (any, error) {
	body, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	client := http.Client{Timeout: patience}
	response, err := client.Post(address, "application/json", bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close() //nolint:errcheck // it is only read
	var answer struct{ Value any }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%.300s", fmt.Sprint(answer.Value))
	}
	return answer.Value, nil
}

// A marionette talks to Firefox itself, which spares a driver that Debian does not pack.
// Each message is its length, a colon, and JSON.
type marionette struct {
	conn     net.Conn
	incoming *bufio.Reader
}

func dialMarionette(address string) (*marionette, error) {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return nil, err
	}
	m := &marionette{conn, bufio.NewReader(conn)}
	var greeting any
	if err := m.receive(&greeting); err != nil {
		return nil, err
	}
	_, err = m.send(command{marionette: "WebDriver:NewSession"}, args{})
	return m, err
}

func (m *marionette) send(c command, params args) (any, error) {
	const isCommand, id = 0, 1 // one is under way at a time
	message, err := json.Marshal([]any{isCommand, id, c.marionette, params})
	if err != nil {
		return nil, err
	}
	if _, err := fmt.Fprintf(m.conn, "%d:%s", len(message), message); err != nil {
		return nil, err
	}
	var failure struct{ Error, Message string }
	var result struct{ Value any }
	if err := m.receive(&[]any{nil, nil, &failure, &result}); err != nil {
		return nil, err
	}
	if failure.Error != "" {
		return nil, fmt.Errorf("%s: %s", failure.Error, failure.Message)
	}
	return result.Value, nil
}

func (m *marionette) receive(into any) error {
	if err := m.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	var length int
	if _, err := fmt.Fscanf(m.incoming, "%d:", &length); err != nil {
		return err
	}
	message := make([]byte, length)
	if _, err := io.ReadFull(m.incoming, message); err != nil {
		return err
	}
	return json.Unmarshal(message, into)
}
