package cpp

import (
	"slices"

	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
	"example.com/pulgo.git/internal/parallel"
)

// Compile makes the headers that are worth precompiling on one core, and meanwhile goes on without them on the others.
func (l *language) Compile(w lang.Workspace, tools *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	headers, err := l.precompiledFor(w, tools, builds)
	if err != nil {
		return nil, err
	}
	var steps []func() error
	for _, header := range worthMaking(headers) {
		steps = append(steps, func() error { return header.make(w, tools) })
	}
	binaries := make([]lang.Binary, len(builds))
	for i, b := range builds {
		steps = append(steps, func() (err error) {
			binaries[i], err = l.compileQuickly(w, tools, b, headers[i])
			return err
		})
	}
	return binaries, parallel.Do(steps, func(take func() error) error { return take() })
}

// compileQuickly uses a precompiled header, which may be nil, if it is ready. An error
// is looked for again without it, so that the author reads the compiler's usual words.
func (l *language) compileQuickly(
	w lang.Workspace, tools *lang.Toolchain, b *lang.Build, header *precompiled,
) (lang.Binary, error) {
	if header != nil && header.isReady() {
		binary, err := l.compile(w, tools, b, header.flags(tools))
		if err != nil || binary.Failure == nil {
			return binary, err
		}
	}
	return l.compile(w, tools, b, nil)
}

func (l *language) compile(w lang.Workspace, tools *lang.Toolchain, b *lang.Build, flags []string) (lang.Binary, error) {
	c, err := generic.NewCopy(w, tools, b)
	if err != nil {
		return lang.Binary{}, err
	}
	c.AddInputs(b.Inputs)
	for _, f := range b.Inputs.Data {
		data, _ := f.Data() // the judge has reported an input that can't be read
		c.Add(f, c.Place(f.Path), data)
	}
	flags = slices.Concat(flags, l.addStandIn(c))
	c.AddVariant(".cpp") // before the caller, which is to start after it
	if b.Variant != nil {
		flags = append(flags, "-include", recorderHeader)
	}
	if b.Function != nil {
		addCaller(c, b)
	}
	paths := includePaths{w.View(), tools, b.Main.Parent}
	command, env := paths.rewrite(l.Entry().Compile, c.Place)
	c.Env = append(c.Env, env...)
	return c.Compile(slices.Insert(command, 1, flags...), l.Entry().Run)
}
