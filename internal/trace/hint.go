package trace

import (
	"regexp"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
)

var (
	hintWord     = regexp.MustCompile(`\([^)]*\)?|'.'|[^\s(]+`)
	quotedLetter = regexp.MustCompile(`^from (?:'(.)'|"(.)")$`)
	orderLetter  = regexp.MustCompile(`[uvw_]`)
	wholeOrder   = regexp.MustCompile(`^\(\s*[uvw_]\s*(?:,\s*[uvw_]\s*)+\)$`)
)

// readHint reads what follows `as`.
func readHint(text string) (hint Hint, err error) {
	words := hintWord.FindAllString(text, -1)
	if len(words) == 0 {
		return hint, diag.Join(diag.Msgf("a word is missing after `as`"), choices("", Looks))
	}
	hint.As, words = Look(words[0]), words[1:]
	if !slices.Contains(Looks, hint.As) {
		return hint, diag.Join(diag.Msgf("unknown hint `as %s`", hint.As), choices(hint.As, Looks))
	}
	isOrderNext := func() bool { return len(words) > 0 && strings.HasPrefix(words[0], "(") }
	hasForm := len(words) > 0 && words[0] != "from" && !isOrderNext()
	if hint.As.IsGraph() && hasForm {
		hint.Form, words = Form(words[0]), words[1:]
		if !slices.Contains(Forms, hint.Form) {
			return hint, diag.Join(diag.Msgf("unknown form of a graph `%s`", hint.Form), choices(hint.Form, Forms))
		}
	}
	if hint.As.IsGraph() && isOrderNext() {
		if err := hint.readOrder(words[0]); err != nil {
			return hint, err
		}
		words = words[1:]
	}
	err = hint.readFrom(strings.Join(words, " "))
	return hint, err
}

// readOrder also settles the form: only an item of a list of edges has both its ends.
func (h *Hint) readOrder(typed string) error {
	count := func(letter string) int { return strings.Count(typed, letter) }
	hasEachLetterOnce := count("v") == 1 && count("u") <= 1 && count("w") <= 1 // u and w may be left out
	if !wholeOrder.MatchString(typed) || !hasEachLetterOnce {
		return diag.Msgf("`%s` is no order of an edge's numbers; "+
			"write u and v for the ends, w for the weight and _ for any other, "+
			"as in `(w, u, v)` for a list of edges, or `(w, v)` for lists of neighbours", typed)
	}
	form := Lists
	if count("u") == 1 {
		form = Edges
	}
	if h.Form != "" && h.Form != form {
		return diag.Msgf("the order `%s` is one of `%s`; remove `%s`, or mend the order", typed, form, h.Form)
	}
	h.Order = Order(strings.Join(orderLetter.FindAllString(typed, -1), ""))
	h.Form = form
	return nil
}

// readFrom reads the end of a hint.
func (h *Hint) readFrom(rest string) error {
	letter := quotedLetter.FindStringSubmatch(rest)
	switch {
	case rest == "":
	case !h.As.HasVertices():
		return diag.Msgf("`%s` can't follow `as %s`; put a comma before it, or remove it", rest, h.As)
	case rest == "from 0", rest == "from 1":
		h.From = strings.TrimPrefix(rest, "from ")
	case letter != nil && h.As == AsTree:
		h.FirstLetter = []rune(letter[1] + letter[2])[0]
	default:
		return diag.Msgf("`%s` can't follow `as %s`; write `from 0` or `from 1`, for a trie `as tree from 'a'`, "+
			"or put a comma before it", rest, h.As)
	}
	return nil
}

func choices[Word ~string](typed Word, words []Word) diag.Message {
	var names []string
	for _, word := range words {
		names = append(names, string(word))
	}
	return suggest.Choices(string(typed), names)
}
