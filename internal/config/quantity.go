package config

import (
	"strconv"
	"strings"
	"time"
)

// Number reads a number from least to most.
func (t *Table) Number(key string, to *float64, least, most float64) bool {
	n, ok := t.quantity(key, map[string]float64{"": 1}, least, most,
		"a number from "+strconv.FormatFloat(least, 'g', -1, 64)+" to "+strconv.FormatFloat(most, 'g', -1, 64))
	if ok {
		*to = n
	}
	return ok
}

// Duration reads a time of at least least: 0.5 (seconds), "1s", "2 초", "500ms".
func (t *Table) Duration(key string, to *time.Duration, least time.Duration) bool {
	const s, ms = float64(time.Second), float64(time.Millisecond)
	units := map[string]float64{"": s, "s": s, "sec": s, "second": s, "seconds": s, "초": s, "ms": ms, "밀리초": ms}
	n, ok := t.quantity(key, units, float64(least), 600*s, `a time from `+least.String()+` to 600s, such as "1s", "500ms" or 0.5`)
	if ok {
		*to = time.Duration(n).Round(time.Millisecond)
	}
	return ok
}

// Size reads a number of bytes, at least least: 512 (MB), "512MB", "1 GB".
func (t *Table) Size(key string, to *int64, least int64) bool {
	const mb = 1 << 20
	units := map[string]float64{"": mb, "m": mb, "mb": mb, "mib": mb, "megabytes": mb,
		"kb": 1 << 10, "kib": 1 << 10, "g": 1 << 30, "gb": 1 << 30, "gib": 1 << 30}
	n, ok := t.quantity(key, units, float64(least), 16<<30,
		`a size from `+strconv.FormatInt(least/mb, 10)+`MB to 16GB, such as "512MB" or 512`)
	if ok {
		*to = int64(n)
	}
	return ok
}

// quantity reads a number, or a text of a number and one of the units.
func (t *Table) quantity(key string, units map[string]float64, least, most float64, want string) (float64, bool) {
	v, present := t.Value(key)
	if !present {
		return 0, false
	}
	n, ok := 0.0, true
	switch v := v.(type) {
	case int64:
		n = float64(v) * units[""]
	case float64:
		n = v * units[""]
	case string:
		text := strings.ToLower(strings.Join(strings.Fields(v), ""))
		end := strings.LastIndexAny(text, "0123456789") + 1
		number, err := strconv.ParseFloat(text[:end], 64)
		unit, known := units[text[end:]]
		n, ok = number*unit, known && err == nil
	default:
		ok = false
	}
	if ok = ok && least <= n && n <= most; !ok {
		t.Errorf(key, "must be %s", want)
	}
	return n, ok
}
