package generic

import (
	"cmp"
	"strings"

	"github.com/alecthomas/chroma/v2/lexers"

	"example.com/pulgo.git/internal/lang"
)

// foreign is a language whose files pulgo shows and does not run.
type foreign struct{ *Language }

// commonNames are for the extensions that the highlighter gives to a dialect, or to another language.
var commonNames = map[string]string{".sql": "SQL", ".gs": "Golfscript", ".txt": "Text", ".undefined": "코드"}

// Foreign returns the language of the files with an extension, for those that no other language runs.
func Foreign(extension string) lang.Language {
	name := strings.TrimPrefix(extension, ".")
	entry := &lang.Entry{Key: name, Name: name, Extensions: []string{extension}, Foreign: true}
	if commonNames[extension] == "" {
		if lexer := lexers.Get(name); lexer != nil {
			entry.Name = lexer.Config().Name
		}
	}
	entry.Name = cmp.Or(commonNames[extension], entry.Name)
	return &foreign{New(entry)}
}

func (*foreign) Compile(_ lang.Workspace, _ *lang.Toolchain, builds []*lang.Build) ([]lang.Binary, error) {
	return make([]lang.Binary, len(builds)), nil
}
