package samples

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"example.com/pulgo.git/internal/diag"
)

var (
	// samplesHeading matches the heading above a statement's samples, in each of Programmers' spellings.
	samplesHeading = regexp.MustCompile(`<(?:h\d|p)>\s*(?:<strong>)?\s*\[?\s*` +
		`(?P<words>입출력\s*예[제시]?|예제\s*입출력|출력 예시|예시)\s*\]?\s*(?:</strong>)?\s*</(?:h\d|p)>`)
	// sampleHeading matches the heading of one sample, which does not end them.
	sampleHeading = regexp.MustCompile(`<h\d>예제\s*\d+</h\d>`)
	nextHeading   = regexp.MustCompile(`<h\d>|<hr\b|<p>\s*(?:<strong>)?\[?입출력 예[^<]*설명`)
)

// ReadHTML reads the samples in a problem's statement. It takes nothing else of it.
func ReadHTML(statement string, start diag.Pos) Set {
	const mostHeadings = 8
	for _, heading := range samplesHeading.FindAllStringSubmatchIndex(statement, mostHeadings) {
		words, section := statement[heading[2]:heading[3]], sampleHeading.ReplaceAllString(statement[heading[1]:], "")
		if end := nextHeading.FindStringIndex(section); end != nil {
			section = section[:end[0]]
		}
		at := diag.Pos{File: start.File, Line: start.Line + strings.Count(statement[:heading[1]], "\n")}
		found := scan(line{section, at}, words)
		if set := found.samples(strings.Contains(words, "입출력")); !set.IsEmpty() {
			return set
		}
	}
	return Set{}
}

// A section is what lies below one heading.
type section struct {
	tables [][]Row
	blocks []block
	prose  []line
}

// samples takes a table only below a heading that says what it is. Below 예시, it may be a database's.
func (s *section) samples(takesTable bool) Set {
	switch {
	case s.blocks != nil:
		return pairsOf(s.blocks)
	case !takesTable:
		return Set{}
	case s.tables == nil:
		return readExamples(s.prose)
	case isOnItsSide(s.tables[0]):
		return tableOf(slices.Concat(slices.DeleteFunc(s.tables, func(rows []Row) bool { return !isOnItsSide(rows) })...))
	}
	return tableOf(s.tables[0])
}

// A scanner goes through a section's tags.
type scanner struct {
	section
	at        diag.Pos
	label     string          // the last paragraph, which may say what a block is
	text      strings.Builder // of the cell, block or paragraph that is open
	textAt    diag.Pos
	isMangled bool
	row       Row
	rows      []Row
}

func scan(source line, heading string) *section {
	s := &scanner{at: source.at, label: heading}
	tokens := html.NewTokenizer(strings.NewReader(source.text))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		lineEnds := strings.Count(string(tokens.Raw()), "\n")
		token := tokens.Token()
		switch kind {
		case html.TextToken:
			s.text.WriteString(token.Data)
		case html.StartTagToken, html.SelfClosingTagToken:
			s.open(token.Data)
		case html.EndTagToken:
			s.close(token.Data)
		}
		s.at.Line += lineEnds
	}
	return &s.section
}

func (s *scanner) open(tag string) {
	switch tag {
	case "td", "th", "pre", "p", "li":
		s.text.Reset()
		s.textAt = s.at
		s.isMangled = false
	case "tr":
		s.row = Row{At: s.at}
	case "q":
		s.text.WriteByte('"')
	case "br":
		s.text.WriteByte(' ')
	case "em", "del", "sup", "sub":
		s.isMangled = true
	}
}

var plainSpaces = strings.NewReplacer("\u00a0", " ", "\n", " ")

func (s *scanner) close(tag string) {
	switch tag {
	case "q":
		s.text.WriteByte('"')
	case "td", "th":
		text := strings.TrimSpace(plainSpaces.Replace(s.text.String()))
		s.row.Cells = append(s.row.Cells, Cell{Text: text, IsMangled: s.isMangled})
	case "tr":
		s.rows = append(s.rows, s.row)
	case "table":
		if s.rows != nil {
			s.tables = append(s.tables, s.rows)
		}
		s.rows = nil
	case "p", "li":
		s.label = s.text.String()
		s.prose = append(s.prose, linesOf(s.label, s.textAt)...)
		s.text.Reset()
	case "pre":
		if isLabel, isInput := sideOf(s.label); isLabel {
			s.blocks = append(s.blocks, block{line{s.text.String(), s.textAt}, isInput})
		}
		s.label = ""
	}
}
