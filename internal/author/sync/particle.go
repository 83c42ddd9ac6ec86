package sync

import (
	"regexp"
	"strings"

	"github.com/samber/lo"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
)

// particles has the two forms of each: after a consonant, and after a vowel. A space stands for the word's end.
var particles = [][2]string{
	{"은", "는"}, {"을", "를"}, {"과", "와"}, {"으로", "로"}, {"이 ", "가 "}, {"이다", "다 "},
	{"이라", "라"}, {"이나 ", "나 "}, {"이랑", "랑"}, {"이며", "며"}, {"이고", "고 "}, {"이었", "였"}, {"이에요", "예요"},
}

var (
	// following matches the Hangul after a word, past the marks that are not read aloud.
	following = regexp.MustCompile("^(?:[`*]|\\(\\)|\\]\\([^()]*\\))*(\\p{Hangul}+)")
	// These match a word as it is usually read aloud, in decomposed letters. Only its reader can know for sure.
	endsInRieul     = regexp.MustCompile(`(?i:le?|\br|[178]|ᆯ)$|[a-z]R$`)
	endsInConsonant = regexp.MustCompile(`(?i:[mn]|[aiou][mn]e|ng|ck|(?:^|[^aeiou])[aeiou][kpt]|[036]|[\x{11A8}-\x{11C2}])$`)
)

// unfitParticles warns of each particle that seems not to fit the word which an edit puts before it.
func unfitParticles(file *files.File, edits []diag.Edit) (warnings diag.List) {
	lines := files.LinesToEdit(file.Content)
	for _, e := range edits {
		match := following.FindStringSubmatch(lines[e.Line-1][e.Column+len(e.Old):])
		isOfQuotation := e.Old == ""
		if match == nil || isOfQuotation {
			continue
		}
		if typed, fit := fitting(e.New, match[1]+" "); typed != fit {
			warnings.Warnf(codeParticle, file.At(e.Line), "after `%s`, the particle %s should likely be %s; mend it if so",
				e.New, strings.TrimSpace(typed), strings.TrimSpace(fit))
		}
	}
	return warnings
}

// fitting returns the particle that a text starts with, and its form after a word. Both are "" if it has only one.
func fitting(word, text string) (typed, fit string) {
	word = norm.NFD.String(strings.TrimRight(word, `"'\]_`))
	if strings.HasPrefix(text, "이다") { // it may follow a vowel too
		return "", ""
	}
	for _, forms := range particles {
		takesFirstForm := endsInConsonant.MatchString(word)
		if endsInRieul.MatchString(word) {
			takesFirstForm = forms[0] != "으로"
		}
		for _, form := range forms {
			if strings.HasPrefix(text, form) {
				return form, lo.Ternary(takesFirstForm, forms[0], forms[1])
			}
		}
	}
	return "", ""
}
