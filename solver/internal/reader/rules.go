package reader

// A rules value is a set of heuristics. Only tests read with less than
// allRules: for each rule, they show a text that is read worse without it.
type rules uint64

const (
	// Lines.
	markerRule  rules = 1 << iota // "> ", "// ", "# ", "- " and "* " before a line are no part of it
	commentRule                   // nor are words after " #", " //" or " /*"
	breakRule                     // `\n` and HTML tags end a line

	// Pieces.
	pathRule     // the slashes of "../in.txt" part no rows, and its dots are no cells
	charListRule // 'X', '.' is one row
	woundRule    // a quote, bracket or colon between two cells is damage

	// Items.
	spellingRule  // the x of "box" and the dots of "well..." are no cells
	rowNumberRule // "1 ", "1: ", "1. " and "Row 1: " may start a row
	rulerRule     // "1 2 3", "A B C" and "|---|" head columns
	headingRule   // fences, verdicts, "Input:" and "Case 2" are no damaged rows
	codeRule      // among words, '.', (x, x) and (...) are no rows
	chainRule     // words may stand on both sides of "X./.."
	inlineRule    // rows may follow their size on its line
	ellipsisRule  // but "1, 2, ..." is no such line, and mentions no size
	siblingRule   // a string, or a link of a chain, may be a damaged row
	leftoverRule  // cells that are left over on a line of rows are damage
	loopRule      // "for h = 1" states no size

	// Blocks.
	mentionRule      // two numbers in the line above are a size if the width fits
	twoLineRule      // so are two lines of one number each
	gutterRule       // unless they count from 1, as line numbers do
	vagueNameRule    // n, m, r and c name a side only in pairs
	trailingSizeRule // in JSON and YAML, a size may follow its rows
	flatRule         // one string may hold all the cells of a size
	foreignRule      // a row among words does not go on with rows that stand alone
	remarkRule       // a line of words may stand between the rows of a list
	intruderRule     // a line between two rows of a board is a damaged row
	widerGapRule     // a wider gap and another width start another board

	// Verdicts.
	neighborRule    // a line next to rows that resembles them is a damaged row
	damagedTailRule // so is one with a mark, straight after a whole case
	rhythmRule      // unevenly spaced, grouped or titled rows need a size
	blankRule       // so do rows in which blanks may stand for empty cells
	halfSizeRule    // and rows below one number that is neither 1 nor their height
	strayRule       // beside a case, what is clearly a board still counts
	lostRowsRule    // and so does a size without rows, unless it is "0 0" or stands in prose

	allRules rules = 1<<iota - 1
)

func (r rules) use(rule rules) bool { return r&rule != 0 }
