package sync

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/wording"
)

var (
	// following matches the Hangul after a word, past the marks that are not read aloud.
	following = regexp.MustCompile("^(?:[`*]|\\(\\)|\\]\\([^()]*\\))*(\\p{Hangul}+)")
	// These match an English word as it is usually read aloud. Only its reader can know for sure.
	endsInRieul     = regexp.MustCompile(`(?i:le?|\br)$|[a-z]R$`)
	endsInConsonant = regexp.MustCompile(`(?i:[mn]|[aiou][mn]e|ng|ck|(?:^|[^aeiou])[aeiou][kpt])$`)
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
		if typed, fit := wording.Particle(likelyEnding(e.New), match[1]); typed != fit {
			warnings.Warnf(codeParticle, file.At(e.Line), "after `%s`, the particle %s should likely be %s; mend it if so",
				e.New, typed, fit)
		}
	}
	return warnings
}

func likelyEnding(word string) wording.Ending {
	word = strings.TrimRight(word, `"'\]_`)
	switch {
	case endsInRieul.MatchString(word):
		return wording.Rieul
	case endsInConsonant.MatchString(word):
		return wording.Consonant
	}
	return cmp.Or(wording.EndingOf(word), wording.Vowel)
}
