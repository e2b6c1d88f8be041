//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"html/template"
	"log"
	"os"
	"strings"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
)

// main fills in the template named by the first argument with the messages and
// with the JSON object on standard input, which comes from cmd/build.
func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("this program is a part of the site; build that with: make build")
	}
	data := struct {
		Site map[string]string
		Text map[string]messages.Message
		// Rules is the looping picture of the rules, as one svg element.
		Rules template.HTML
	}{Rules: template.HTML(scene.Rules().String()), Text: map[string]messages.Message{
		"Title":       messages.Title,
		"Description": msgDescription,
		"RuleMove":    messages.RuleMove,
		"RuleEnd":     messages.RuleEnd,
		"Loading":     T("Loading…"),
		"Retry":       messages.Retry,
		"Stalled":     T("The download has stalled. You can wait, or try again."),
		"NoLoader":    T("If nothing happens, reload the page."),
		"NeedsScript": T("This page needs JavaScript and WebAssembly."),
		"Unsupported": T(
			"This browser is too old for the game, or has WebAssembly turned off. Open this link in another browser."),
		"DownloadFailed": T("The game could not be loaded. Check your connection and try again."),
		"Crashed":        T("The page stopped because of an error. Your board is safe, and will come back when you try again."),
		"Sandboxed":      T("The game could not start in this frame."),
		"FullPage":       messages.FullPage,
		"CopyAddress":    T("This frame is not allowed to open the page. Copy the address below into a new tab."),
		"Close":          messages.Close,
		"PuzzleRules":    messages.PuzzleRules,
		"RulesInBrief":   messages.RulesInBrief,
		// The loading screen has no solver, so its question must be right for any position.
		"PreviewName":     T("Wall Making Game is loading…"),
		"PreviewQuestion": T("Is there a winning move?"),
		"NoMove":          messages.NoMoveAtAll,
	}}
	if err := json.NewDecoder(os.Stdin).Decode(&data.Site); err != nil {
		log.Fatal(err)
	}
	html, err := fillIn(os.Args[1], data)
	if err != nil {
		log.Fatal(err)
	}
	os.Stdout.WriteString(html)
}

// html/template silently writes this text in place of a value that would be unsafe at its place in the page.
const refused = "ZgotmplZ"

func fillIn(file string, data any) (string, error) {
	page, err := template.ParseFiles(file)
	if err != nil {
		return "", err
	}
	var html strings.Builder
	err = page.Option("missingkey=error").Execute(&html, data)
	if err != nil {
		return "", err
	}
	for line := range strings.Lines(html.String()) {
		if strings.Contains(line, refused) {
			return "", fmt.Errorf("%s: html/template refused the value that %s replaces in: %s", file, refused, line)
		}
	}
	return html.String(), nil
}
