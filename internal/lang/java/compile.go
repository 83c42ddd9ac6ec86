package java

import (
	_ "embed"
	"path/filepath"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/parallel"
)

func usualCompile() []string {
	return []string{"javac", "-J-Duser.language=en", "-encoding", "UTF-8", "-d", "{dir}", "{sources}"}
}

// A job is one build, copied.
type job struct {
	*generic.Copy
	run        []string
	failure    *lang.Failure // if it can't even be copied
	isCompiled bool
}

// Compile compiles many programs in one Java machine, since starting that is most of javac's time.
// Any that fails there is compiled again by itself, so its errors are always javac's own.
func (l *language) Compile(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	jobs, err := parallel.Try(builds, func(b *lang.Build) (*job, error) { return l.newJob(w, tools, b) })
	if err != nil {
		return nil, err
	}
	const fewestWorthIt = 4
	if len(jobs) >= fewestWorthIt && slices.Equal(l.Entry().Compile, usualCompile()) {
		if err := compileTogether(w, tools, jobs); err != nil {
			return nil, err
		}
	}
	return parallel.Try(jobs, func(j *job) (lang.Binary, error) {
		switch {
		case j.failure != nil:
			return lang.Binary{Failure: j.failure}, nil
		case j.isCompiled:
			return j.Binary(j.run), nil
		}
		return j.Compile(l.Entry().Compile, j.run)
	})
}

func (l *language) newJob(w lang.Workspace, tools *lang.Toolchain, b *lang.Build) (*job, error) {
	c, err := generic.NewCopy(w, tools, b)
	if err != nil {
		return nil, err
	}
	j := &job{Copy: c, run: l.Entry().Run}
	taken := map[string]*files.File{}
	for _, f := range b.Inputs.Sources {
		place := filepath.Join(c.Place(f.Parent.Path), fileName(f.Content))
		if other := taken[place]; other != nil {
			refusal := diag.Msgf("%s and %s have a class of the same name; move one to another folder", other.Path, f.Path)
			j.failure = &lang.Failure{Refusal: refusal}
			return j, nil
		}
		taken[place] = f
		c.AddSource(f, place, asCompiled(b, f))
	}
	c.AddVariant(".java")
	c.Class = mainClass(b.Main.Content)
	if b.Function != nil {
		c.Class = callerClass
		c.AddOwnSource(callerClass+".java", callerSource)
		j.run = slices.Concat(j.run, generic.CallArguments(b.Function))
	}
	return j, nil
}

//go:embed sources/CompileAll.java
var compileAllSource string

// compileTogether marks the jobs that it has compiled. Where the JDK is too old for it, that is none.
func compileTogether(w lang.Workspace, tools *lang.Toolchain, jobs []*job) error {
	java := machineOfCompiler(tools)
	if java == "" {
		return nil
	}
	jobs = slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.failure != nil })
	var request strings.Builder
	for _, j := range jobs {
		if err := j.Write(); err != nil {
			return err
		}
		request.WriteString(strings.Join(j.arguments(), "\x00") + "\x00\x00")
	}
	dir, err := w.NewFolder()
	if err != nil {
		return err
	}
	err = lang.WriteFiles(dir, map[string]string{"CompileAll.java": compileAllSource, "request": request.String()})
	if err != nil {
		return err
	}
	// The work is too short to gain from the optimising compiler.
	out, err := w.RunTool(dir, tools.Env, java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
		"CompileAll.java", "request")
	statuses := strings.Fields(out.Stdout)
	if err != nil || out.Failed || len(statuses) != len(jobs) {
		return err
	}
	for i, j := range jobs {
		j.isCompiled = statuses[i] == "0"
	}
	return nil
}

// arguments returns what the usual command hands to the compiler, for one that works in another folder.
func (j *job) arguments() []string {
	arguments := []string{"-proc:none", "-cp", j.Dir}
	for _, word := range j.Expand(usualCompile())[1:] {
		switch {
		case strings.HasPrefix(word, "-J"): // it is for the Java machine
		case strings.HasPrefix(word, "./"):
			arguments = append(arguments, filepath.Join(j.Dir, word))
		default:
			arguments = append(arguments, word)
		}
	}
	return arguments
}

// machineOfCompiler returns the java that belongs to javac, which the one on PATH may not; or "".
func machineOfCompiler(tools *lang.Toolchain) string {
	javac, _ := filepath.EvalSymlinks(tools.Paths["javac"]) // it has just been found
	java, _ := filepath.EvalSymlinks(filepath.Join(filepath.Dir(javac), lang.Executable("java")))
	return java
}
