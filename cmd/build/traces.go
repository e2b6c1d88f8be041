package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// A seventh of the program would serve only to print a panic's trace: the names of functions
// and files, line numbers, and what was inlined where. The linker has no flag to leave them out,
// so the build zeroes them, as zeros compress to nothing. A panic still prints its message.
//
// That relies on which tables the runtime reads, and for what. So it is done only for the
// release of Go whose source was checked for that. Any other gives a larger download.
const checkedGo = "go1.26."

// The layout, from pcHeader and moduledata in runtime/symtab.go, _func in
// runtime/runtime2.go, inlinedCall in runtime/symtabinl.go, and internal/abi/symtab.go.
const (
	functionTableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// Offsets of 64-bit numbers in the table's header, and in the module's description.
	headerFunctionCount = 8
	headerNames         = 32
	headerFiles         = 40
	headerValueTables   = 56
	headerFunctions     = 64
	moduleFunctionData  = 320

	// Offsets in a function's record. From recordTables, it lists its tables and then its data.
	recordName       = 4
	recordFrameSizes = 16
	recordFiles      = 20
	recordLines      = 24
	recordTableCount = 28
	recordFileBase   = 32
	recordFirstLine  = 36
	recordDataCount  = 43
	recordTables     = 44

	// Indexes in those lists. Only preemption by a signal, which wasm lacks, reads the unsafe points.
	tableUnsafePoints, tableInlining, tableLiveArguments = 0, 2, 3
	dataInlining, dataArguments, dataLiveArguments       = 3, 5, 6

	inlinedCallSize = 16
	noData          = 1<<32 - 1
)

// noName stands for every erased name. The runtime parses a method's name when its receiver is nil.
const noName = "unnamed.(*_)._\x00"

var (
	errFunctionTable = errors.New("the runtime's function table is not laid out as cmd/build/traces.go expects")

	get32, put32 = binary.LittleEndian.Uint32, binary.LittleEndian.PutUint32
	get64, add64 = binary.LittleEndian.Uint64, binary.LittleEndian.AppendUint64
)

// A functionTable holds parts of a program's initial memory.
type functionTable struct {
	names, files, values, data []byte
	records                    [][]byte
}

func findFunctionTable(memory []byte) (t functionTable, err error) {
	if bytes.Count(memory, []byte(functionTableMagic)) != 1 {
		return t, errFunctionTable
	}
	start := uint64(bytes.Index(memory, []byte(functionTableMagic)))
	address := func(field uint64) uint64 { return start + get64(memory[start+field:]) }
	module := bytes.Index(memory, add64(add64(nil, start), address(headerNames))) // it starts with these two
	if module < 0 {
		return t, errFunctionTable
	}
	t.names = memory[address(headerNames):address(headerFiles)]
	t.files = memory[address(headerFiles):address(headerValueTables)]
	t.values = memory[address(headerValueTables):address(headerFunctions)]
	t.data = memory[get64(memory[module+moduleFunctionData:]):]
	index := memory[address(headerFunctions):] // an address and an offset for each function
	for i := range get64(memory[start+headerFunctionCount:]) {
		t.records = append(t.records, index[get32(index[8*i+4:]):])
	}
	return t, nil
}

// eraseTraces zeroes what only a trace needs in a program's initial memory.
func eraseTraces(memory []byte) error {
	t, err := findFunctionTable(memory)
	if err != nil {
		return err
	}
	// The linker stores equal tables once, so those that stay are copied, and all others go.
	values, names := make([]byte, len(t.values)), []byte("\x00"+noName)
	for _, record := range t.records {
		tableCount := get32(record[recordTableCount:])
		tables, data := record[recordTables:][:4*tableCount], record[recordTables+4*tableCount:][:4*int(record[recordDataCount])]
		if err := t.eraseInlinedCalls(tables, data); err != nil {
			return err
		}
		fill(tables, 0, tableUnsafePoints, tableInlining, tableLiveArguments)
		fill(data, noData, dataInlining, dataArguments, dataLiveArguments)
		fill(record, 0, recordFiles/4, recordLines/4, recordFileBase/4, recordFirstLine/4)
		for offset := range slices.Chunk(slices.Concat(record[recordFrameSizes:][:4], tables), 4) {
			if at := get32(offset); at != 0 { // 0 stands for no table
				size, _ := readValueTable(t.values[at:])
				copy(values[at:], t.values[at:][:size])
			}
		}
		// The collector and the scheduler know some functions of these two packages by name.
		name, _, _ := bytes.Cut(t.names[get32(record[recordName:]):], []byte{0})
		if bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.")) {
			put32(record[recordName:], uint32(len(names)))
			names = append(append(names, name...), 0)
		} else {
			put32(record[recordName:], 1)
		}
	}
	clear(t.files)
	clear(t.names)
	copy(t.names, names)
	copy(t.values, values)
	return nil
}

// eraseInlinedCalls zeroes a function's list of them. It has no length, but a table indexes it.
func (t functionTable) eraseInlinedCalls(tables, data []byte) error {
	if len(tables) <= 4*tableInlining || len(data) <= 4*dataInlining {
		return nil
	}
	table, list := get32(tables[4*tableInlining:]), get32(data[4*dataInlining:])
	if table == 0 || list == noData {
		return nil
	}
	_, last := readValueTable(t.values[table:])
	for call := range slices.Chunk(t.data[list:][:(last+1)*inlinedCallSize], inlinedCallSize) {
		if name := int(get32(call[4:])); name >= len(t.names) || name > 0 && t.names[name-1] != 0 {
			return errFunctionTable // this is no such list
		}
		clear(call)
	}
	return nil
}

// fill sets some of a list's 32-bit numbers, where the list is long enough to have them.
func fill(list []byte, value uint32, indexes ...int) {
	for _, i := range indexes {
		if 4*i < len(list) {
			put32(list[4*i:], value)
		}
	}
}

// readValueTable returns the size of the table at the start of data, and its largest value. It has pairs
// of varints, a change of the value and one of the address, and then a zero. Only the first can start with a zero.
func readValueTable(data []byte) (size, largest int) {
	value := -1
	for largest = value; size == 0 || data[size] != 0; {
		change, n := binary.Varint(data[size:])
		_, m := binary.Uvarint(data[size+n:])
		value, size = value+int(change), size+n+m
		largest = max(largest, value)
	}
	return size, largest
}
