//go:build all

package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/rogpeppe/go-internal/txtar"
)

const (
	subPath     = "/blog/" // of every site here
	nodeModules = "../../.ci/node_modules"
)

var (
	scratch  string          // a temporary folder that outlives each test
	pulgo    string          // the binary
	chromium context.Context // the browser that all tabs share
)

func TestMain(m *testing.M) {
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) (err error) {
	scratch, err = os.MkdirTemp("", "pulgo-browser-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)       //nolint:errcheck // it is temporary
	_ = os.Setenv("PULGO_LANG", "en") // the name is valid
	pulgo, err = compile("../../cmd/pulgo", filepath.Join(scratch, "pulgo.exe"))
	if err != nil {
		return err
	}
	path, err := findChromium()
	if err != nil {
		return err
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium's sandbox refuses root
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"),
	)...)
	defer stop()
	chromium, stop = chromedp.NewContext(ctx)
	defer stop()
	if err := chromedp.Do(chromium); err != nil {
		return fmt.Errorf("starting %s: %w", path, err)
	}
	m.Run()
	return nil
}

func findChromium() (string, error) {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("these tests need Chromium: put it on PATH, or set CHROMIUM to its path")
}

func compile(source, binary string) (string, error) {
	if out, err := exec.Command("go", "build", "-trimpath", "-o", binary, source).CombinedOutput(); err != nil {
		return "", fmt.Errorf("compiling %s: %w\n%s", source, err, out)
	}
	return binary, nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A blog is the path of a blog's folder.
type blog string

func (b blog) path(name string) string { return filepath.Join(string(b), name) }

func (b blog) write(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(b.path(name)), 0o755))
	must(t, os.WriteFile(b.path(name), []byte(text), 0o644))
}

func (b blog) read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(b.path(name))
	must(t, err)
	return string(data)
}

// asset returns the path in the site of the script of that name.
func (b blog) asset(t *testing.T, name string) string {
	t.Helper()
	found, _ := filepath.Glob(b.path("public/assets/" + name + ".*.js")) // the pattern is valid
	if len(found) != 1 {
		t.Fatalf("the scripts named %s are %q", name, found)
	}
	return "assets/" + filepath.Base(found[0])
}

// unpack writes the files of an archive in testdata/.
func (b blog) unpack(t *testing.T, name string) {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	must(t, err)
	for _, f := range archive.Files {
		b.write(t, f.Name, string(f.Data))
	}
}

func (b blog) build(t *testing.T) {
	t.Helper()
	build := exec.Command(pulgo, "-C", string(b), "build", "--base-url", "https://example.com"+subPath)
	build.Env = append(build.Environ(), "PULGO_NOW=2100-01-01T00:00:00Z")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("pulgo build: %v\n%s", err, out)
	}
}

// longInput is more than a page shows of a case.
var longInput = "sum\n" + strings.Repeat("7\n", 100)

// A builtOnce is a blog that several tests read, and none changes.
type builtOnce struct {
	once sync.Once
	blog blog
}

// get returns the blog. The first call has write fill a folder of that name, and builds it.
func (o *builtOnce) get(t *testing.T, name string, write func(blog)) blog {
	t.Helper()
	o.once.Do(func() {
		b := blog(filepath.Join(scratch, name))
		write(b)
		b.build(t)
		o.blog = b
	})
	if o.blog == "" {
		t.Fatalf("%s did not build; the first test to fail says why", name)
	}
	return o.blog
}

var shared builtOnce

// sharedBlog returns testdata/blog.txtar, built once. Tests only read it.
func sharedBlog(t *testing.T) blog {
	t.Helper()
	return shared.get(t, "blog", func(b blog) {
		b.unpack(t, "blog.txtar")
		b.write(t, "solutions/lab/obey/tests/long.in", longInput)
		b.write(t, "solutions/lab/obey/tests/long.out", "700\n")
		must(t, os.CopyFS(b.path("static/katex"), os.DirFS(nodeModules+"/katex/dist")))
	})
}
