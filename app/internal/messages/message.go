// Package messages says things in English and Korean, and holds the texts that
// several packages share.
//
// The English is written where it is used, as in T("Row {1}", row). Each package
// that has texts gets its T and Plural from [Translate], and keeps their Korean in
// its own ko.json.
//
// Each text is a whole phrase with numbered gaps, so that a language can order
// them as it needs. The Korean avoids a particle after a gap, since its form would
// depend on how the number is read.
package messages

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"time"
)

// A Language is named by its tag in HTML.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// Other returns the language that is not l, which is the one that the page's language switch offers.
func (l Language) Other() Language {
	if l == Korean {
		return English
	}
	return Korean
}

// noteMark starts a note to the translator, which the page does not show. A note
// lets the same English have two translations, as in T("Open // a file").
const noteMark = " // "

// A Message is something to say, in whichever language it is later asked for.
// The zero Message says nothing.
type Message struct {
	english  string
	singular string // if set, this is used instead of english when the first argument is 1
	args     []any

	// This is a pointer because go-app compares messages with reflect.DeepEqual on every redraw. DeepEqual stops at two
	// equal pointers, so it does not compare the translations one by one.
	catalogue *catalogue
}

// A catalogue holds the translations of one package.
type catalogue struct {
	korean func() map[string]string // keyed by the English
}

// Translate returns a package's T and Plural, given the content of its ko.json.
//
// T("Row {1}, column {2}", r, c) makes a message and fills its gaps.
// Plural("1 board", "{1} boards", n) does the same for a text whose first gap is a
// count. Korean has one form for both, which is listed under the plural.
func Translate(koJSON string) (
	t func(english string, args ...any) Message,
	plural func(singular, english string, args ...any) Message,
) {
	c := &catalogue{korean: sync.OnceValue(func() (korean map[string]string) {
		// A damaged file leaves the texts in English. This package's test says where the damage is.
		_ = json.Unmarshal([]byte(koJSON), &korean)
		return korean
	})}
	t = func(english string, args ...any) Message {
		return Message{english: english, args: args, catalogue: c}
	}
	plural = func(singular, english string, args ...any) Message {
		return Message{english: english, singular: singular, args: args, catalogue: c}
	}
	return t, plural
}

// With returns m with its gaps filled. An argument may itself be a Message.
func (m Message) With(args ...any) Message {
	if !m.IsZero() {
		m.args = args
	}
	return m
}

// IsZero reports whether m says nothing.
func (m Message) IsZero() bool { return m.catalogue == nil }

// In returns m in the language, or in English if it has no translation.
func (m Message) In(language Language) string {
	if m.IsZero() {
		return ""
	}
	pattern := m.pattern(language)
	if len(m.args) == 0 {
		return pattern
	}
	var filled strings.Builder
	for {
		before, gap, found := strings.Cut(pattern, "{")
		filled.WriteString(before)
		if !found {
			return filled.String()
		}
		switch arg := m.args[gap[0]-'1'].(type) {
		case Message:
			filled.WriteString(arg.In(language))
		case time.Time:
			filled.WriteString(arg.Format(dateLayout.In(language)))
		default:
			fmt.Fprint(&filled, arg)
		}
		pattern = gap[len("1}"):]
	}
}

// pattern returns the text of m in the language, before its gaps are filled.
func (m Message) pattern(language Language) string {
	if language == Korean {
		if korean := m.catalogue.korean()[m.english]; korean != "" {
			return korean
		}
	}
	if m.singular != "" && len(m.args) > 0 && m.args[0] == 1 {
		return m.singular
	}
	english, _, _ := strings.Cut(m.english, noteMark)
	return english
}
