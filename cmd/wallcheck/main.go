// Wallcheck tests a solution to the Wall Making Game, and shows the smallest
// board that it fails. Run it with -h for its usage.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/signal"
	"runtime"
	"strings"

	"wallgame/app/check"
	"wallgame/cmd/internal/terminal"
)

const usage = `usage: wallcheck [flags] -- COMMAND [ARG...]
       wallcheck -pack PATH

Runs a solution on the test pack and then on fresh boards, and shows the
smallest board that it fails. The command gets one board on standard input and
prints First or Second or, for a stricter test, the Grundy value.

	wallcheck -- ./a.out
	wallcheck -- java Main
	wallcheck -time 30s -- python3 solution.py

The judge's limits are 2 s of CPU time and 256 MB. Python, PyPy, Java, Kotlin and
Node.js get BOJ's allowance on top, going by the command's name.

The exit status is 0 if it passes, 1 if it fails, and 2 for bad arguments or a
command that cannot start.

`

// The exit statuses.
const (
	passed      = 0
	failed      = 1
	badUsage    = 2
	interrupted = 130
)

func main() {
	// The solution runs in a session of its own, which Ctrl+C does not reach, so it is ended through ctx.
	ctx, stop := signal.NotifyContext(context.Background(), endSignals...)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var options check.Options
	flags := flag.NewFlagSet("wallcheck", flag.ContinueOnError)
	flags.DurationVar(&options.TimeLimit, "time", 0,
		"the `limit` on one board's CPU time, and on its waiting, such as 2s or 500ms\n"+
			"(default the judge's CPU time, and 10s of waiting)")
	flags.BoolVar(&options.Strict, "strict", false,
		"accept only First or Second and a line end, byte for byte,\nand give no allowance for the language")
	flags.IntVar(&options.MemoryMB, "memory", 0, "the memory limit in `MB` (default the judge's)")
	flags.IntVar(&options.Boards, "boards", 500, "the `number` of fresh boards after the pack")
	flags.Uint64Var(&options.Seed, "seed", 1, "the `number` that the fresh boards are made from")
	flags.IntVar(&options.Jobs, "jobs", runtime.GOMAXPROCS(0), "the `number` of boards to run at once")
	flags.StringVar(&options.Site, "site", "http://127.0.0.1:8080/",
		"the page's `address`, for the link to a failing board")
	asJSON := flags.Bool("json", false, "print the result as one object")
	pack := flags.String("pack", "", "write the pack as `PATH`/test/NNN.in and .out, or as a zip if PATH ends in .zip")
	printUsage := func(w io.Writer) {
		fmt.Fprint(w, usage)
		flags.SetOutput(w)
		flags.PrintDefaults()
	}
	refuse := func(err error) int {
		fmt.Fprintln(stderr, "wallcheck:", err)
		return badUsage
	}
	flags.SetOutput(stderr)
	flags.Usage = func() {} // printed below, since -h sends it to standard output
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		printUsage(stdout)
		return passed
	case err != nil || flags.NArg() == 0 && *pack == "":
		printUsage(stderr)
		return badUsage
	}
	options.Site, _, _ = strings.Cut(options.Site, "#")
	if err := validate(flags, options); err != nil {
		return refuse(err)
	}
	if *pack != "" {
		if err := writePack(*pack); err != nil {
			return refuse(err)
		}
		fmt.Fprintln(stderr, "Wrote the pack to", *pack)
		if flags.NArg() == 0 {
			return passed
		}
	}
	if err := cmp.Or(findRedirection(flags.Args()), findCRLF(flags.Arg(0))); err != nil {
		return refuse(err)
	}

	progress := &terminal.Line{Terminal: stderr}
	options.Progress = showProgress(progress)
	report, err := check.Run(ctx, flags.Args(), options)
	progress.Erase()
	report.Notes = append(lateFlagNotes(flags, args), report.Notes...)
	switch {
	case err != nil && ctx.Err() != nil:
		fmt.Fprintln(stderr, "wallcheck: interrupted, with no failure so far")
		return interrupted
	case err != nil:
		return refuse(startError(flags.Arg(0), err))
	case *asJSON:
		err = json.NewEncoder(stdout).Encode(report)
	default:
		_, err = io.WriteString(stdout, describe(report))
	}
	if err != nil {
		return refuse(err)
	}
	if report.Failure != nil {
		return failed
	}
	return passed
}

func validate(flags *flag.FlagSet, options check.Options) error {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	switch site, err := url.Parse(options.Site); {
	case given["time"] && options.TimeLimit <= 0:
		return errors.New("-time must be above 0")
	case given["memory"] && options.MemoryMB < 1 || options.MemoryMB > 1<<30:
		return errors.New("-memory must be a number of MB, such as 256")
	case options.Boards < 0:
		return errors.New("-boards must be 0 or more")
	case options.Jobs < 1:
		return errors.New("-jobs must be 1 or more")
	case err != nil || site.Host == "" || site.Scheme != "http" && site.Scheme != "https":
		return fmt.Errorf("-site must be an address that starts with http:// or https://, not %q", options.Site)
	}
	return nil
}
