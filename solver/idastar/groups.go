package idastar

import "strings"

// tier is a size of tables. Each is slower to build and faster to search than the one before.
type tier int

const (
	tiny tier = iota
	small
	large
)

// partitions divides the cells of each grid into groups, a letter each, for a goal with the blank
// in the first cell. There is one partition for each tier that the grid needs.
var partitions = map[grid][]string{
	{2, 2}: {".a/aa"},
	{3, 2}: {".a/aa/bb"},
	{4, 2}: {".a/aa/bb/bb"},
	{5, 2}: {".a/aa/bb/bc/cc", ".a/aa/ab/bb/bb"},
	{6, 2}: {".a/aa/bb/bc/cd/dd", ".a/aa/aa/bb/bb/bb", ".a/aa/ab/bb/bb/bb"},
	{7, 2}: {".a/aa/bb/bc/cc/dd/dd", ".a/aa/bb/bb/bc/cc/cc", ".a/bb/bb/bb/cc/cc/cc"},
	{8, 2}: {".a/aa/bb/bc/cc/dd/de/ee", ".a/aa/aa/bb/bb/bc/cc/cc", ".a/aa/bb/bb/bb/cc/cc/cc"},
	{3, 3}: {".aa/bbc/bcc", ".aa/baa/bbb"},
	{4, 3}: {".aa/bbc/bdc/ddc", ".aa/aaa/bbb/bbb"},
	{5, 3}: {".aa/bbb/ccc/dde/dee", ".aa/aab/bbb/bcc/ccc", ".aa/bbb/bbb/ccc/ccc"},
	{4, 4}: {".aaa/bbcc/bdce/ddee", ".aaa/bbaa/bbcc/bccc", ".aab/aabb/aabb/cccb"},
}

// groups returns the home cells of each group, for a goal with the blank in the given cell.
func (g grid) groups(t tier, blank int) []cellSet {
	letters := []byte(strings.ReplaceAll(partitions[g][t], "/", ""))
	// Walking the blank to its cell, as in play, keeps the groups close together.
	for cell := 0; cell != blank; {
		next := cell + g.cols
		if cell%g.cols < blank%g.cols {
			next = cell + 1
		}
		letters[cell], letters[next] = letters[next], letters[cell]
		cell = next
	}
	var groups []cellSet
	for cell, letter := range letters {
		if cell != blank {
			for int(letter-'a') >= len(groups) {
				groups = append(groups, 0)
			}
			groups[letter-'a'] |= only(cell)
		}
	}
	return groups
}

// topTier is the largest tier that the grid has.
func (g grid) topTier() tier { return tier(len(partitions[g]) - 1) }
