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
	"errors"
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
	version := "dev"
	if len(os.Args) > 1 {
		version = os.Args[1]
	} else if out, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output(); err == nil {
		version = strings.TrimSpace(string(out))
	}
	if err := release(".", "dist", version, platforms); err != nil {
		log.Fatal(err)
	}
}

type platform struct{ system, arch string }

var platforms = []platform{{"linux", "amd64"}, {"linux", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"}}

// packed is the time of each archived file: fixed, so that a release can be made
// again byte for byte, and late enough that neither tar nor zip complains of it.
var packed = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

var plainVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

// release builds the module in the folder checkout, and replaces the folder dir with its archives.
func release(checkout, dir, version string, platforms []platform) error {
	if !plainVersion.MatchString(version) {
		return fmt.Errorf("the version %q can't be part of a file's name; give one such as `make dist VERSION=v1.0.0`", version)
	}
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o777))
	}
	if err != nil {
		return err
	}
	var sums []byte
	for _, p := range platforms {
		binary, err := compile(checkout, filepath.Join(dir, "binary"), version, p)
		if err != nil {
			return err
		}
		name, pack := fmt.Sprintf("pulgo_%s_%s_%s.tar.gz", version, p.system, p.arch), tarball
		if p.system == "windows" {
			name, pack = strings.TrimSuffix(name, "tar.gz")+"zip", zipFile
		}
		archive, err := pack(binary)
		if err := errors.Join(err, os.WriteFile(filepath.Join(dir, name), archive, 0o666)); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(name)
	}
	return os.WriteFile(filepath.Join(dir, "checksums.txt"), sums, 0o666)
}

func compile(checkout, temp, version string, p platform) ([]byte, error) {
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", temp, "./cmd/pulgo")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.arch), os.Stderr
	build.Dir = checkout
	if err := build.Run(); err != nil {
		return nil, fmt.Errorf("building for %s/%s: %w", p.system, p.arch, err)
	}
	binary, err := os.ReadFile(temp)
	return binary, errors.Join(err, os.Remove(temp))
}

func tarball(binary []byte) ([]byte, error) {
	var out bytes.Buffer
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	if err := archive.WriteHeader(&tar.Header{Name: "pulgo", Mode: 0o755, Size: int64(len(binary)), ModTime: packed}); err != nil {
		return nil, err
	}
	_, err := archive.Write(binary)
	err = errors.Join(err, archive.Close(), compressed.Close())
	return out.Bytes(), err
}

func zipFile(binary []byte) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	file, err := archive.CreateHeader(&zip.FileHeader{Name: "pulgo.exe", Method: zip.Deflate, Modified: packed})
	if err != nil {
		return nil, err
	}
	_, err = file.Write(binary)
	err = errors.Join(err, archive.Close())
	return out.Bytes(), err
}
