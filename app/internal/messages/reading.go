package messages

// The lesson's second part, which needs no more of the first than the rules. Package lesson tests what it claims.
var (
	SqueezeTitle = say("Squeeze the pieces", "조각 압축하기")
	SqueezeTask  = say("Point at a cell, or tap it once: the pieces it would leave show under the board, without rows and columns that have only marks. Leave this shape.", "칸을 가리키거나 한 번 누르면 남을 조각이 판 아래에 보입니다. 표시만 있는 행과 열은 뺀 모습입니다. 이 모양을 남겨 보세요.")
	SqueezeShown = say("The outlined piece looks big, but squeezed it is a small L. Only that shape counts, however it is turned or flipped.", "테두리 친 조각은 커 보이지만 압축하면 작은 ㄱ자입니다. 중요한 것은 이 모양뿐이고, 돌리거나 뒤집어도 같습니다.")

	LinesTitle = say("Lines", "막대")
	LinesTask  = say("A line is a piece whose empty cells share one row or column. One cell is a line too. One move uses up a line. Leave just two lines, then win.", "빈칸이 모두 한 행이나 한 열에 있는 조각이 ‘막대’입니다. 한 칸도 막대입니다. 막대는 한 수면 없어집니다. 막대 두 개만 남겨서 이겨 보세요.")
	LinesShown = say("Your first move left these two lines: the opponent took one, and you the other. A line is worth 1, and two equal values cancel to 0. Leave 0 and you win.", "첫 수로 남긴 두 막대입니다. 상대가 하나를, 내가 나머지를 없앴습니다. 막대의 값은 1이고, 같은 값 둘은 상쇄되어 0이 됩니다. 0을 남기면 이깁니다.")

	TwinsTask  = say("Two pieces that squeeze to the same shape are twins. Find the move that leaves twins. Then answer each move with the same move in the other twin.", "압축한 모양이 같은 두 조각이 ‘쌍둥이’입니다. 쌍둥이를 남기는 수를 찾으세요. 그다음에는 상대가 둔 자리를 다른 쪽에서 따라 둡니다.")
	TwinsShown = say("Twins cancel, whatever their size. Lines and twins are all that an Easy puzzle needs.", "쌍둥이는 크기에 상관없이 상쇄됩니다. 쉬움 퍼즐은 막대와 쌍둥이만 알면 풀립니다.")

	WorthTitle = say("Shapes worth {1}", "값이 {1}인 모양")
	ZeroTask   = say("These two are worth 0: if the opponent starts one, you finish it. Leave one of them and two lines, then win.", "이 두 모양의 값은 0입니다. 상대가 먼저 두면 내가 끝냅니다. 둘 중 하나와 막대 두 개를 남겨서 이겨 보세요.")
	ZeroShown  = say("A shape worth 0 needs no partner: just cross it out. The two lines cancelled, so you left 0.", "값이 0인 모양은 짝이 필요 없으니 그냥 지웁니다. 막대 두 개도 상쇄되어 0을 남겼습니다.")
	OneTask    = say("Three cells that share no row or column are worth 1, like a line. Leave one of these and a line, then win.", "행도 열도 겹치지 않는 세 칸은 막대처럼 값이 1입니다. 이 중 하나와 막대 하나를 남겨서 이겨 보세요.")
	OneShown   = say("Pieces of one value cancel even if they look different: 1 and 1 make 0.", "생김새가 달라도 값이 같으면 상쇄됩니다. 1과 1은 0이 됩니다.")
	TwoTask    = say("The L and the V are worth 2. Only another 2 cancels a 2; two lines don’t. Leave an L and a V, then win.", "ㄱ자와 V자의 값은 2입니다. 2는 다른 2로만 상쇄되고, 막대 두 개로는 안 됩니다. ㄱ자와 V자를 남겨서 이겨 보세요.")
	TwoShown   = say("2 and 2 make 0. Those are all six small shapes. The book under the board has them, in puzzles too, and looking is no hint.", "2와 2는 0이 됩니다. 작은 모양은 이 여섯 가지가 전부입니다. 판 아래의 사전에 있고, 퍼즐에서 보아도 힌트로 치지 않습니다.")

	CrossOutTitle = say("Cross out", "지워 나가기")
	CrossOutTask  = say("Open the book under the board, and look up these four pieces. Cross out each 0, and each two equal values. What is left over?", "판 아래의 사전을 열어 네 조각의 값을 찾으세요. 0을 지우고, 같은 값을 둘씩 지웁니다. 얼마가 남을까요?")
	CrossOutShown = say("The 0 goes, the two 1s cancel, and 2 is left over. So this move loses. A move wins only if nothing is left over.", "0을 지우고 1 두 개를 지우면 2가 남습니다. 그래서 이 수는 집니다. 아무것도 남지 않아야 이기는 수입니다.")

	EasyTitle = say("An Easy puzzle", "쉬움 퍼즐 풀기")
	EasyTask  = say("Don’t guess: search. Point at the empty cells one by one, or tap each once, from the middle outwards. This card will read each for you.", "찍지 말고 찾아봅니다. 가운데부터 바깥쪽으로 빈칸을 하나씩 가리키거나 한 번씩 누르세요. 칸마다 여기에 풀이가 나옵니다.")
	EasyShown = say("That is the whole search at Easy: go from cell to cell until one leaves two lines, four lines or twins.", "쉬움은 이렇게만 찾으면 됩니다. 막대 두 개, 막대 네 개, 또는 쌍둥이가 남는 칸이 나올 때까지 차례로 봅니다.")

	MediumTitle = say("A Medium puzzle", "보통 퍼즐 풀기")
	MediumTask  = say("Search from the middle again. Pass over a cell that leaves a big piece. For the others you get the values, and you do the crossing out.", "이번에도 가운데부터 찾습니다. 큰 조각이 남는 칸은 넘어갑니다. 나머지 칸에서는 값을 보여 주니 직접 지워 보세요.")
	MediumShown = say("Point, pass over big pieces, cross out, and play when nothing is left over. Do that on every move. The Puzzle tab starts at Easy; the daily puzzle is Hard at weekends.", "가리키고, 큰 조각은 넘기고, 지워서 남는 것이 없으면 둡니다. 매 수 이렇게 하세요. 퍼즐 탭은 쉬움부터이고, 주말의 오늘의 퍼즐은 어려움입니다.")
)

// Around those steps.
var (
	FirstPart    = say("The rules, and why a move wins", "규칙과 이기는 원리")
	SecondPart   = say("Solving puzzles by eye", "눈으로 퍼즐 풀기")
	ToSecondPart = say("Skip to puzzles", "퍼즐 풀이로")
	NotThatShape = say("None of these pieces has that shape. Look under the board before you play.", "이 조각들 가운데에는 그 모양이 없습니다. 두기 전에 판 아래를 보세요.")
	GoOnReading  = say("Good. After the reply, search again: find a move after which all the pieces cancel, or none is left.", "좋습니다. 상대가 두면 다시 찾습니다. 남는 조각이 모두 상쇄되거나 하나도 남지 않는 수를 두세요.")
	OddPiece     = say("a piece is not a line and has no twin", "막대도 아니고 쌍둥이도 없는 조각이 남습니다")
	BigPiece     = say("a piece has over three empty cells, and is no line or twin", "빈칸이 세 개를 넘고 막대도 쌍둥이도 아닌 조각이 남습니다")
	ThatLoses    = say("The outlined move loses. After it, {1}.", "빨간 테두리 칸에 두면 집니다: {1}.")
	LeftOver     = say("The outlined move loses. It leaves {1}: cross out what cancels, and something is left over.", "빨간 테두리 칸에 두면 집니다. 남긴 조각({1})을 지워 나가면 남는 것이 있습니다.")
	LookAgain    = say("Their values are under the board now. Cross out the 0 and the pair, and choose again.", "판 아래에 값을 적었습니다. 0과 짝이 맞는 값을 지우고 다시 고르세요.")
	PassOver     = say("Here {1}. Go on to the next cell.", "여기에 두면 {1}. 다음 칸으로 넘어가세요.")
	PlayHere     = say("Here {1}. That is 0, so play here.", "여기에 두면 {1}. 0이 되니 여기에 두세요.")
	CrossOutHere = say("These pieces are small enough. Cross out twins, 0s and pairs of equal values. Play here only if nothing is left over.", "모두 읽을 수 있는 조각입니다. 쌍둥이와 0을 지우고, 같은 값을 둘씩 지우세요. 남는 것이 없을 때만 여기에 둡니다.")
)
