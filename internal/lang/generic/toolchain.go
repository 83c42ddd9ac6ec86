package generic

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
)

// Toolchain implements [lang.Language].
func (l *Language) Toolchain(host lang.Host) (*lang.Toolchain, error) {
	e := l.entry
	t := &lang.Toolchain{
		Label:    e.Name,
		Identity: []string{fmt.Sprintf("%q %q", e.Compile, e.Run)},
		Paths:    map[string]string{},
		Env:      append(os.Environ(), "LC_ALL=C.UTF-8"),
	}
	for _, command := range [][]string{e.Compile, e.Run, e.Version, e.Home} {
		if err := l.FindTool(host, t, command); err != nil {
			return nil, err
		}
	}
	if err := l.askForHome(host, t); err != nil {
		return nil, err
	}
	for _, command := range [][]string{e.Compile, e.Run} {
		if len(command) > 0 && t.Paths[command[0]] != "" {
			include(t, t.Paths[command[0]])
		}
	}
	if len(e.Version) > 0 {
		version, err := l.ask(host, t, e.Version)
		if err != nil {
			return nil, err
		}
		t.Identity = append(t.Identity, version)
		t.Version = lang.VersionNumber.FindString(version)
		t.Label = strings.TrimSpace(e.Name + " " + t.Version)
	}
	return t, nil
}

// FindTool notes in the toolchain where a command's first word leads, unless that is a placeholder.
func (l *Language) FindTool(host lang.Host, t *lang.Toolchain, command []string) error {
	if len(command) == 0 || strings.Contains(command[0], "{") || t.Paths[command[0]] != "" {
		return nil
	}
	word := command[0]
	t.Paths[word] = host.LookPath(word)
	if t.Paths[word] == "" {
		return diag.Msgf("%s needs `%s`, which is not on PATH; install it, or name another under [languages.%s] in pulgo.toml",
			l.entry.Name, strings.ReplaceAll(word, "|", "`/`"), l.entry.Key)
	}
	return nil
}

// askForHome finds the real runtime where the one on PATH is a script that picks it, as pyenv's is.
func (l *Language) askForHome(host lang.Host, t *lang.Toolchain) error {
	if len(l.entry.Home) == 0 {
		return nil
	}
	answer, err := l.ask(host, t, l.entry.Home)
	if err != nil {
		return err
	}
	lines := strings.Split(strings.ReplaceAll(answer, "\r", ""), "\n")
	t.Paths[l.entry.Run[0]] = lines[0]
	for _, dir := range lines[1:] {
		t.Readable = append(t.Readable, installation(dir)...)
	}
	return nil
}

func (l *Language) ask(host lang.Host, t *lang.Toolchain, command []string) (string, error) {
	answer, err := host.Ask(t.Env, slices.Concat([]string{t.Paths[command[0]]}, command[1:])...)
	if err != nil {
		return "", diag.Msgf("%s does not work: %w", l.entry.Name, err)
	}
	return answer, nil
}

// include makes a tool part of the toolchain's identity, and its installation readable.
func include(t *lang.Toolchain, tool string) {
	if resolved, err := filepath.EvalSymlinks(tool); err == nil {
		tool = resolved
	}
	if info, err := os.Stat(tool); err == nil {
		t.Identity = append(t.Identity, fmt.Sprint(tool, info.Size(), info.ModTime().UnixNano()))
	}
	binFolder := filepath.Dir(tool)
	t.Readable = slices.Concat(t.Readable, []string{tool}, installation(filepath.Dir(binFolder)))
}

// installation returns the parts of a runtime's folder that it needs. The rest
// is left out, because the folder may be a shared one such as ~/.local.
func installation(dir string) []string {
	var parts []string
	for _, name := range []string{"bin", "lib", "lib64", "libexec", "conf", "jre", "release", "pyvenv.cfg"} {
		parts = append(parts, filepath.Join(dir, name))
	}
	return parts
}

// FilesInCommands returns the files that the entry's commands name by absolute
// paths, such as a library to link or a jar. The tools read them where they are.
func (l *Language) FilesInCommands(w lang.Workspace) []*files.File {
	var named []*files.File
	for _, command := range [][]string{l.entry.Compile, l.entry.Run} {
		for _, argument := range command[min(1, len(command)):] {
			for _, disk := range filepath.SplitList(argument) {
				if !filepath.IsAbs(disk) {
					continue
				}
				if f := w.View().Find(w.View().PathOf(disk)); f != nil && !f.IsDir {
					named = append(named, f)
				}
			}
		}
	}
	return named
}
