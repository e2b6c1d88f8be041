package squeeze

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

func roundTrip(t *testing.T, data []byte) (size int) {
	t.Helper()
	file := Gzip(data)
	r, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d others: %v", len(data), len(got), err)
	}
	return len(file)
}

func TestTheStandardReaderGetsTheDataBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, size := range []int{0, 1, 2, 3, 4, maxMatch, maxMatch + 1, maxMatch + 2, blockSize, blockSize + 1, 2*blockSize + 2} {
		for _, alphabet := range []int{1, 2, 256} {
			data := make([]byte, size)
			for i := range data {
				data[i] = byte(rng.IntN(alphabet))
			}
			roundTrip(t, data)
		}
	}
}

func TestMatchesReachBackOneWindowAndNoFurther(t *testing.T) {
	noise := make([]byte, windowSize+1)
	rand.NewChaCha8([32]byte{}).Read(noise)
	roundTrip(t, slices.Repeat(noise, 3))
	if size := roundTrip(t, slices.Repeat(noise[:windowSize], 3)); size > windowSize*11/10 {
		t.Errorf("three copies of %d bytes took %d", windowSize, size)
	}
}

func TestUnevenCountsGiveACompleteCodeWithinTheLimit(t *testing.T) {
	counts := make([]int, distanceSymbols)
	for i := range counts {
		counts[i] = 1 << i
	}
	lengths, share := huffman(counts, maxCodeLength), 0
	for _, length := range lengths {
		share += 1 << maxCodeLength >> length
	}
	if slices.Max(lengths) > maxCodeLength || share != 1<<maxCodeLength {
		t.Errorf("got the lengths %v", lengths)
	}
}

func TestAProgramComesOutSmallerThanFromTheStandardWriter(t *testing.T) {
	name, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:1<<20]
	var standard bytes.Buffer
	w, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression) // the level is valid
	w.Write(program)
	w.Close()
	if size := roundTrip(t, program); size > standard.Len()*98/100 {
		t.Errorf("got %d bytes, against %d", size, standard.Len())
	}
}
