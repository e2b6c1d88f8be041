package check

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// These are the judge's limits for one board, before any extra allowance for the language.
const (
	JudgeTime     = 2 * time.Second
	JudgeMemoryMB = 256
)

// defaultWait is how long a run may spend asleep or blocked. It is generous, since a judge counts only CPU time.
const defaultWait = 10 * time.Second

// Limits are the most that a solution was allowed on one board.
type Limits struct {
	CPUSeconds  float64 `json:"cpuSeconds"`
	WaitSeconds float64 `json:"waitSeconds"`
	MemoryMB    int     `json:"memoryMB"`

	// Allowance names the language whose higher limits were used. It is empty if the language has none, or
	// if the options set both limits themselves.
	Allowance string `json:"allowance,omitempty"`
}

// An allowance is the time and memory that the judge gave a solution in some language.
type allowance struct {
	language string
	cpu      time.Duration
	memoryMB int
}

// allowances lists the languages that get higher limits. Each is recognised by the name of the program that is run.
var allowances = []struct {
	name string // a regular expression
	allowance
}{
	{`python[\d.]*t?|py|.*\.py`, allowance{"Python", 3*JudgeTime + 2*time.Second, 2*JudgeMemoryMB + 32}},
	{`pypy[\d.]*`, allowance{"PyPy", 3*JudgeTime + 2*time.Second, 2*JudgeMemoryMB + 128}},
	{`java`, allowance{"Java", 2*JudgeTime + time.Second, 2*JudgeMemoryMB + 16}},
	{`kotlin`, allowance{"Kotlin", 2*JudgeTime + time.Second, 2*JudgeMemoryMB + 16}},
	{`node|nodejs|.*\.js`, allowance{"Node.js", 3*JudgeTime + 2*time.Second, 2 * JudgeMemoryMB}},
}

func allowanceFor(program string, strict bool) allowance {
	// On Windows the name may end in .exe, or in .bat or .cmd if a version manager such as pyenv wraps the program.
	name := strings.ToLower(filepath.Base(program))
	for _, a := range allowances {
		if !strict && regexp.MustCompile(`^(`+a.name+`)(\.exe|\.bat|\.cmd)?$`).MatchString(name) {
			return a.allowance
		}
	}
	return allowance{cpu: JudgeTime, memoryMB: JudgeMemoryMB}
}

// newTrial returns a trial with the limits that the options set. For any limit that they leave at 0, it uses the
// judge's limit for the program's language.
func newTrial(program string, options Options) *trial {
	allowed := allowanceFor(program, options.Strict)
	t := &trial{Options: options, judgeAllows: allowed, shrinkTime: 10 * time.Second}
	t.TimeLimit = cmp.Or(options.TimeLimit, allowed.cpu)
	t.WaitLimit = cmp.Or(options.WaitLimit, options.TimeLimit, defaultWait)
	t.MemoryMB = cmp.Or(options.MemoryMB, allowed.memoryMB)
	t.limits = Limits{CPUSeconds: t.TimeLimit.Seconds(), WaitSeconds: t.WaitLimit.Seconds(), MemoryMB: t.MemoryMB}
	if options.TimeLimit == 0 || options.MemoryMB == 0 {
		t.limits.Allowance = allowed.language
	}
	return t
}
