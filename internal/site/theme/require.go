package theme

import (
	"strings"

	"example.com/pulgo.git/internal/diag"
)

// A template that leaves something out gives no error by itself, and its page would lack a chart or have a dead player.

// RequireChart reports a blog's own embed.html that leaves charts out.
func (t *Theme) RequireChart() error { return t.require("embed.html", ".Growth") }

// RequirePlayer reports a blog's own player.html that starts the built-in script, and lacks one of its controls.
func (t *Theme) RequirePlayer() error {
	if t.own["js/player.js"] != "" || !strings.Contains(t.own["player.html"], "data-trace") {
		return nil
	}
	return t.require("player.html", "data-do=same", "data-do=outer", "<select")
}

// RequireRunner is [Theme.RequirePlayer] for runner.html.
func (t *Theme) RequireRunner() error {
	if t.own["js/runner.js"] != "" || !strings.Contains(t.own["runner.html"], "data-program") {
		return nil
	}
	return t.require("runner.html", "data-do=restore")
}

var withoutQuotes = strings.NewReplacer(`"`, "", `'`, "")

func (t *Theme) require(name string, texts ...string) error {
	own, isOwn := t.own[name]
	if !isOwn {
		return nil
	}
	own = withoutQuotes.Replace(own)
	for _, text := range texts {
		if !strings.Contains(own, text) {
			return diag.Errorf(codeTemplateFailed, diag.Pos{File: Folder + "/" + name, Line: 1},
				"this template lacks `%s`, which a page needs; copy that part from the built-in template, "+
					"or remove the file to get the built-in one", text)
		}
	}
	return nil
}
