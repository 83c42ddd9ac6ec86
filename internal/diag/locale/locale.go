// Package locale chooses the language of messages, and has their translation: ko.po, a catalogue in gettext's format.
package locale

import (
	"cmp"
	_ "embed"
	"os"
	"strings"

	system "github.com/jeandeaual/go-locale"
	"github.com/leonelquinteros/gotext"

	"example.com/pulgo.git/internal/diag"
)

//go:embed ko.po
var koreanCatalogue []byte

// Chosen returns the language that PULGO_LANG names, or else the system's. With an error, it is the system's.
func Chosen() (diag.Language, error) {
	stated := os.Getenv("PULGO_LANG")
	if language := named(stated); language != nil {
		return language, nil
	}
	preferred, _ := system.GetLocales() // a system that does not say gets English
	language := named(cmp.Or(preferred...))
	if language == nil {
		language = diag.English
	}
	if stated != "" {
		return language, diag.Msgf("PULGO_LANG must be ko or en, not %q", stated)
	}
	return language, nil
}

// named returns the language of a locale such as ko, ko-KR or ko_KR.UTF-8; or nil if pulgo does not speak it.
func named(locale string) diag.Language {
	code, _, _ := strings.Cut(strings.NewReplacer("_", "-", ".", "-").Replace(locale), "-")
	switch strings.ToLower(code) {
	case "en":
		return diag.English
	case "ko":
		return translating(Korean())
	}
	return nil
}

// Korean returns the Korean format for each English one.
func Korean() map[string]string {
	catalogue := gotext.NewPo()
	catalogue.Parse(koreanCatalogue)
	formats := map[string]string{}
	for _, entry := range catalogue.GetDomain().GetTranslations() {
		formats[entry.ID] = entry.Get()
		formats[entry.PluralID] = entry.Get() // Korean has one form for any number
	}
	delete(formats, "") // the catalogue's header
	return formats
}

func translating(formats map[string]string) diag.Language {
	return func(format string, args ...any) string {
		format = cmp.Or(formats[format], format)
		return diag.English(format, args...)
	}
}
