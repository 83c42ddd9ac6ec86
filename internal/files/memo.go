package files

import "sync"

// A MemoWith works out a value from one file and one argument, and keeps it
// until the file is forgotten. That is what makes a rebuild under `serve` quick.
//
// Declare a memo as a package's variable. Its function then sees only the
// file's [Content] and the argument, so the value can't go stale through any
// other file. Callers share the value, and must not change it.
type MemoWith[A comparable, T any] struct {
	compute func(*Content, A) T
}

// NewMemoWith returns a memo for a value that also depends on an argument, such as the blog's settings.
func NewMemoWith[A comparable, T any](compute func(*Content, A) T) *MemoWith[A, T] {
	return &MemoWith[A, T]{compute}
}

// A kept is a memo's value for the argument that was last asked about.
type kept[A comparable, T any] struct {
	argument A
	value    func() T
}

// Of returns the value for a file and an argument.
func (m *MemoWith[A, T]) Of(c *Content, argument A) T {
	c.mu.Lock()
	k, ok := c.memos[m].(kept[A, T])
	if !ok || k.argument != argument {
		k = kept[A, T]{argument, sync.OnceValue(func() T { return m.compute(c, argument) })}
		if c.memos == nil {
			c.memos = map[any]any{}
		}
		c.memos[m] = k
	}
	c.mu.Unlock()
	return k.value()
}

// A Memo is a [MemoWith] for a value that depends on the file alone.
type Memo[T any] struct {
	memo *MemoWith[struct{}, T]
}

// NewMemo returns a memo for a value that depends on the file alone.
func NewMemo[T any](compute func(*Content) T) Memo[T] {
	return Memo[T]{NewMemoWith(func(c *Content, _ struct{}) T { return compute(c) })}
}

// Of returns the value for a file.
func (m Memo[T]) Of(c *Content) T { return m.memo.Of(c, struct{}{}) }
