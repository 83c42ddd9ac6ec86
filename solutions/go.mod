module solutions

go 1.22
