package serve

import (
	"encoding/json"

	"example.com/pulgo.git/internal/diag"
)

// wordsModule returns the script with the panel's words, which page/words.d.ts declares. The panel fills in each {}.
func wordsModule(in diag.Language) string {
	const gap = "{}"
	type counted struct {
		One   string `json:"one"`
		Other string `json:"other"`
	}
	words, _ := json.Marshal(map[string]any{ // only strings
		"language":   in("en"),
		"preview":    in("Preview"),
		"faults":     in("Faults"),
		"close":      in("Close"),
		"warning":    in("warning:"),
		"judging":    in("Judging %s…", gap),
		"followed":   in("Followed from %s", gap),
		"stale":      in("Out of date: this is the last good page"),
		"serverGone": in("The server is gone; run pulgo serve again"),
		"here": map[string]any{
			"heading": in("On this page"),
			"error":   counted{in("%s error here", gap), in("%s errors here", gap)},
			"warning": counted{in("%s warning here", gap), in("%s warnings here", gap)},
		},
		"elsewhere": map[string]any{
			"heading": in("Elsewhere in the blog"),
			"error":   counted{in("%s error elsewhere", gap), in("%s errors elsewhere", gap)},
			"warning": counted{in("%s warning elsewhere", gap), in("%s warnings elsewhere", gap)},
		},
	})
	return "export const words = " + string(words) + ";\n"
}
