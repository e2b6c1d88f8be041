package scene

import (
	"slices"
	"strconv"
)

// A Node is an SVG element. It has text or children, never both.
type Node struct {
	Tag        string
	Attributes []string // names and values in turn
	Text       string
	Children   []Node
}

func node(tag string, attributes ...string) Node { return Node{Tag: tag, Attributes: attributes} }

func (n Node) with(children ...Node) Node {
	n.Children = append(n.Children, children...)
	return n
}

func (n Node) saying(text string) Node {
	n.Text = text
	return n
}

func number[T int | float64](v T) string { return strconv.FormatFloat(float64(v), 'f', -1, 32) }

// set returns n with more attributes, or other values for some that it has.
func (n Node) set(attributes ...string) Node {
	n.Attributes = slices.Clone(n.Attributes)
next:
	for pair := range slices.Chunk(attributes, 2) {
		for i := 0; i < len(n.Attributes); i += 2 {
			if n.Attributes[i] == pair[0] {
				n.Attributes[i+1] = pair[1]
				continue next
			}
		}
		n.Attributes = append(n.Attributes, pair...)
	}
	return n
}

// String returns n as markup. Nothing needs escaping, as a drawing holds only numbers and its own names.
func (n Node) String() string {
	markup := "<" + n.Tag
	for pair := range slices.Chunk(n.Attributes, 2) {
		markup += " " + pair[0] + `="` + pair[1] + `"`
	}
	markup += ">" + n.Text
	for _, child := range n.Children {
		markup += child.String()
	}
	return markup + "</" + n.Tag + ">"
}
