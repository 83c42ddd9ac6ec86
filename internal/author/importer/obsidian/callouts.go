package obsidian

import (
	"cmp"
	"regexp"
	"strings"
)

var callout = regexp.MustCompile(`(?m)^(?P<margin>[ \t>]*>) *\[!(?P<kind>[\w-]+)\](?P<fold>[-+]?)[ \t]*(?P<title>.*)$`)

// alertKinds are pulgo's for Obsidian's. Any other is a note.
var alertKinds = map[string]string{
	"tip": "TIP", "hint": "TIP", "success": "TIP", "check": "TIP", "done": "TIP", "important": "IMPORTANT",
	"warning": "WARNING", "caution": "WARNING", "attention": "WARNING",
	"danger": "CAUTION", "error": "CAUTION", "bug": "CAUTION", "failure": "CAUTION", "fail": "CAUTION", "missing": "CAUTION",
}

// withAlerts turns each callout into an alert. One that starts folded, as a spoiler does, stays folded.
func withAlerts(text string) string {
	return mapProse(text, func(prose string) string {
		return callout.ReplaceAllStringFunc(prose, func(line string) string {
			match := callout.FindStringSubmatch(line)
			group := func(name string) string { return match[callout.SubexpIndex(name)] }
			margin, title := group("margin"), strings.TrimSpace(group("title"))
			alert := margin + " [!" + cmp.Or(alertKinds[strings.ToLower(group("kind"))], "NOTE") + "]"
			switch {
			case group("fold") == "-": // the tag ends with its quote
				return alert + "\n" + margin + " <details><summary>" + cmp.Or(title, "펼치기") + "</summary>\n" + margin
			case title == "":
				return alert
			}
			return alert + "\n" + margin + " **" + strings.ReplaceAll(title, "**", "") + "**\n" + margin
		})
	})
}
