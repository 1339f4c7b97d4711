"""Polynomials over GF(2), kept in integers: bit n is the coefficient of x to the n."""


def fibonacci(n: int, *, plus_one: bool = False) -> int:
    """f(n), where f(0) = 1, f(1) = x and f(n+1) = x f(n) + f(n-1); or the same at x + 1."""
    before, current = 0, 1
    for _ in range(n):
        before, current = current, current << 1 ^ before ^ (current if plus_one else 0)
    return current


def divide(dividend: int, divisor: int) -> tuple[int, int]:
    """The quotient and the remainder."""
    if divisor == 1:
        return dividend, 0
    quotient, size = 0, divisor.bit_length()
    while (shift := dividend.bit_length() - size) >= 0:
        quotient |= 1 << shift
        dividend ^= divisor << shift
    return quotient, dividend


def euclid(a: int, modulus: int) -> tuple[int, int]:
    """The greatest common divisor g, and a u for which u a = g under the modulus."""
    b, u, v = modulus, 1, 0
    while b:
        while (shift := a.bit_length() - b.bit_length()) >= 0:
            a ^= b << shift
            u ^= v << shift
        a, b, u, v = b, a, v, u
    return a, u
