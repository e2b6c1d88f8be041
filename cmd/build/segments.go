package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// These constants come from WebAssembly's binary format.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	segmentStart   = "\x00\x41" // starts a segment for memory 0; the second byte is the i32.const before its address
	segmentAtEnd   = "\x0b"     // comes after the address, and before the length and the bytes
)

var errWasmLayout = errors.New("the linker's output is not laid out as cmd/build/segments.go expects")

// joinDataSegments returns the module with its initial memory in one segment. Go's linker leaves out every run of eight
// zeros, which makes some 80,000 segments, each with its own address. The zeros would compress to almost nothing,
// whereas the addresses hardly compress and make up a tenth of the download.
func joinDataSegments(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	joined := slices.Clone(r.take(wasmHeaderSize))
	for len(r.rest) > 0 {
		id := r.take(1)
		section := r.take(r.number())
		if r.err != nil {
			break
		}
		if id[0] == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = appendSized([]byte("\x01"+segmentStart+"\x00"+segmentAtEnd), memory) // one segment, at address 0
		}
		joined = appendSized(append(joined, id...), section)
	}
	return joined, r.err
}

// initialMemory returns the content of memory, from address 0, once a data section has been loaded into it.
func initialMemory(section []byte) (memory []byte, err error) {
	r := wasmReader{rest: section}
	for count := r.number(); count > 0 && r.err == nil; count-- {
		r.expect(segmentStart)
		address := r.number() // the format makes this a signed number, but it is never negative
		r.expect(segmentAtEnd)
		content := r.take(r.number())
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory, r.err
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// A wasmReader reads nothing more after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { r.rest, r.err = nil, errWasmLayout }

func (r *wasmReader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.fail()
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *wasmReader) expect(want string) {
	if !bytes.Equal(r.take(len(want)), []byte(want)) {
		r.fail()
	}
}

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.fail()
		return 0
	}
	r.take(size)
	return int(n)
}
