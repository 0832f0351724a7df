package random_test

import (
	"slices"
	"testing"

	"tilemaze/solver/random"
)

func TestPublishedOutputsOfSplitMix64(t *testing.T) {
	for seed, outputs := range map[uint64][]uint64{
		0:       {0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f},
		1234567: {6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431, 16408922859458223821},
	} {
		source := random.New(seed)
		for i, want := range outputs {
			if got := source.Uint64(); got != want {
				t.Errorf("seed %d, output %d: %d, want %d", seed, i, got, want)
			}
		}
	}
}

func TestBelowScalesTheOutputs(t *testing.T) {
	// The published outputs for this seed, as thousandths of 2⁶⁴.
	source := random.New(1234567)
	for i, want := range []int{350, 173, 532, 249, 889} {
		if got := source.Below(1000); got != want {
			t.Errorf("number %d: %d, want %d", i, got, want)
		}
	}
}

func TestBelowIsEven(t *testing.T) {
	source := random.New(1)
	for _, n := range []int{1, 2, 3, 7, 100} {
		counts := make([]int, n)
		for range 1000 * n {
			counts[source.Below(n)]++
		}
		if slices.Min(counts) < 850 || slices.Max(counts) > 1150 {
			t.Errorf("Below(%d) gave each number this often: %v", n, counts)
		}
	}
}
