package diag

import (
	"cmp"
	"errors"
	"fmt"
	"testing"
)

func korean(format string, args ...any) string {
	formats := map[string]string{"steps": "단계 수", "no %s": "%s 없음", "%w; %w": "%w. %w"}
	return English(cmp.Or(formats[format], format), args...)
}

func TestColumnsLineUpInEachLanguage(t *testing.T) {
	table := &Table{Indent: " ", AlignRight: true}
	table.Add(Msgf("steps"), Verbatim("n"))
	table.Add(Verbatim("12"), Verbatim("가"))
	table.Add(Verbatim("3"), nil)
	if got, want := table.Error(), " steps    n\n    12   가\n     3\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if got, want := Language(korean).Text(Concat(table)), " 단계 수    n\n      12   가\n       3\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestOnlyWhatIsPulgosOwnIsTranslated(t *testing.T) {
	own := Msgf("no %s", "steps")
	for want, message := range map[string]Message{
		"steps 없음. steps":  Join(own, nil, Verbatim("steps")),
		"steps 없음":         errors.Join(own),
		"a tool: no steps": fmt.Errorf("a tool: %w", own),
	} {
		if got := Language(korean).Text(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
