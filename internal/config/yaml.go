package config

import (
	"errors"

	"go.yaml.in/yaml/v4"

	"example.com/pulgo.git/internal/diag"
)

// ParseYAML returns the syntax tree of a text's first document, which is a null if there is none; or an error and its line.
// Keys and dates are texts in it, since only the caller knows the zone of a date that states none.
func ParseYAML(text string) (_ *yaml.Node, line int, err error) {
	var document yaml.Node
	err = yaml.Unmarshal([]byte(text), &document)
	if fault, ok := errors.AsType[*yaml.LoadError](err); ok {
		return nil, fault.Mark.Line, diag.Verbatim(fault.Message) // without the library's name
	}
	if err != nil || len(document.Content) == 0 {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}, 1, err
	}
	keepAsText(&document)
	return document.Content[0], 0, nil
}

func keepAsText(parent *yaml.Node) {
	for i, n := range parent.Content {
		isKey := parent.Kind == yaml.MappingNode && i%2 == 0 && n.Kind == yaml.ScalarNode && n.Value != "<<"
		if isKey || n.ShortTag() == "!!timestamp" {
			n.Tag = "!!str"
		}
		keepAsText(n)
	}
}

// DecodeYAML stores the value of a syntax tree. Of a key that is given twice the last counts, as in Jekyll.
func DecodeYAML(n *yaml.Node, into any) error { return n.Load(into, yaml.WithUniqueKeys(false)) }
