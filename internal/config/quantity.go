package config

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// units gives what each unit is worth. The unit "" is that of a bare number.
type units map[string]float64

const (
	second      = float64(time.Second)
	millisecond = float64(time.Millisecond)
	megabyte    = 1 << 20
)

var (
	timeUnits = units{
		"": second, "s": second, "sec": second, "second": second, "seconds": second, "초": second,
		"ms": millisecond, "밀리초": millisecond,
	}
	sizeUnits = units{
		"": megabyte, "m": megabyte, "mb": megabyte, "mib": megabyte, "megabytes": megabyte,
		"kb": 1 << 10, "kib": 1 << 10, "g": 1 << 30, "gb": 1 << 30, "gib": 1 << 30,
	}
)

// Number reads a number from least to most.
func (t *Table) Number(key string, to *float64, least, most float64) bool {
	n, ok := t.quantity(key, units{"": 1}, least, most, fmt.Sprintf("a number from %g to %g", least, most))
	if ok {
		*to = n
	}
	return ok
}

// Duration reads a time that is least or more: 0.5 (seconds), "1s", "2 초", "500ms".
func (t *Table) Duration(key string, to *time.Duration, least time.Duration) bool {
	wanted := fmt.Sprintf(`a time from %v to 600s, such as "1s", "500ms" or 0.5`, least)
	n, ok := t.quantity(key, timeUnits, float64(least), 600*second, wanted)
	if ok {
		*to = time.Duration(n).Round(time.Millisecond)
	}
	return ok
}

// Size reads a number of bytes that is least or more: 512 (MB), "512MB", "1 GB".
func (t *Table) Size(key string, to *int64, least int64) bool {
	wanted := fmt.Sprintf(`a size from %dMB to 16GB, such as "512MB" or 512`, least/megabyte)
	n, ok := t.quantity(key, sizeUnits, float64(least), 16<<30, wanted)
	if ok {
		*to = int64(n)
	}
	return ok
}

// quantity reads a number, or a text of a number and one of the units.
func (t *Table) quantity(key string, known units, least, most float64, wanted string) (float64, bool) {
	value, present := t.Value(key)
	if !present {
		return 0, false
	}
	n, isQuantity := known.measure(value)
	isInRange := least <= n && n <= most // which NaN is not
	if !isQuantity || !isInRange {
		t.Errorf(key, "must be %s", wanted)
		return 0, false
	}
	return n, true
}

func (known units) measure(value any) (float64, bool) {
	switch value := value.(type) {
	case int64:
		return float64(value) * known[""], true
	case float64:
		return value * known[""], true
	case string:
		text := strings.ToLower(strings.Join(strings.Fields(value), ""))
		numberEnd := strings.LastIndexAny(text, "0123456789") + 1
		number, err := strconv.ParseFloat(text[:numberEnd], 64)
		unit, isKnown := known[text[numberEnd:]]
		return number * unit, isKnown && err == nil
	}
	return 0, false
}
