//go:build standins

// The build adds this file to go-app's package errors, where its function replaces the one of that name. See
// ../../trim.go.

package errors

import "fmt"

// SetInlineEncoder makes errors plain text. go-app's version makes them JSON, which
// would keep that encoder in the program.
func SetInlineEncoder() {
	Encoder = func(v any) ([]byte, error) {
		e := v.(Error)
		return fmt.Appendln(nil, e.Line, e.Message, e.Tags, e.WrappedErr), nil
	}
}
