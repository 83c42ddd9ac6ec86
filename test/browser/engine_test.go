//go:build all && linux

package browser

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// This file starts a browser of each engine, which ends with its test. It is for Linux, where WebKit has a driver.

// A pageCache says whether a browser keeps whole pages for Back: its back/forward cache.
type pageCache bool

const (
	withPageCache    pageCache = true
	withoutPageCache pageCache = false
)

var engines = map[string]func(*testing.T, pageCache) driver{
	"Chromium": startChromium,
	"Firefox":  startFirefox,
	"WebKit":   startWebKit,
}

func startChromium(t *testing.T, cache pageCache) driver {
	t.Helper()
	binary, err := findChromium()
	must(t, err)
	flags := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--window-size=1280,900", "--user-data-dir=" + newHome(t),
		"--disable-background-networking", "--disable-component-update", "--proxy-server=" + deadEnd(t),
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
	}
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium's sandbox refuses root
	}
	if !cache {
		flags = append(flags, "--disable-features=BackForwardCache")
	}
	port := freePort(t)
	launch(t, "chromium-driver", exec.Command("chromedriver", "--port="+port))
	d, err := dialHTTP(listeningAt(t, port), args{"goog:chromeOptions": args{"binary": binary, "args": flags}})
	must(t, err)
	return d
}

func startFirefox(t *testing.T, cache pageCache) driver {
	t.Helper()
	port := freePort(t)
	proxyHost, proxyPort, err := net.SplitHostPort(deadEnd(t))
	must(t, err)
	// Under Marionette, Firefox itself switches off its updates and its telemetry. The rest gets no further than the proxy.
	prefs := []string{
		`"marionette.port", ` + port,
		`"network.proxy.type", 1`,
		`"network.proxy.http", "` + proxyHost + `"`,
		`"network.proxy.http_port", ` + proxyPort,
		`"network.proxy.ssl", "` + proxyHost + `"`,
		`"network.proxy.ssl_port", ` + proxyPort,
		`"network.proxy.allow_bypass", false`,
		`"network.proxy.failover_direct", false`,
		`"network.dns.disabled", true`,
		`"network.trr.mode", 5`,
		`"network.captive-portal-service.enabled", false`,
		`"network.connectivity-service.enabled", false`,
		`"datareporting.policy.dataSubmissionEnabled", false`,
		`"datareporting.healthreport.uploadEnabled", false`,
		`"extensions.update.enabled", false`,
		`"media.gmp-manager.updateEnabled", false`,
	}
	if !cache {
		prefs = append(prefs, `"browser.sessionhistory.max_total_viewers", 0`)
	}
	profile := newHome(t)
	userJS := "user_pref(" + strings.Join(prefs, ");\nuser_pref(") + ");\n"
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(userJS), 0o644))
	launch(t, "firefox-esr", exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile))
	m, err := dialMarionette(listeningAt(t, port))
	must(t, err)
	return m
}

func startWebKit(t *testing.T, cache pageCache) driver {
	t.Helper()
	port := freePort(t)
	cmd := exec.Command("WebKitWebDriver", "--port="+port)
	cmd.Env = []string{"DISPLAY=" + startDisplay(t), "GDK_BACKEND=x11", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1"}
	launch(t, "webkit2gtk-driver", cmd)
	flags := []string{"--automation", fmt.Sprint("--enable-page-cache=", cache)}
	d, err := dialHTTP(listeningAt(t, port), args{"webkitgtk:browserOptions": args{"args": flags}})
	must(t, err)
	return d
}

// startDisplay starts an X server, since WebKit can't do without a window, and returns its name.
func startDisplay(t *testing.T) string {
	t.Helper()
	cmd := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	out, err := cmd.StdoutPipe()
	must(t, err)
	launch(t, "xvfb", cmd)
	number, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return ":" + strings.TrimSpace(number)
}

// launch starts a program from a Debian package, with a home folder of its own. It and its children end with the test.
func launch(t *testing.T, debianPackage string, cmd *exec.Cmd) {
	t.Helper()
	home := newHome(t)
	cmd.Env = append(cmd.Env, "PATH="+os.Getenv("PATH"), "HOME="+home, "TMPDIR="+home, "LANG=C.UTF-8")
	// Pdeathsig is for a test that panics or runs out of time, and so cleans up nothing.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v; install Debian's %s, as .ci/run does", err, debianPackage)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // it may have ended by itself
		_ = cmd.Wait()
	})
}

// newHome returns a folder that outlives the test, since a browser's processes may still write there as they end.
func newHome(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp(scratch, "")
	must(t, err)
	return dir
}

// deadEnd returns the address of a proxy that refuses all. Browsers go past their proxy only to this machine.
func deadEnd(t *testing.T) string {
	proxy := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(proxy.Close)
	return proxy.Listener.Addr().String()
}

func freePort(t *testing.T) string {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, l.Close())
	return fmt.Sprint(l.Addr().(*net.TCPAddr).Port)
}

// listeningAt waits until a program has opened its port, and returns the address.
func listeningAt(t *testing.T, port string) string {
	t.Helper()
	address := "127.0.0.1:" + port
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if conn, err := net.Dial("tcp", address); err == nil {
			must(t, conn.Close())
			return address
		}
	}
	t.Fatalf("nothing listens at %s", address)
	return ""
}
