// Package random is the project's own generator of random numbers. Links hold seeds, so the
// numbers that a seed gives must never change.
package random

// Source is a SplitMix64 generator.
type Source struct{ state uint64 }

// New returns a generator for a seed.
func New(seed uint64) *Source { return &Source{seed} }

// Uint64 returns the next 64 bits.
func (s *Source) Uint64() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, for n below 2³².
func (s *Source) Below(n int) int {
	return int(s.Uint64() >> 32 * uint64(n) >> 32)
}
