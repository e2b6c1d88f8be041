package json

import (
	"cmp"
	"reflect"
	"strings"
)

// A field is a struct's field as JSON sees it.
type field struct {
	name, options string
	index         []int // for [reflect.Value.FieldByIndex]
}

// fieldsOf returns the fields of a struct, with those of the structs that it embeds.
func fieldsOf(t reflect.Type) (fields []field) {
	for i := range t.NumField() {
		f := t.Field(i)
		tag := f.Tag.Get("json")
		name, options, _ := strings.Cut(tag, ",")
		switch {
		case f.Anonymous && name == "" && f.Type.Kind() == reflect.Struct:
			for _, inner := range fieldsOf(f.Type) {
				inner.index = append([]int{i}, inner.index...)
				fields = append(fields, inner)
			}
		case f.IsExported() && tag != "-":
			fields = append(fields, field{cmp.Or(name, f.Name), options, f.Index})
		}
	}
	return fields
}

// omits reports whether the field is left out when it has the value v.
func (f field) omits(v reflect.Value) bool {
	switch kind, omitEmpty := v.Kind(), f.options == "omitempty"; {
	case omitEmpty && (kind == reflect.Slice || kind == reflect.Map || kind == reflect.Array):
		return v.Len() == 0
	case omitEmpty && kind != reflect.Struct, f.options == "omitzero":
		return v.IsZero()
	}
	return false
}
