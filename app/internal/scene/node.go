package scene

import "strconv"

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
