//go:build standins

// The build adds this file to go-app's package errors, as it does ../app.

package errors

import "fmt"

// SetInlineEncoder makes errors plain text. go-app's own makes them JSON, which
// would keep that encoder in the program.
func SetInlineEncoder() {
	Encoder = func(v any) ([]byte, error) {
		e := v.(Error)
		return fmt.Appendln(nil, e.Line, e.Message, e.Tags, e.WrappedErr), nil
	}
}
