// The usual memoised solution. Its first argument plants a bug, and a second
// makes it print the Grundy value.
#include <cstdio>
#include <cstdlib>
#include <cstring>

enum Bug {
  RIGHT, WIN_LOSE, ADD, OR, ALL_PIECES_LOSE, LOWER_CASE_MARK, MASK_32, INVERTED,
  SWAPPED_SIZE, SMALL_MEMO, SMALL_MEX, SHARED_SEEN, MEMO_BY_SIZE, LOST_PIECE, THICK_WALL,
  MISERE, MEX_FROM_ONE, MASK_16, SHORT_BUFFER, TWO_BUGS, ROW_20, ENDLESS_MASK, BUGS
};
const char *names[BUGS] = {
  "right", "win-lose", "add", "or", "all-pieces-lose", "lower-case-mark", "mask-32", "inverted",
  "swapped-size", "small-memo", "small-mex", "shared-seen", "memo-by-size", "lost-piece", "thick-wall",
  "misere", "mex-from-one", "mask-16", "short-buffer", "two-bugs", "row-20",
  "endless-mask"};

const char *words[] = {"Second\n", "First\n"};
int bug, height, width;
char rows[22][22];
short memo[21 * 21 * 21 * 21];  // the value plus 1, or 0 if it is not known yet
bool sharedSeen[4096];

int search(int top, int left, int bottom, int right);

// The look-up stands apart from the search so that it is inlined, which makes large boards much quicker.
inline int grundy(int top, int left, int bottom, int right) {
  if (top >= bottom || left >= right) return 0;
  int side = bug == SMALL_MEMO ? 10 : 21;
  short &slot = bug == MEMO_BY_SIZE ? memo[(bottom - top) * side + right - left]
                                    : memo[((top * side + left) * side + bottom) * side + right];
  if (slot == 0) slot = search(top, left, bottom, right) + 1;
  return slot - 1;
}

int search(int top, int left, int bottom, int right) {
  bool ownSeen[512] = {};
  bool *seen = bug == SHARED_SEEN ? sharedSeen : ownSeen;
  if (bug == SHARED_SEEN) memset(seen, 0, 512);
  unsigned mask = 0;
  int moves = 0, gap = bug == THICK_WALL ? 2 : 1;
  for (int r = top; r < bottom; r++)
    for (int c = left; c < right; c++) {
      if (rows[r][c] == (bug == LOWER_CASE_MARK ? 'x' : 'X')) continue;
      moves++;
      int a = grundy(top, left, r, c), b = grundy(top, c + gap, r, right);
      int d = grundy(r + 1, left, bottom, c), e = grundy(r + 1, c + 1, bottom, right);
      int value = a ^ b ^ d ^ e;
      if (bug == ADD) value = a + b + d + e;
      if (bug == OR || bug == ALL_PIECES_LOSE) value = a | b | d | e;
      if (bug == LOST_PIECE) value = a ^ d ^ e;
      if (value < 512) seen[value] = true;
      mask |= 1u << (value & (bug == MASK_16 ? 15 : 31));
    }
  int mex = bug == MEX_FROM_ONE && moves > 0;
  for (volatile unsigned full = mask; bug == ENDLESS_MASK && full == ~0u;) {}  // as a wrapping search does
  if (bug == MASK_32 || bug == MASK_16)
    while (mex < 32 && mask >> mex & 1) mex++;
  else
    while (seen[mex] && !(bug == SMALL_MEX && mex == 16)) mex++;
  if (bug == WIN_LOSE || bug == ALL_PIECES_LOSE || bug == TWO_BUGS) mex = seen[0];
  if (bug == MISERE && moves == 0) mex = 1;
  return mex;
}

int main(int argc, char **argv) {
  while (strcmp(names[bug], argv[1]) != 0)
    if (++bug == BUGS) abort();
  if (scanf("%d %d", &height, &width) != 2) return 1;
  if (bug == SHORT_BUFFER && width >= 20) {
    fputs("stack smashing detected\n", stderr);
    return 134;
  }
  for (int r = 0; r < height; r++)
    if (scanf("%20s", rows[r]) != 1) return 1;
  if (bug == ROW_20 && height > 19) height = 19;
  int value = bug == SWAPPED_SIZE ? grundy(0, 0, width, height) : grundy(0, 0, height, width);
  if (argc > 2)
    printf("%d\n", value);
  else
    fputs(words[(value != 0) != (bug == INVERTED || bug == TWO_BUGS)], stdout);
  return 0;
}
