package samples

import (
	"encoding/json"
	"strconv"
	"strings"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/lang"
)

// ParseJSON reads one value, and keeps its numbers as they are written.
func ParseJSON(text string) (any, error) {
	if !json.Valid([]byte(text)) {
		return nil, diag.Msgf("not JSON")
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	err := decoder.Decode(&value)
	return value, err
}

// Fits says why a text is no value of a type.
func Fits(text, typeName string) error {
	value, err := ParseJSON(text)
	if err != nil {
		return diag.Msgf(`%#.40q is not JSON; write it in the manner of [1, 2], "text" or true`, strings.TrimSpace(text))
	}
	return valueFits(value, typeName)
}

func valueFits(value any, typeName string) error {
	items, isList := value.([]any)
	itemType, wantsList := strings.CutPrefix(typeName, "[]")
	if typeName == lang.ListType || typeName == lang.TreeType {
		itemType, wantsList = lang.AnyType, true
	}
	if isList && wantsList {
		for _, item := range items {
			if err := valueFits(item, itemType); err != nil {
				return err
			}
		}
		return nil
	}
	if typeName == lang.AnyType || scalarFits(value, typeName) {
		return nil
	}
	text, _ := json.Marshal(value) // it came from JSON
	return diag.Msgf("%.40s does not fit the type %s", text, typeName)
}

func scalarFits(value any, typeName string) bool {
	switch value := value.(type) {
	case string:
		isByte := typeName == "byte" && len(value) == 1
		isRune := typeName == "rune" && len([]rune(value)) == 1
		return typeName == "string" || isByte || isRune
	case bool:
		return typeName == "bool"
	case json.Number:
		return numberFits(string(value), typeName)
	}
	return false
}

var typeAliases = strings.NewReplacer("byte", "uint8", "rune", "int32")

func numberFits(number, typeName string) bool {
	typeName = typeAliases.Replace(typeName)
	family := strings.TrimRight(typeName, "0123456789")
	bits, err := strconv.Atoi(typeName[len(family):])
	if err != nil { // int and uint
		bits = 64
	}
	switch family {
	case "int":
		_, err = strconv.ParseInt(number, 10, bits)
	case "uint":
		_, err = strconv.ParseUint(number, 10, bits)
	case "float":
		_, err = strconv.ParseFloat(number, bits)
	default:
		return false
	}
	return err == nil
}
