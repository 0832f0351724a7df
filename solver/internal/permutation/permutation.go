// Package permutation numbers the orders of a few items.
package permutation

// Count is the number of orders of n items.
func Count(n int) int {
	product := 1
	for ; n > 1; n-- {
		product *= n
	}
	return product
}

// Rank is the place of an order of 0 … n-1 in the sorted list of all such orders.
func Rank(order []int) int {
	total := 0
	for i, item := range order {
		total *= len(order) - i
		for _, later := range order[i+1:] {
			if later < item {
				total++
			}
		}
	}
	return total
}

// Unrank is the inverse of Rank.
func Unrank(r int, order []int) {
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
