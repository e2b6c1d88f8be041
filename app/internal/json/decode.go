package json

import (
	"encoding/base64"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Unmarshal reads JSON into what v points to.
func Unmarshal(text string, v any) error { return unmarshal(text, v, false) }

// UnmarshalStrict is Unmarshal, but also refuses a field that v has no place for.
func UnmarshalStrict(text string, v any) error { return unmarshal(text, v, true) }

func unmarshal(text string, v any, strict bool) error {
	d := decoder{rest: text, strict: strict}
	d.value(reflect.ValueOf(v).Elem())
	d.require(strings.Trim(d.rest, space) == "")
	if d.failed {
		return fmt.Errorf("json: not a %T, at byte %d", v, len(text)-d.unread)
	}
	return nil
}

const space = " \t\r\n"

// A decoder reads nothing more after its first error.
type decoder struct {
	rest           string
	strict, failed bool
	unread         int // bytes, at the error
}

func (d *decoder) require(ok bool) {
	if !ok && !d.failed {
		d.failed, d.unread, d.rest = true, len(d.rest), ""
	}
}

// accept reads the token, if it is next.
func (d *decoder) accept(token string) (found bool) {
	d.rest, found = strings.CutPrefix(strings.TrimLeft(d.rest, space), token)
	return found
}

func (d *decoder) expect(token string) { d.require(d.accept(token)) }

// list reads what stands between the brackets, with item for each part.
func (d *decoder) list(open, end string, item func()) {
	d.expect(open)
	for first := true; !d.failed && !d.accept(end); first = false {
		d.require(first || d.accept(","))
		item()
	}
}

func (d *decoder) object(member func(name string)) {
	d.list("{", "}", func() {
		name := d.string()
		d.expect(":")
		member(name)
	})
}

func (d *decoder) value(to reflect.Value) {
	switch kind := to.Kind(); {
	case d.accept("null"):
	case kind == reflect.Pointer:
		to.Set(reflect.New(to.Type().Elem()))
		d.value(to.Elem())
	case kind == reflect.Bool:
		to.SetBool(d.accept("true"))
		d.require(to.Bool() || d.accept("false"))
	case kind == reflect.String:
		to.SetString(d.string())
	case isBytes(to):
		content, err := base64.StdEncoding.DecodeString(d.string())
		d.require(err == nil)
		to.SetBytes(content)
	case kind == reflect.Slice:
		to.Set(reflect.MakeSlice(to.Type(), 0, 0))
		d.list("[", "]", func() {
			to.Grow(1)
			to.SetLen(to.Len() + 1)
			d.value(to.Index(to.Len() - 1))
		})
	case kind == reflect.Array:
		d.expect("[")
		for i := range to.Len() {
			d.require(i == 0 || d.accept(","))
			d.value(to.Index(i))
		}
		d.expect("]")
	case kind == reflect.Map:
		to.Set(reflect.MakeMap(to.Type()))
		d.object(func(name string) {
			key, value := reflect.New(to.Type().Key()).Elem(), reflect.New(to.Type().Elem()).Elem()
			d.set(key, name)
			d.value(value)
			to.SetMapIndex(key, value)
		})
	case kind == reflect.Struct:
		d.structure(to)
	default:
		d.set(to, d.word())
	}
}

func (d *decoder) structure(to reflect.Value) {
	if text, ok := to.Addr().Interface().(Text); ok {
		d.require(text.FromText(d.string()) == nil)
		return
	}
	fields := fieldsOf(to.Type())
	d.object(func(name string) {
		if i := slices.IndexFunc(fields, func(f field) bool { return f.name == name }); i >= 0 {
			d.value(to.FieldByIndex(fields[i].index))
		} else {
			d.require(!d.strict)
			d.skip()
		}
	})
}

// skip passes over a value.
func (d *decoder) skip() {
	d.rest = strings.TrimLeft(d.rest, space)
	switch d.rest[:min(1, len(d.rest))] {
	case "{":
		d.object(func(string) { d.skip() })
	case "[":
		d.list("[", "]", d.skip)
	case `"`:
		d.string()
	default:
		d.require(d.word() != "")
	}
}

// word reads a number, true, false or null.
func (d *decoder) word() (word string) {
	end := strings.IndexAny(d.rest, ",]}"+space)
	if end < 0 {
		end = len(d.rest)
	}
	word, d.rest = d.rest[:end], d.rest[end:]
	return word
}

// set stores a number, or a map's key.
func (d *decoder) set(to reflect.Value, text string) {
	switch {
	case to.CanInt():
		n, err := strconv.ParseInt(text, 10, to.Type().Bits())
		d.require(err == nil)
		to.SetInt(n)
	case to.CanUint():
		n, err := strconv.ParseUint(text, 10, to.Type().Bits())
		d.require(err == nil)
		to.SetUint(n)
	case to.CanFloat():
		n, err := strconv.ParseFloat(text, to.Type().Bits())
		d.require(err == nil)
		to.SetFloat(n)
	default:
		to.SetString(text)
	}
}

func (d *decoder) string() string {
	d.expect(`"`)
	var s strings.Builder
	for !d.failed {
		end := strings.IndexAny(d.rest, `"\`)
		if end < 0 {
			break
		}
		s.WriteString(d.rest[:end])
		d.rest = d.rest[end:]
		if d.accept(`"`) {
			return s.String()
		}
		s.WriteString(d.escapes())
	}
	d.require(false)
	return ""
}

// escapes reads a run of them, as one character can take two.
func (d *decoder) escapes() string {
	var units []uint16
	for len(d.rest) > 1 && d.rest[0] == '\\' {
		if i := strings.IndexByte(`"\/bfnrt`, d.rest[1]); i >= 0 {
			units, d.rest = append(units, uint16("\"\\/\b\f\n\r\t"[i])), d.rest[2:]
			continue
		}
		escape := d.rest[:min(6, len(d.rest))]
		unit, err := strconv.ParseUint(escape[2:], 16, 16)
		units, d.rest = append(units, uint16(unit)), d.rest[len(escape):]
		d.require(escape[1] == 'u' && err == nil)
	}
	d.require(len(units) > 0)
	return string(utf16.Decode(units))
}
