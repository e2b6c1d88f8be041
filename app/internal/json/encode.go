// Package json is the part of encoding/json that the page needs, at a tenth of
// its size in the download. Its tests compare the two.
//
// It handles booleans, numbers, strings, slices, arrays, maps with string or
// integer keys, pointers, structs and any [Text]. A tag may give a name, "-",
// omitempty or omitzero. Unlike encoding/json, it matches a name's case.
package json

import (
	"encoding/base64"
	"fmt"
	"reflect"
	"sort"
	"strconv"
)

// A Text travels as a string. The interfaces of package encoding would do, but
// calling them makes the linker keep time's parser, which is 12 KB of download.
type Text interface {
	ToText() string
	FromText(string) error
}

// Marshal returns v as JSON. It panics on a type that the package does not handle.
func Marshal(v any) string { return string(appendValue(nil, reflect.ValueOf(v))) }

func appendValue(out []byte, v reflect.Value) []byte {
	switch kind := v.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && v.IsNil():
		return append(out, "null"...)
	case kind == reflect.Pointer:
		return appendValue(out, v.Elem())
	case kind == reflect.Bool:
		return strconv.AppendBool(out, v.Bool())
	case v.CanInt():
		return strconv.AppendInt(out, v.Int(), 10)
	case v.CanUint():
		return strconv.AppendUint(out, v.Uint(), 10)
	case v.CanFloat():
		return strconv.AppendFloat(out, v.Float(), 'g', -1, v.Type().Bits())
	case kind == reflect.String:
		return appendString(out, v.String())
	case isBytes(v):
		return appendString(out, base64.StdEncoding.EncodeToString(v.Bytes()))
	case kind == reflect.Slice, kind == reflect.Array:
		out = append(out, '[')
		for i := range v.Len() {
			out = appendValue(appendComma(out), v.Index(i))
		}
		return append(out, ']')
	case kind == reflect.Map:
		return appendMap(out, v)
	case kind == reflect.Struct:
		return appendStruct(out, v)
	}
	panic("json: cannot write a " + v.Type().String())
}

func appendMap(out []byte, v reflect.Value) []byte {
	var names []string
	members := map[string]reflect.Value{}
	for _, key := range v.MapKeys() {
		name := key.String()
		if key.Kind() != reflect.String {
			name = string(appendValue(nil, key))
		}
		names, members[name] = append(names, name), v.MapIndex(key)
	}
	sort.Slice(names, func(i, j int) bool { return names[i] < names[j] })
	out = append(out, '{')
	for _, name := range names {
		out = appendMember(out, name, members[name])
	}
	return append(out, '}')
}

func appendStruct(out []byte, v reflect.Value) []byte {
	if text, ok := v.Interface().(interface{ ToText() string }); ok {
		return appendString(out, text.ToText())
	}
	out = append(out, '{')
	for _, f := range fieldsOf(v.Type()) {
		if value := v.FieldByIndex(f.index); !f.omits(value) {
			out = appendMember(out, f.name, value)
		}
	}
	return append(out, '}')
}

func appendMember(out []byte, name string, v reflect.Value) []byte {
	return appendValue(append(appendString(appendComma(out), name), ':'), v)
}

// appendComma does nothing at the start of an array or an object.
func appendComma(out []byte) []byte {
	if last := out[len(out)-1]; last == '[' || last == '{' {
		return out
	}
	return append(out, ',')
}

func appendString(out []byte, s string) []byte {
	out = append(out, '"')
	for _, c := range []byte(s) {
		switch {
		case c == '"', c == '\\':
			out = append(out, '\\', c)
		case c == '\n':
			out = append(out, `\n`...)
		case c < ' ':
			out = fmt.Appendf(out, `\u%04x`, c)
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}

func isBytes(v reflect.Value) bool {
	return v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8
}
