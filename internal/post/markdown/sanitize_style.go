package markdown

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	// A family is a property's first word, as "margin" is of "margin-top".
	// These change only how a box looks where it stands.
	harmlessFamilies = set(`background border clear color display flex float font gap height letter line list margin
		max min object padding table text vertical white width word align justify aspect overflow`)
	// With a large enough value, these make a box paint outside its place.
	spreadingFamilies = set(`padding border font text`)

	// plainStyle matches words, numbers, quoted names and colours. It matches no other function, such as url().
	plainStyle    = regexp.MustCompile(`^(?:(?:rgb|hsl)a?\([\w\s.,%/]*\)|[\pL\d\s#%.,/!_-]|"[\pL\d\s-]*"|'[\pL\d\s-]*')+$`)
	styleQuantity = regexp.MustCompile(`(?:^|[\s/])(?P<number>-?[\d.]+(?:e\d+)?)(?P<unit>[a-z%]*)`)
)

// splitStyle splits the value of a style attribute into the declarations that
// can neither load anything nor cover the page, and the others.
func splitStyle(style string) (kept, dropped string) {
	var harmless, harmful []string
	for declaration := range strings.SplitSeq(style, ";") {
		property, value, _ := strings.Cut(strings.ToLower(declaration), ":")
		if isBlank(value) {
			continue
		}
		declaration = strings.TrimSpace(declaration)
		if isHarmlessStyle(strings.TrimSpace(property), strings.TrimSpace(value)) {
			harmless = append(harmless, declaration)
		} else {
			harmful = append(harmful, declaration)
		}
	}
	return strings.Join(harmless, ";"), strings.Join(harmful, "; ")
}

func isHarmlessStyle(property, value string) bool {
	family, _, _ := strings.Cut(property, "-")
	if !harmlessFamilies[family] || property == "text-shadow" {
		return false
	}
	if !plainStyle.MatchString(property) || !plainStyle.MatchString(value) {
		return false
	}
	for _, match := range styleQuantity.FindAllStringSubmatch(value, -1) {
		// What is no number comes back as 0, and one that overflows as infinity.
		number, _ := strconv.ParseFloat(group(styleQuantity, match, "number"), 64)
		if coversPage(family, number, group(styleQuantity, match, "unit")) {
			return false
		}
	}
	return true
}

// coversPage reports whether a quantity could make a box paint outside its place:
// by pulling it back, or by giving it a huge edge or huge letters.
func coversPage(family string, number float64, unit string) bool {
	switch {
	case number < 0:
		return family != "letter" // letter-spacing only moves letters closer
	case !spreadingFamilies[family]:
		return false
	case unit == "px", unit == "pt":
		return number > 100
	case unit == "%" && family == "padding": // of the width of the page
		return number > 10
	case unit == "%":
		return number > 400
	case unit == "": // a weight, or a part of a colour
		return number > 1000
	}
	return number > 8 // em and the like
}
