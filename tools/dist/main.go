// Dist builds pulgo's release archives, and their checksums, in dist/.
//
// Its one argument is the version; by default, what `git describe` says.
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

func main() {
	if err := release(".", "dist", chooseVersion(), platforms); err != nil {
		log.Fatal(err)
	}
}

func chooseVersion() string {
	if len(os.Args) > 1 {
		return os.Args[1]
	}
	out, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "dev"
	}
	return strings.TrimSpace(string(out))
}

// A platform is a GOOS and a GOARCH.
type platform struct{ system, arch string }

// goTool returns a call of the go tool in the folder checkout, for this platform.
func (p platform) goTool(checkout string, args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Dir = checkout
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.arch)
	cmd.Stderr = os.Stderr
	return cmd
}

var platforms = []platform{
	{"linux", "amd64"},
	{"linux", "arm64"},
	{"darwin", "amd64"},
	{"darwin", "arm64"},
	{"windows", "amd64"},
	{"windows", "arm64"},
}

var plainVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

// release builds the module in the folder checkout, and replaces the folder dir with its archives.
func release(checkout, dir, version string, platforms []platform) error {
	if !plainVersion.MatchString(version) {
		return fmt.Errorf("the version %q can't be part of a file's name; give one such as `make dist VERSION=v1.0.0`", version)
	}
	dir, err := filepath.Abs(dir) // the go tool runs in another folder
	if err != nil {
		return err
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var checksums []byte
	for _, p := range platforms {
		binary, err := compile(checkout, filepath.Join(dir, "binary"), version, p)
		if err != nil {
			return err
		}
		papers, err := papersFor(checkout, p)
		if err != nil {
			return err
		}
		archive, ext, err := pack(binary, papers, p)
		if err != nil {
			return err
		}
		name := fmt.Sprintf("pulgo_%s_%s_%s%s", version, p.system, p.arch, ext)
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o666); err != nil {
			return err
		}
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(name)
	}
	return os.WriteFile(filepath.Join(dir, "checksums.txt"), checksums, 0o666)
}

// compile returns pulgo's binary for a platform. It builds it as the file temp, which it then removes.
func compile(checkout, temp, version string, p platform) ([]byte, error) {
	build := p.goTool(checkout, "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", temp, "./cmd/pulgo")
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("building for %s/%s: %w", p.system, p.arch, err)
	}
	binary, err := os.ReadFile(temp)
	if err != nil {
		return nil, err
	}
	if err := os.Remove(temp); err != nil {
		return nil, err
	}
	return binary, nil
}
