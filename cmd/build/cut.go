package main

import (
	"bytes"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"
)

// functionName returns "name" or "Type.name", or "" if the declaration is not of a function.
func functionName(declaration ast.Decl) string {
	function, ok := declaration.(*ast.FuncDecl)
	switch {
	case !ok:
		return ""
	case function.Recv == nil:
		return function.Name.Name
	}
	return strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") + "." + function.Name.Name
}

// functionsIn returns the names of the functions in a Go file.
func functionsIn(source []byte) (names []string, err error) {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, declaration := range file.Decls {
		if name := functionName(declaration); name != "" {
			names = append(names, name)
		}
	}
	return names, nil
}

// cutFunctions removes the named functions from a Go file, along with the imports that only they used. It returns the
// rest of the file, and the names that it found.
func cutFunctions(source []byte, names []string) (rest []byte, cut []string, err error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, nil, err
	}
	file.Decls = slices.DeleteFunc(file.Decls, func(declaration ast.Decl) bool {
		name := functionName(declaration)
		if slices.Contains(names, name) {
			cut = append(cut, name)
		}
		return slices.Contains(cut, name)
	})
	if len(cut) == 0 {
		return source, nil, nil
	}
	dropUnusedImports(file)
	var printed bytes.Buffer
	err = format.Node(&printed, positions, file)
	return printed.Bytes(), cut, err
}

// dropUnusedImports removes the imports that the file no longer uses. It assumes that a package's name is
// the last part of its path, which is true of every package that go-app imports. If that changed, the
// trimmed file would fail to compile.
func dropUnusedImports(file *ast.File) {
	used := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			used[types.ExprString(selector.X)] = true
		}
	}
	for _, declaration := range file.Decls {
		if imports, ok := declaration.(*ast.GenDecl); ok && imports.Tok == token.IMPORT {
			imports.Specs = slices.DeleteFunc(imports.Specs, func(spec ast.Spec) bool {
				return !used[path.Base(strings.Trim(spec.(*ast.ImportSpec).Path.Value, `"`))]
			})
		}
	}
}
