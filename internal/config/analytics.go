package config

import (
	"regexp"
	"strings"
)

// Analytics names the services that count visits. Each field is "" unless the blog asks for that one.
type Analytics struct {
	Google      string // a measurement ID
	GoatCounter string // the address that takes the counts
}

var (
	measurementID   = regexp.MustCompile(`^G-[A-Z0-9]+$`)
	goatCounterCode = regexp.MustCompile(`^(?P<code>[a-z0-9-]+)(?:\.goatcounter\.com)?$`)
)

func readAnalytics(t *Table) (a Analytics) {
	defer t.Close()
	t.String("google", &a.Google)
	if a.Google != "" && !measurementID.MatchString(a.Google) {
		t.Errorf("google", "`%s` must be the measurement ID that Google Analytics shows, such as \"G-ABC123\"", t.Name("google"))
	}
	var site string
	t.String("goatcounter", &site)
	switch {
	case site == "":
	case goatCounterCode.MatchString(site):
		a.GoatCounter = goatCounterCode.ReplaceAllString(site, "https://${code}.goatcounter.com/count")
	case IsWebAddress(site):
		a.GoatCounter = strings.TrimSuffix(strings.TrimSuffix(site, "/"), "/count") + "/count"
	default:
		t.Errorf("goatcounter", "`%s` must be your code, such as \"name\" for name.goatcounter.com, or your server's address",
			t.Name("goatcounter"))
	}
	return a
}
