package testcode

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// Draw implements [ui.Panel].
func (p Panel) Draw(k ui.Kit, v session.View) app.UI {
	return &drawn{Kit: k, Panel: p, Problem: v.Problem}
}

type drawn struct {
	app.Compo
	Kit ui.Kit
	Panel
	Problem session.Problem
}

func (p *drawn) Render() app.UI {
	k := p.Kit
	link := func(name, address string) app.HTMLElem {
		return ui.Text("a", "", name).Attr("href", address).Attr("target", "_blank").Attr("rel", "noopener")
	}
	return ui.El("div", "stack checker",
		p.result(), p.quiz(), p.pack(), p.tables(),
		ui.El("p", "row note",
			link("AOJ 2698", "https://onlinejudge.u-aizu.ac.jp/problems/2698"),
			link(k.T(T("{1} (closed)", "BOJ 11717")), "https://www.acmicpc.net/problem/11717")))
}

// result stands first, under the headline that it goes on from.
func (p *drawn) result() app.HTMLElem {
	k := p.Kit
	var board app.HTMLElem
	var last []app.HTMLElem
	switch {
	case p.Failing != solver.Board{}:
		board = figure(p.Failing, "failing-board")
		last = append(last, ui.El("div", "actions",
			k.Button(CopyFailure, msgCopyBoard), ui.Primary(k.Button(ExplainBoard, messages.OpenInExplain))))
	case p.State == passed && p.Quiz.Shown:
		last = append(last, ui.El("div", "actions", ui.Primary(k.Button(DownloadPack, T("Download the pack")))))
	case p.State == passed: // in a sentence, a line could break after a flag's hyphen
		last = append(last, readOnly("sanitizer-flags", advice.SanitizerFlags).Aria("label", k.T(T("Compiler flags"))))
	case p.Stderr != "":
		last = append(last, code(p.Stderr))
	}
	box := ui.El("section", "finding", board, p.sentences(p.Findings, last...))
	return withState(box, Result, p.State, p.Mistake).DataSet("shown", len(p.Findings) > 0 || board != nil)
}

func (p *drawn) sentences(all Findings, last ...app.HTMLElem) app.HTMLElem {
	var parts []app.HTMLElem
	for _, m := range all {
		parts = append(parts, p.Kit.Say("p", "", m))
	}
	return ui.El("div", "stack", append(parts, last...)...)
}

// withState makes a box the live region for a result.
func withState(box app.HTMLElem, id session.Control, state string, mistake judge.Mistake) app.HTMLElem {
	if state != "" {
		box.DataSet("state", state)
	}
	if mistake != "" {
		box.DataSet("mistake", string(mistake))
	}
	return box.Attr("id", string(id)).Attr("role", "status")
}

// figure shows a board of the pack as a picture and as judge text.
func figure(b solver.Board, id session.Control) app.HTMLElem {
	const mostInLargeType = 7
	return ui.El("div", "figure", ui.Thumbnail(scene.Scene{Board: b}), code(b.String()).Attr("id", string(id))).
		DataSet("large", max(b.Height(), b.Width()) > mostInLargeType)
}

func code(text string) app.HTMLElem { return ui.Text("pre", "", text).Attr("translate", "no") }

func readOnly(id, text string) app.HTMLElem {
	return ui.El("input", "code").Attr("id", id).Attr("type", "text").Attr("readonly", true).Attr("value", text)
}

func (p *drawn) pack() app.HTMLElem {
	k := p.Kit
	if p.Quiz.Shown {
		return ui.El("div", "")
	}
	command := ui.Verbatim(ui.El("input", "code")).Attr("type", "text").
		Attr("placeholder", "./a.out, python3 sol.py, …")
	return ui.El("section", "card stack",
		k.Say("h2", "", T("The thorough way: the whole pack")),
		ui.El("div", "heading",
			k.Say("h3", "", T("1. Unzip the {1} test boards beside your program", len(judge.Pack()))),
			k.Button(DownloadPack, T("Download the pack"))),
		ui.El("div", "field", k.Say("h3", "", T("2. Run one line in that folder")),
			ui.El("div", "shell-lines",
				k.Field(T("The command that runs your program"), k.SendOn(command, Command, "input")),
				p.line(0, T("Linux, macOS (bash, zsh, fish)")),
				p.line(1, T("Windows (PowerShell)")))),
		p.area(Output, T("One answer a line, in pack order, works too. Nothing is uploaded.")),
		ui.El("div", "note", k.Say("p", "", msgWallcheck), code("go run ./cmd/wallcheck -- ./a.out")))
}

func (p *drawn) line(i int, shell messages.Message) app.HTMLElem {
	k := p.Kit
	return ui.El("div", "line",
		k.Field(shell, readOnly("line-"+strconv.Itoa(i), p.Lines[i])),
		k.Option(CopyLine, i, messages.Copy).Aria("label", k.T(messages.CopyOf.With(shell))))
}

// area is the last step both for the pack and for a table.
func (p *drawn) area(c session.Control, note messages.Message) app.HTMLElem {
	k := p.Kit
	area := k.Area(c)
	if size := p.Long[c]; size > 0 {
		area.Attr("placeholder", k.T(T("{1} KiB read", size)))
		note = T("All {1} KiB were read. The text is just too long to show here.", size)
	}
	return ui.El("div", "field",
		ui.El("h3", "", k.Say("label", "", T("3. Paste what it prints")).Attr("for", string(c))),
		ui.MarkInvalid(area, c, p.Problem), k.ProblemIn(p.Problem, c), k.Say("p", "note", note))
}
