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
// in the first cell. A grid has a line for each tier that it needs. The second partition on a line
// stands in for the mirror where the goal has none.
//
// They were chosen by the boards generated on random starts, and for groups that share a table.
var partitions = map[grid][][]string{
	{2, 2}: {{".a/aa"}},
	{3, 2}: {{".a/aa/bb"}},
	{4, 2}: {{".a/aa/bb/bb"}},
	{5, 2}: {{".a/aa/bb/cc/cc"}},
	{3, 3}: {{".aa/baa/bbb"}},
	{6, 2}: {
		tiny:  {".a/aa/bb/bb/cc/cc"},
		small: {".a/aa/aa/bb/bb/bb"},
	},
	{4, 3}: {
		tiny:  {".aa/aab/cbb/ccb"},
		small: {".aa/aaa/bbb/bbb"},
	},
	{7, 2}: {
		tiny:  {".a/aa/bb/bc/cc/dd/dd"},
		small: {".a/aa/aa/bb/bc/cc/cc", ".a/aa/bb/bb/bc/cc/cc"},
		large: {".a/aa/aa/bb/cc/cc/cc", ".a/bb/bb/bb/cc/cc/cc"},
	},
	{5, 3}: {
		tiny:  {".aa/bbb/ccc/dde/dee"},
		small: {".aa/aab/bbb/bcc/ccc", ".aa/aaa/bbc/bcc/bcc"},
		large: {".aa/aaa/bbb/ccc/ccc", ".aa/bbb/bbb/ccc/ccc"},
	},
	{8, 2}: {
		tiny:  {".a/aa/bb/bc/cc/dd/de/ee"},
		small: {".a/aa/aa/bb/bb/bc/cc/cc", ".a/aa/bb/bb/cc/cc/dd/dd"},
		large: {".a/aa/aa/bb/bb/cc/cc/cc", ".a/aa/bb/bb/bb/cc/cc/cc"},
	},
	{4, 4}: {
		tiny:  {".aaa/bbcc/bdce/ddee"},
		small: {".aaa/bbaa/bbcc/bccc", ".bbb/abbc/aacc/aacc"},
		large: {".ccc/aabb/aabb/aabb", ".aaa/caaa/cbbb/cbbb"},
	},
}

// groups returns the home cells of each group, for a goal with the blank in the given cell.
func (g grid) groups(partition string, blank int) []cellSet {
	letters := []byte(strings.ReplaceAll(partition, "/", ""))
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
