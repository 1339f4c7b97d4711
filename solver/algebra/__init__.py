"""One solution or a witness, and the quiet patterns, by linear algebra."""
