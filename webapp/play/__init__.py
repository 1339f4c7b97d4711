"""Games: immutable values, and the pure steps between them."""
