package trace

import (
	"strings"

	"example.com/pulgo.git/internal/diag"
)

// Syntax is what the grammar of markers needs to know of a language.
type Syntax struct {
	Language string // "Go"
	Comment  string // opens a marker
	// Tokens cuts a line into tokens, and leaves out comments. What is no token stays in, and so is no expression.
	Tokens       func(line string) []Token
	IsExpression func(text string) bool
	// Unquote returns the text of a token that is a string literal.
	Unquote func(token string) (text string, isString bool)
	// Tuple returns an expression for a list of several, such as "i, j".
	Tuple func(expressions string) string
	// Front is the format of an expression for the first `size` items of an array.
	Front string
}

// A Token is one of a line's.
type Token struct {
	Start, End int
	IsOperator bool // or any other punctuation
}

func (s Syntax) errNoExpressions() error {
	return diag.Msgf("`pulgo:frame` needs %s expressions with commas between them, as in `%spulgo:frame board, t`",
		s.Language, s.Comment)
}

// ReadMarker reads what follows `pulgo:frame`, which a comment may follow in turn:
//
//	marker = [ string literal "," ] item { "," item }
//	item   = [ label ":" ] ( expression | tuple ) [ "as" hint ] [ ( "in" | "on" ) other item ]
//	hint   = look [ form ] [ order ] [ "from" ( "0" | "1" | quoted letter ) ]
//	order  = "(" letter { "," letter } ")"
//
// It also returns the expressions to record: those in the caption, and then one for each item.
func ReadMarker(text string, s Syntax) (m Marker, expressions []string, err error) {
	phrases := phraseOf(text, s.Tokens(text)).split()
	if len(phrases) == 0 {
		return m, nil, s.errNoExpressions()
	}
	if literal, ok := s.stringLiteral(phrases[0]); ok {
		m.Caption, expressions, err = s.readCaption(literal)
		if err != nil {
			return m, nil, err
		}
		phrases = phrases[1:]
	}
	var items []typedItem
	for _, p := range phrases {
		item, err := s.readItem(p)
		if err != nil {
			return m, nil, err
		}
		items = append(items, item)
	}
	for i, item := range items {
		if item.Role != "" {
			item.Target, err = targetOf(items, i)
		}
		if err != nil {
			return m, nil, err
		}
		m.Items = append(m.Items, item.Item)
		expressions = append(expressions, item.expression)
	}
	return m, expressions, nil
}

// A typedItem is an item whose target is still a name.
type typedItem struct {
	Item
	expression string
	target     string
}

func (s Syntax) readItem(p phrase) (item typedItem, err error) {
	label, p, hasLabel := p.label()
	for _, role := range []Role{In, On} {
		if before, target, found := p.cut(string(role)); found && item.Role == "" {
			p, item.Role, item.target = before, role, target.text()
		}
	}
	p, hint, hasHint := p.cut("as")
	item.Label, item.expression = p.text(), p.text()
	if hasLabel {
		item.Label = label.text()
	}
	if quoted, ok := s.stringLiteral(label); hasLabel && ok {
		item.Label = quoted
	}
	if parts, ok := p.tuple(); ok {
		item.IsTuple = true
		item.expression = s.Tuple(parts)
	}
	if !s.IsExpression(item.expression) {
		return item, diag.Msgf("%w; `%s` is none, and only `as`, `in` or `on` may follow one", s.errNoExpressions(), p.text())
	}
	if hasHint {
		item.Hint, err = readHint(hint.text())
	}
	return item, err
}

func (s Syntax) stringLiteral(p phrase) (string, bool) {
	if len(p.words) != 1 {
		return "", false
	}
	return s.Unquote(p.text())
}

// targetOf finds the item that items[i] names after `in` or `on`, by its label or its expression.
func targetOf(items []typedItem, i int) (int, error) {
	item := items[i]
	squeezed := func(text string) string { return strings.Trim(strings.Join(strings.Fields(text), ""), `"`) }
	hasLabel := func(other typedItem) bool { return squeezed(other.Label) == squeezed(item.target) }
	hasExpression := func(other typedItem) bool { return squeezed(other.expression) == squeezed(item.target) }
	// Of two by one name, as in `dist on adj, dist`, it is the one that has a picture of its own.
	hasLabelAndPicture := func(other typedItem) bool { return hasLabel(other) && other.Role != On }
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
	case item.Role == On && !items[target].As.HasVertices():
		return 0, diag.Msgf("`%s on %s` writes on vertices, and `%[2]s` has none; draw it `as graph`, `as tree` or `as heap`",
			item.Label, item.target)
	}
	return target, nil
}

// readCaption splits "{u}번을 꺼낸다" into the texts around its gaps, and the expressions in them. {{ and }} are braces.
func (s Syntax) readCaption(caption string) (texts, expressions []string, err error) {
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
		expression, ok := s.expressionBeforeBrace(caption[i+1:])
		if !ok {
			return nil, nil, diag.Msgf("in the caption, `%s` does not start with a %s expression in braces; "+
				"for a plain brace, write `{{`", caption[i:], s.Language)
		}
		texts = append(texts, unescape(caption[start:i]))
		expressions = append(expressions, expression)
		i += len(expression) + 1
		start = i + 1
	}
	return append(texts, unescape(caption[start:])), expressions, nil
}

// expressionBeforeBrace tries each closing brace, as the expression may have some of its own.
func (s Syntax) expressionBeforeBrace(text string) (string, bool) {
	for end := range len(text) {
		if text[end] == '}' && s.IsExpression(text[:end]) {
			return text[:end], true
		}
	}
	return "", false
}
