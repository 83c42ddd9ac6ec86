package python

import (
	_ "embed"
	"maps"
	"slices"

	"example.com/pulgo.git/internal/lang"
	"example.com/pulgo.git/internal/lang/generic"
)

//go:embed call.py
var callerScript string

const callerName = "pulgo-call.py"

// A launch is how a build starts: by its own script, or by some of pulgo's that lie beside that.
type launch struct {
	scripts   map[string]string // pulgo's, by their names
	arguments []string          // for Python; the first is a script
}

// launchOf returns how a build starts. script is the path of its own, and placeOf gives the path of one of pulgo's.
func launchOf(b *lang.Build, script string, placeOf func(name string) string) launch {
	l := launch{map[string]string{}, []string{script}}
	if b.Function != nil {
		l.scripts[callerName] = callerScript
		l.arguments = slices.Concat([]string{placeOf(callerName), script}, generic.CallArguments(b.Function))
	}
	if b.Variant != nil {
		maps.Copy(l.scripts, b.Variant.Added)
		l.arguments = slices.Insert(l.arguments, 0, placeOf(tracerScript))
	}
	return l
}
