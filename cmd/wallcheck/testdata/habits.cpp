// The right algorithm of memo.cpp, with a habit that the first argument names.
#include <ctime>
#include <random>
#include <string>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <vector>

#define main solve
#include "memo.cpp"
#undef main

int descend(int depth) {
  volatile char frame[1024];
  frame[0] = 1;
  return depth ? descend(depth - 1) + frame[0] : 0;
}

__attribute__((noinline)) void fillLocalArray() {
  volatile char local[64 << 20];
  for (size_t i = 0; i < sizeof local; i += 4096) local[i] = 1;
}

void fillHeap(size_t megabytes) {
  std::vector<char> block(megabytes << 20, 1);
  for (volatile char *p = block.data(); p < block.data() + block.size(); p += 4096) *p = 2;
}

// Reports whether the input can be read as fast readers do it: whole, with its size from fstat.
bool mapsInput() {
  struct stat file;
  if (fstat(0, &file) != 0) return false;
  char *text = (char *)mmap(nullptr, file.st_size, PROT_READ, MAP_SHARED, 0, 0);
  return text != MAP_FAILED && text[file.st_size - 1] == '\n';
}

int main(int argc, char **argv) {
  std::string habit = argv[1];
  char right[] = "right", *args[] = {argv[0], right};
  if (habit == "freopen" && !freopen("input.txt", "r", stdin)) perror("input.txt");
  if (habit == "unchecked-freopen") {
    if (!freopen("input.txt", "r", stdin) || solve(2, args) != 0)
      puts(grundy(0, 0, height, width) ? "First" : "Second");
    return 0;
  }
  if (habit == "mmap" && !mapsInput()) return 1;
  if (habit == "blank-line") puts("");
  // Like memory that is never cleared, it differs from one run to the next.
  if (habit == "unsteady" && std::random_device()() % 8 == 0) return puts("Second") < 0;
  if (habit == "lower-case") words[0] = "second\n", words[1] = "first\n";
  if (habit == "no-line-end") words[0] = "Second", words[1] = "First";
  if (solve(2, args) != 0) return 1;

  // The rest happens on one board of the pack, the only one with 2 rows and 9 columns. With a second
  // argument it happens on the first, which leaves no smaller board to search for.
  if (argc > 2 ? height * width != 1 || rows[0][0] != '.' : height != 2 || width != 9) return 0;
  if (habit == "deep") descend(100000);
  if (habit == "bottomless") descend(-1);
  if (habit == "hungry") fillHeap(300);
  if (habit == "gives-up") {
    fillHeap(40);
    return 1;
  }
  if (habit == "slow")
    while (clock() < 2.2 * CLOCKS_PER_SEC) {}
  if (habit == "sleepy") usleep(2200000);
  if (habit == "wide") fillLocalArray();
  return 0;
}
