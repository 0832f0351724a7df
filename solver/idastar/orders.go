package idastar

import "tilemaze/solver/internal/permutation"

// reorderings returns, for each order of some tiles by its rank, where every shift leads.
func reorderings(size int) []reordering {
	table := make([]reordering, permutation.Count(size))
	order := make([]int, size)
	for before := range table {
		for from := range size {
			permutation.Unrank(before, order)
			table[before][from*maxGroup+from] = uint16(before)
			for to := from + 1; to < size; to++ {
				order[to-1], order[to] = order[to], order[to-1]
				after := permutation.Rank(order)
				table[before][from*maxGroup+to] = uint16(after)
				table[after][to*maxGroup+from] = uint16(before)
			}
		}
	}
	return table
}
