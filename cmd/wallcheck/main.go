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

Finds a small board that your program gets wrong. It runs the program on the
test pack of 100 boards, and then on newly generated boards. Each run gets one
board on standard input, and should print First or Second. For a stricter test,
print the board's Grundy value instead.

	wallcheck -- ./a.out
	wallcheck -- java Main
	wallcheck -time 30s -- python3 solution.py

Each run may take 2 s of CPU time and 256 MB, as on the judge (BOJ). A command
that runs Python, PyPy, Java, Kotlin or Node.js gets the judge's higher limits
for that language.

The exit status is 0 if your program passes, 1 if it fails, and 2 if the
arguments are wrong or the program cannot start.

`

// The exit statuses.
const (
	passed      = 0
	failed      = 1
	badUsage    = 2
	interrupted = 130
)

func main() {
	// The solution runs in a session of its own, which Ctrl+C does not reach. So wallcheck catches the signal and
	// cancels ctx, which kills the solution.
	ctx, stop := signal.NotifyContext(context.Background(), endSignals...)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var options check.Options
	flags := flag.NewFlagSet("wallcheck", flag.ContinueOnError)
	flags.DurationVar(&options.TimeLimit, "time", 0,
		"the most `time` that one run may spend computing, or waiting, such as 2s or 500ms\n"+
			"(by default, the judge's limit for computing, and 10s for waiting)")
	flags.BoolVar(&options.Strict, "strict", false,
		"accept only First or Second followed by a newline,\nand give slower languages no extra time or memory")
	flags.IntVar(&options.MemoryMB, "memory", 0, "the memory limit in `MB` (by default, the judge's)")
	flags.IntVar(&options.Boards, "boards", 500, "the `number` of new boards to generate after the test pack")
	flags.Uint64Var(&options.Seed, "seed", 1, "the `number` that seeds the new boards; change it to get different ones")
	flags.IntVar(&options.Jobs, "jobs", runtime.GOMAXPROCS(0), "the `number` of boards to run at once")
	flags.StringVar(&options.Site, "site", "http://127.0.0.1:8080/",
		"the `address` of the game's page, which the link to a failing board opens")
	asJSON := flags.Bool("json", false, "print the result as one JSON object")
	pack := flags.String("pack", "",
		"write the test pack into `PATH`/test, or into a zip file if PATH ends in .zip")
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
	flags.Usage = func() {} // the usage is printed below instead, so that -h can send it to standard output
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
		fmt.Fprintln(stderr, "Wrote the test pack to", *pack)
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
		fmt.Fprintln(stderr, "wallcheck: interrupted; your program had not failed any board yet")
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
