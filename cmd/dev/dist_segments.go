package main

import (
	"encoding/binary"
	"slices"
)

// withOneSegment joins a WebAssembly module's data segments. Go's linker cuts the data into 100,000 to leave the zeros out,
// and their addresses then cost more after gzip than the zeros would. The module must be the linker's own.
func withOneSegment(module []byte) []byte {
	const header, dataSection = 8, 11
	joined := slices.Clone(module[:header])
	for rest := wasmReader(module[header:]); len(rest) > 0; {
		kind, section := rest.take(1)[0], rest.sized()
		if kind == dataSection {
			section = joinSegments(section)
		}
		joined = append(binary.AppendUvarint(append(joined, kind), uint64(len(section))), section...)
	}
	return joined
}

// A segment is "memory 0, i32.const ADDRESS, end", and then its bytes.
func joinSegments(section wasmReader) []byte {
	var memory []byte
	for range section.number() {
		section.take(2)
		address := section.number()
		section.take(1)
		data := section.sized()
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	oneAtZero := []byte{1, 0, 0x41, 0, 0x0B}
	return append(binary.AppendUvarint(oneAtZero, uint64(len(memory))), memory...)
}

type wasmReader []byte

func (r *wasmReader) take(n int) (taken []byte) {
	taken, *r = (*r)[:n], (*r)[n:]
	return taken
}

func (r *wasmReader) number() int {
	value, length := binary.Uvarint(*r)
	r.take(length)
	return int(value)
}

func (r *wasmReader) sized() []byte { return r.take(r.number()) }
