// Dist builds pulgo's release archives, and their checksums, in dist/.
//
// Its one argument is the version; by default, what `git describe` says.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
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

var platforms = []platform{
	{"linux", "amd64"},
	{"linux", "arm64"},
	{"darwin", "amd64"},
	{"darwin", "arm64"},
	{"windows", "amd64"},
	{"windows", "arm64"},
}

// modTime is the time of each archived file: fixed, so that a release can be made
// again byte for byte, and late enough that neither tar nor zip complains of it.
var modTime = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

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
		archive, ext, err := pack(binary, p)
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
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", temp, "./cmd/pulgo")
	build.Dir = checkout
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.arch)
	build.Stderr = os.Stderr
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

// pack puts a binary into the kind of archive that is usual on its platform.
func pack(binary []byte, p platform) (archive []byte, ext string, err error) {
	if p.system == "windows" {
		archive, err = zipFile(binary)
		return archive, ".zip", err
	}
	archive, err = tarball(binary)
	return archive, ".tar.gz", err
}

func tarball(binary []byte) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	header := &tar.Header{Name: "pulgo", Mode: 0o755, Size: int64(len(binary)), ModTime: modTime}
	if err := archive.WriteHeader(header); err != nil {
		return nil, err
	}
	if _, err := archive.Write(binary); err != nil {
		return nil, err
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	if err := compressed.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func zipFile(binary []byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	file, err := archive.CreateHeader(&zip.FileHeader{Name: "pulgo.exe", Method: zip.Deflate, Modified: modTime})
	if err != nil {
		return nil, err
	}
	if _, err := file.Write(binary); err != nil {
		return nil, err
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}
