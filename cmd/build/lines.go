package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// The layout of the runtime's function table, from pcHeader in runtime/symtab.go
// and _func in runtime/runtime2.go. Go changes the magic number when it changes the layout.
const (
	functionTableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Offsets in the header, of 64-bit numbers.
	headerFunctionCount = 8
	headerFileNames     = 40
	headerValueTables   = 56
	headerFunctions     = 64

	// Offsets in a function's record, of 32-bit numbers.
	recordFrameSizes = 16
	recordFiles      = 20
	recordLines      = 24
	recordTableCount = 28
	recordFileBase   = 32
	recordFirstLine  = 36
	recordTables     = 44
)

// eraseLineNumbers zeroes the file names and line numbers in a program's initial
// memory, as zeros compress to nothing. The linker has no flag for this, and they
// are a twelfth of the download. A panic's trace still names each function.
func eraseLineNumbers(memory []byte) error {
	if bytes.Count(memory, []byte(functionTableMagic)) != 1 {
		return errors.New("the runtime's function table is not laid out as cmd/build/lines.go expects")
	}
	table := memory[bytes.Index(memory, []byte(functionTableMagic)):]
	header := func(offset int) uint64 { return binary.LittleEndian.Uint64(table[offset:]) }
	number := binary.LittleEndian.Uint32
	values, functions := table[header(headerValueTables):header(headerFunctions)], table[header(headerFunctions):]

	// The linker stores equal tables once, so those that stay are copied, and all others go.
	kept := make([]byte, len(values))
	keep := func(offset uint32) {
		if offset != 0 { // 0 stands for no table
			copy(kept[offset:], valueTable(values[offset:]))
		}
	}
	for i := range header(headerFunctionCount) {
		record := functions[number(functions[8*i+4:]):] // the index has an address and an offset for each function
		keep(number(record[recordFrameSizes:]))
		for j := range number(record[recordTableCount:]) {
			keep(number(record[recordTables+4*j:]))
		}
		for _, offset := range []int{recordFiles, recordLines, recordFileBase, recordFirstLine} {
			clear(record[offset : offset+4])
		}
	}
	copy(values, kept)
	clear(table[header(headerFileNames):header(headerValueTables)])
	return nil
}

// valueTable returns the table at the start of data: pairs of varints, and then a zero.
// Only the first pair can start with a zero.
func valueTable(data []byte) []byte {
	end := 0
	for end == 0 || data[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(data[end:])
			end += size
		}
	}
	return data[:end]
}
