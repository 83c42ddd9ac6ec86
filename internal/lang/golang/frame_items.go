package golang

import (
	"go/parser"
	"slices"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/diag/suggest"
	"example.com/pulgo.git/internal/trace"
)

// A frameMarker is what follows `pulgo:frame`.
type frameMarker struct {
	caption     []string
	items       []trace.Item
	expressions []string // to record: those in the caption, and then one for each item
}

var errNoExpressions = diag.Msgf("`pulgo:frame` needs Go expressions with commas between them, as in `//pulgo:frame board, t`")

// readFrameMarker reads this, which a comment may follow:
//
//	marker = [ string literal "," ] item { "," item }
//	item   = [ label ":" ] ( expression | tuple ) [ "as" hint ] [ ( "in" | "on" ) other item ]
//	hint   = look [ form ] [ "from" ( "0" | "1" ) ]
func readFrameMarker(text string) (m frameMarker, err error) {
	phrases := phraseOf(text).split()
	if len(phrases) == 0 {
		return m, errNoExpressions
	}
	if literal, ok := phrases[0].stringLiteral(); ok {
		m.caption, m.expressions, err = readCaption(literal)
		if err != nil {
			return m, err
		}
		phrases = phrases[1:]
	}
	var items []typedItem
	for _, p := range phrases {
		item, err := readItem(p)
		if err != nil {
			return m, err
		}
		items = append(items, item)
	}
	for i, item := range items {
		if item.Role != "" {
			item.Target, err = targetOf(items, i)
		}
		if err != nil {
			return m, err
		}
		m.items = append(m.items, item.Item)
		m.expressions = append(m.expressions, item.expression)
	}
	return m, nil
}

// A typedItem is an item whose target is still a name.
type typedItem struct {
	trace.Item
	expression string
	target     string
}

func readItem(p phrase) (item typedItem, err error) {
	label, rest, hasLabel := p.cut(":")
	if hasLabel {
		p = rest
	}
	for _, role := range []trace.Role{trace.In, trace.On} {
		if before, target, found := p.cut(string(role)); found && item.Role == "" {
			p, item.Role, item.target = before, role, target.text()
		}
	}
	p, hint, hasHint := p.cut("as")
	item.Label, item.expression = p.text(), p.text()
	if hasLabel {
		item.Label = label.name()
	}
	if parts, ok := p.tuple(); ok {
		item.IsTuple = true
		item.expression = "[]interface{}{" + parts + "}"
	}
	if !isExpression(item.expression) {
		return item, diag.Msgf("%w; `%s` is none, and only `as`, `in` or `on` may follow one", errNoExpressions, p.text())
	}
	if hasHint {
		item.Hint, err = readHint(strings.Fields(hint.text()))
	}
	return item, err
}

func isExpression(text string) bool {
	_, err := parser.ParseExpr(text)
	return err == nil
}

func readHint(words []string) (hint trace.Hint, err error) {
	if len(words) == 0 {
		return hint, diag.Join(diag.Msgf("a word is missing after `as`"), choices("", trace.Looks))
	}
	hint.As, words = trace.Look(words[0]), words[1:]
	if !slices.Contains(trace.Looks, hint.As) {
		return hint, diag.Join(diag.Msgf("unknown hint `as %s`", hint.As), choices(hint.As, trace.Looks))
	}
	if hint.As.IsGraph() && len(words) > 0 && words[0] != "from" {
		hint.Form, words = trace.Form(words[0]), words[1:]
		if !slices.Contains(trace.Forms, hint.Form) {
			return hint, diag.Join(diag.Msgf("unknown form of a graph `%s`", hint.Form), choices(hint.Form, trace.Forms))
		}
	}
	rest := strings.Join(words, " ")
	switch {
	case rest == "":
		return hint, nil
	case !hint.As.HasVertices():
		return hint, diag.Msgf("`%s` can't follow `as %s`; put a comma before it, or remove it", rest, hint.As)
	case rest != "from 0" && rest != "from 1":
		return hint, diag.Msgf("`%s` can't follow `as %s`; write `from 0` or `from 1`, or put a comma before it", rest, hint.As)
	}
	hint.From = words[1]
	return hint, nil
}

func choices[Word ~string](typed Word, words []Word) diag.Message {
	var names []string
	for _, word := range words {
		names = append(names, string(word))
	}
	return suggest.Choices(string(typed), names)
}

// targetOf finds the item that items[i] names after `in` or `on`, by its label or its expression.
func targetOf(items []typedItem, i int) (int, error) {
	item := items[i]
	squeezed := func(text string) string { return strings.Trim(strings.Join(strings.Fields(text), ""), `"`) }
	hasLabel := func(other typedItem) bool { return squeezed(other.Label) == squeezed(item.target) }
	hasExpression := func(other typedItem) bool { return squeezed(other.expression) == squeezed(item.target) }
	// Of two by one name, as in `dist on adj, dist`, it is the one that has a picture of its own.
	hasLabelAndPicture := func(other typedItem) bool { return hasLabel(other) && other.Role != trace.On }
	target := -1
	for _, isMeant := range []func(typedItem) bool{hasLabelAndPicture, hasLabel, hasExpression} {
		for j, other := range items {
			if target < 0 && j != i && isMeant(other) {
				target = j
			}
		}
	}
	switch {
	case item.target == "":
		return 0, diag.Msgf("a name is missing after `%s %s`; name another item of this marker", item.Label, item.Role)
	case target < 0:
		return 0, diag.Msgf("`%s %s %s` names no other item of this marker; add `%[3]s` to it, or mend the name",
			item.Label, item.Role, item.target)
	case item.Role == trace.On && !items[target].As.HasVertices():
		return 0, diag.Msgf("`%s on %s` writes on vertices, and `%[2]s` has none; draw it `as graph`, `as tree` or `as heap`",
			item.Label, item.target)
	}
	return target, nil
}

// readCaption splits "{u}번을 꺼낸다" into the texts around its gaps, and the expressions in them. {{ and }} are braces.
func readCaption(caption string) (texts, expressions []string, err error) {
	unescape := strings.NewReplacer("{{", "{", "}}", "}").Replace
	start := 0
	for i := 0; i < len(caption); i++ {
		if strings.HasPrefix(caption[i:], "{{") {
			i++
			continue
		}
		if caption[i] != '{' {
			continue
		}
		expression, ok := expressionBeforeBrace(caption[i+1:])
		if !ok {
			return nil, nil, diag.Msgf("in the caption, `%s` does not start with a Go expression in braces; "+
				"for a plain brace, write `{{`", caption[i:])
		}
		texts = append(texts, unescape(caption[start:i]))
		expressions = append(expressions, expression)
		i += len(expression) + 1
		start = i + 1
	}
	return append(texts, unescape(caption[start:])), expressions, nil
}

// expressionBeforeBrace tries each closing brace, as the expression may have some of its own.
func expressionBeforeBrace(text string) (string, bool) {
	for end := range len(text) {
		if text[end] == '}' && isExpression(text[:end]) {
			return text[:end], true
		}
	}
	return "", false
}
