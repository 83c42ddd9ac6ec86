package markdown

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// These properties, with their longhands, change only how a box looks where it stands.
	harmlessProperties = set(`background border clear color display flex float font gap height letter line list margin
		max min object padding table text vertical white width word align justify aspect overflow`)
	styleValue    = regexp.MustCompile(`^(?:(?:rgb|hsl)a?\([\w\s.,%/]*\)|[\pL\d\s#%.,/!_-]|"[\pL\d\s-]*"|'[\pL\d\s-]*')+$`)
	styleQuantity = regexp.MustCompile(`(?:^|[\s/])(-?[\d.]+(?:e\d+)?)([a-z%]*)`)
)

// harmlessStyle splits an inline style into the declarations that can neither
// load anything nor cover the page, and the others.
func harmlessStyle(style string) (kept, dropped string) {
	var good, bad []string
	for declaration := range strings.SplitSeq(style, ";") {
		property, value, _ := strings.Cut(strings.ToLower(declaration), ":")
		switch declaration = strings.TrimSpace(declaration); {
		case isBlank(value):
		case isHarmless(strings.TrimSpace(property), strings.TrimSpace(value)):
			good = append(good, declaration)
		default:
			bad = append(bad, declaration)
		}
	}
	return strings.Join(good, ";"), strings.Join(bad, "; ")
}

func isHarmless(property, value string) bool {
	family, _, _ := strings.Cut(property, "-")
	if !harmlessProperties[family] || !styleValue.MatchString(property) || !styleValue.MatchString(value) || property == "text-shadow" {
		return false
	}
	// A box paints outside its place when it is pulled back, or has a huge edge or huge letters.
	paints := family == "padding" || family == "border" || family == "font" || family == "text"
	for _, m := range styleQuantity.FindAllStringSubmatch(value, -1) {
		n, _ := strconv.ParseFloat(m[1], 64)
		most := 8.0
		switch m[2] {
		case "px", "pt":
			most = 100
		case "%":
			most = 400
		case "": // a weight, or a part of a colour
			most = 1000
		}
		if n < 0 && family != "letter" || paints && n > most || family == "padding" && m[2] == "%" && n > 10 {
			return false
		}
	}
	return true
}
