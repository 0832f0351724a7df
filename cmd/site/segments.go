package main

import (
	"encoding/binary"
	"errors"
)

// Parts of the WebAssembly binary format.
const (
	headerSize  = 8
	dataSection = 11
	opI32Const  = 0x41
	opEnd       = 0x0b
)

var errUnexpectedWasm = errors.New("the WebAssembly file is not laid out as Go's linker is known to lay it out")

// mergeSegments rewrites a module's initial memory as one data segment.
//
// Go's linker skips runs of zeros by cutting the data into as many as 100,000 segments. Zeros cost
// almost nothing once gzipped, but the segments' addresses do not compress: they are about 6% of
// the download. Memory starts zeroed, so the program sees no difference.
func mergeSegments(wasm []byte) ([]byte, error) {
	in := &reader{rest: wasm}
	out := append([]byte(nil), in.bytes(headerSize)...)
	for len(in.rest) > 0 {
		id := in.number()
		section := in.bytes(in.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = []byte{1, 0, opI32Const, 0, opEnd} // one segment, for memory 0, at address 0
			section = append(binary.AppendUvarint(section, uint64(len(memory))), memory...)
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(section))), section...)
	}
	return out, in.err
}

// initialMemory returns what a data section puts into memory, from address 0.
func initialMemory(section []byte) ([]byte, error) {
	in := &reader{rest: section}
	var memory []byte
	for range in.number() {
		// The address is a signed number, which reads as an unsigned one because it is never negative.
		mode, op, address, end := in.number(), in.number(), in.number(), in.number()
		if mode != 0 || op != opI32Const || end != opEnd {
			return nil, errUnexpectedWasm
		}
		data := in.bytes(in.number())
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, in.err
}

// A reader returns zeros after its first error.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.err = nil, errUnexpectedWasm
		return 0
	}
	r.rest = r.rest[size:]
	return int(value)
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.rest, r.err = nil, errUnexpectedWasm
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}
