package chains

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tilemaze/solver/tiles"
)

func TestTheTableCanBeReadAsItStood(t *testing.T) {
	keys := rand.New(rand.NewPCG(1, 1)).Perm(200)
	for _, modulus := range []int{1, 13, 50} {
		table := New(modulus, len(keys))
		for _, key := range keys {
			table.Insert(uint64(key))
		}
		buckets, longest := make([][]int, modulus), 0
		for i, key := range keys {
			buckets[key%modulus] = slices.Insert(buckets[key%modulus], 0, key)
			longest = max(longest, len(buckets[key%modulus]))
			for bucket, want := range buckets {
				var chain []int
				for node := table.Head(bucket, i+1); node != 0; node = table.Next(node) {
					chain = append(chain, int(table.Key(node)))
				}
				if !slices.Equal(chain, want) || table.Length(table.Head(bucket, i+1)) != len(want) || table.Longest(i+1) != longest {
					t.Fatalf("modulus %d after %d inserts: bucket %d is %v, want %v", modulus, i+1, bucket, chain, want)
				}
			}
		}
		for i, key := range keys {
			if got, want := table.Cost(i+1), slices.Index(buckets[key%modulus], key)+1; got != want {
				t.Fatalf("finding %d takes %d comparisons, want %d", key, got, want)
			}
		}
	}
}

func TestKey(t *testing.T) {
	for b, want := range map[tiles.Board]uint64{
		tiles.BlankLast(3, 3): 123456780, tiles.BlankFirst(2, 5): 123456789, tiles.BlankLast(4, 4): 0x123456789abcdef0,
	} {
		if got := Key(b); got != want {
			t.Errorf("the key of %v is %d, want %d", b, got, want)
		}
	}
}

func TestRankIsThePlaceInSortedOrder(t *testing.T) {
	count := 0
	var extend func(start []int)
	extend = func(start []int) {
		if b, err := tiles.New(2, 3, start); len(start) == 6 {
			if rank, _ := Rank(b); err != nil || rank != count {
				t.Fatalf("the rank of %v is %d, want %d", start, rank, count)
			}
			count++
		}
		for tile := range 6 {
			if !slices.Contains(start, tile) {
				extend(append(start, tile))
			}
		}
	}
	extend(nil)

	rank, terms := Rank(tiles.BlankLast(3, 3))
	if want := (Term{Tile: 2, Smaller: 1, Later: 7, Weight: 5040}); rank != 46233 || terms[1] != want {
		t.Errorf("the usual goal has the rank %d and the terms %v", rank, terms)
	}
}
