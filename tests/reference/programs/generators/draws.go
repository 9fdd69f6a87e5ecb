package main

import (
	"fmt"
	"math/rand"
	"runtime"
	"strings"
)

var bounds = []int{1, 2, 3, 10, 16, 1000, 1<<30 + 1, 1 << 30, 1<<31 - 1}

func ints(below func(int) int) (values []int) {
	for i := range 720 {
		values = append(values, below(bounds[i%9]))
	}
	return values[711:]
}

func main() {
	fmt.Println("#", runtime.Version())
	for _, seed := range []int64{0, 42, -7, 1<<31 - 1, -1 << 31, 1<<40 + 1} {
		r := rand.New(rand.NewSource(seed))
		show := func(name, kind string, values any) {
			fmt.Println(name, seed, kind, strings.Trim(fmt.Sprint(values), "[]"))
			r.Seed(seed)
		}
		show("go-shuffle", "ints", ints(r.Intn))
		show("go-shuffle", "doubles", []float64{r.Float64(), r.Float64(), r.Float64()})
		show("go-remainder", "ints", ints(func(n int) int { return r.Int() % n }))
		show("go-shuffle+shuffle-upward-from-zero", "order", r.Perm(12))
		order := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
		r.Shuffle(12, func(i, j int) { order[i], order[j] = order[j], order[i] })
		show("go-rand-shuffle", "order", order)
	}
}
