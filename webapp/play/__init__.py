"""Games and the editor: immutable values, and the pure steps between them."""
