package idastar

// reorderings returns, for each order of some tiles by its rank, where every shift leads.
func reorderings(size int) []reordering {
	count := 1
	for n := 2; n <= size; n++ {
		count *= n
	}
	table := make([]reordering, count)
	order := make([]int, size)
	for before := range table {
		for from := range size {
			unrank(before, order)
			table[before][from*maxGroup+from] = uint16(before)
			for to := from + 1; to < size; to++ {
				order[to-1], order[to] = order[to], order[to-1]
				after := rank(order)
				table[before][from*maxGroup+to] = uint16(after)
				table[after][to*maxGroup+from] = uint16(before)
			}
		}
	}
	return table
}

// rank is the place of an order of 0 … n-1 in the sorted list of all such orders.
func rank(order []int) int {
	total := 0
	var used cellSet
	for i, item := range order {
		total = total*(len(order)-i) + item - used.before(item)
		used |= only(item)
	}
	return total
}

// unrank is the inverse of rank.
func unrank(r int, order []int) {
	for i := len(order) - 1; i >= 0; i-- {
		radix := len(order) - i
		order[i], r = r%radix, r/radix
		for j := i + 1; j < len(order); j++ {
			if order[j] >= order[i] {
				order[j]++
			}
		}
	}
}
