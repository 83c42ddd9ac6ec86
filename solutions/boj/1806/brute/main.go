// 짧은 길이부터 모든 구간의 합을 처음부터 더해 본다.
package main

import "fmt"

func shortest(a []int, s int) int {
	for length := 1; length <= len(a); length++ {
		for lo := 0; lo+length <= len(a); lo++ {
			sum := 0
			for _, x := range a[lo : lo+length] {
				sum += x
			}
			if sum >= s {
				return length
			}
		}
	}
	return 0
}

func main() {
	var n, s int
	fmt.Scan(&n, &s)
	a := make([]int, n)
	for i := range a {
		fmt.Scan(&a[i])
	}
	fmt.Println(shortest(a, s))
}
