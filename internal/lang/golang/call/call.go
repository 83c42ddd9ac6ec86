//go:build go1.21

// Package call turns a function into a program. It is compiled into a solution
// that has no main, never into pulgo; its build line sets its language version
// whatever the author's go.mod says.
package call

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strconv"
	"strings"
)

// result is the real standard output. What the function prints is not its
// result, so that goes to standard error, from before its package is initialised.
var result = os.Stdout

func init() { os.Stdout = os.Stderr }

// Run reads the function's arguments as JSON, calls it, and prints its answer as JSON.
// answer and subject say where that is, as lang.Signature does.
func Run(function any, answer string, subject int) {
	f := reflect.ValueOf(function)
	input := json.NewDecoder(os.Stdin)
	args := make([]reflect.Value, f.Type().NumIn())
	for i := range args {
		var raw json.RawMessage
		args[i] = reflect.New(f.Type().In(i)).Elem()
		err := input.Decode(&raw)
		if err == nil {
			err = read(raw, args[i])
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "argument %d is no %s in JSON: %v\n", i+1, args[i].Type(), err)
			os.Exit(1)
		}
	}
	returned := f.Call(args)
	var text string
	switch answer {
	case "changed":
		text = format(args[subject])
	case "kept":
		text = formatKept(returned[0], args[subject])
	default:
		text = format(returned[0])
	}
	_, _ = result.WriteString(text + "\n") // a lost result is a wrong one
}

func formatKept(returned, items reflect.Value) string {
	count, err := strconv.Atoi(format(returned))
	if err != nil || count < 0 || count > items.Len() {
		return format(returned) + ", " + format(items)
	}
	return format(items.Slice(0, count))
}

// read differs from json.Unmarshal in taking "a" for a byte or a rune.
func read(raw json.RawMessage, into reflect.Value) error {
	var text string
	kind := into.Kind()
	switch {
	case kind == reflect.Pointer:
		return readNodes(raw, into)
	case kind == reflect.Slice:
		var items []json.RawMessage
		err := json.Unmarshal(raw, &items)
		into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
		for i := 0; i < len(items) && err == nil; i++ {
			err = read(items[i], into.Index(i))
		}
		return err
	case (kind == reflect.Uint8 || kind == reflect.Int32) && json.Unmarshal(raw, &text) == nil && len([]rune(text)) == 1:
		into.Set(reflect.ValueOf([]rune(text)[0]).Convert(into.Type()))
		return nil
	}
	return json.Unmarshal(raw, into.Addr().Interface())
}

// format differs from json.Marshal in that a nil slice is [], bytes are a list, and NaN is printed.
func format(v reflect.Value) string {
	switch v.Kind() {
	case reflect.Pointer:
		return formatNodes(v)
	case reflect.Slice:
		items := make([]string, v.Len())
		for i := range items {
			items[i] = format(v.Index(i))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case reflect.String:
		var text strings.Builder
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(v.String()) // any string can be encoded
		return strings.TrimSuffix(text.String(), "\n")
	case reflect.Float32, reflect.Float64:
		return strconv.FormatFloat(v.Float(), 'f', -1, v.Type().Bits())
	}
	return fmt.Sprint(v.Interface())
}
