package files

// Bytes is [Content.Peek], as bytes.
func (c *Content) Bytes() ([]byte, error) {
	data, err := c.Peek()
	return []byte(data), err
}
