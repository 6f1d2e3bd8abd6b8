package site

import "golang.org/x/net/html"

// The page is built as nodes, whose text [html.Render] escapes. A template would do as well, but it calls methods
// by name, so the linker would keep every method of every type, which the web build has no room for.

// element is a tag with attributes, given as names and values in turn.
func element(tag string, attributes ...string) node {
	n := node{&html.Node{Type: html.ElementNode, Data: tag}}
	for i := 0; i < len(attributes); i += 2 {
		n.set(attributes[i], attributes[i+1])
	}
	return n
}

type node struct{ *html.Node }

func text(words string) node { return node{&html.Node{Type: html.TextNode, Data: words}} }

// markup is written as it is, so whatever made it must have escaped its text.
func markup(escaped string) node { return node{&html.Node{Type: html.RawNode, Data: escaped}} }

func (n node) set(name, value string) { n.Attr = append(n.Attr, html.Attribute{Key: name, Val: value}) }

// add appends children, and returns their parent.
func (n node) add(children ...node) node {
	for _, child := range children {
		n.AppendChild(child.Node)
	}
	return n
}

// say appends text, and returns its parent.
func (n node) say(words string) node { return n.add(text(words)) }
