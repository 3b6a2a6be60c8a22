"""OpenSSL's curves, through its shared library. Nothing is freed, since the process is short."""

import ctypes
import ctypes.util
from ctypes import c_char_p, c_int, c_void_p

LIBRARY = ctypes.CDLL(ctypes.util.find_library("crypto") or "libcrypto.so")
Point = tuple[int, int]


def new(function: str, *arguments: object) -> c_void_p:
    """Calls a function that returns a pointer."""
    call = LIBRARY[function]
    call.restype = c_void_p
    if not (pointer := call(*arguments)):
        raise RuntimeError(f"OpenSSL's {function} failed")
    return c_void_p(pointer)


def do(function: str, *arguments: object) -> None:
    """Calls a function that returns 1 if it succeeds."""
    if LIBRARY[function](*arguments) != 1:
        raise RuntimeError(f"OpenSSL's {function} failed")


def big(value: int = 0) -> c_void_p:
    data = value.to_bytes((value.bit_length() + 7) // 8)
    return new("BN_bin2bn", data, len(data), None)


def integer(number: c_void_p) -> int:
    return int(ctypes.string_at(new("BN_bn2hex", number)), 16)


class Curve:
    """An `EC_GROUP`."""

    def __init__(self, group: c_void_p) -> None:
        self.group = group
        self.n = integer(new("EC_GROUP_get0_order", group))
        self.h = integer(new("EC_GROUP_get0_cofactor", group))
        self.width: int = (LIBRARY.EC_GROUP_get_degree(group) + 7) // 8

    @classmethod
    def named(cls, name: str) -> "Curve":
        """With OpenSSL's own parameters."""
        return cls(new("EC_GROUP_new_by_curve_name", c_int(LIBRARY.OBJ_sn2nid(c_char_p(name.encode())))))

    @classmethod
    def explicit(cls, field: str, modulus: int, a: int, b: int, g: Point, n: int, h: int) -> "Curve":
        """Over "GFp" or "GF2m". OpenSSL checks the parameters."""
        group = new(f"EC_GROUP_new_curve_{field}", big(modulus), big(a), big(b), None)
        do("EC_GROUP_set_generator", group, point(group, g), big(n), big(h))
        do("EC_GROUP_check", group, None)
        return cls(group)

    def multiply(self, k: int, p: Point | None = None) -> Point | None:
        """k·P, or k·G. The identity is `None`."""
        product, x, y = new("EC_POINT_new", self.group), big(), big()
        terms = (None, point(self.group, p), big(k)) if p else (big(k), None, None)
        do("EC_POINT_mul", self.group, product, *terms, None)
        if LIBRARY.EC_POINT_is_at_infinity(self.group, product):
            return None
        do("EC_POINT_get_affine_coordinates", self.group, product, x, y, None)
        return integer(x), integer(y)

    def public(self, d: int) -> Point:
        q = self.multiply(d)
        assert q is not None
        return q

    def compress(self, p: Point) -> bytes:
        data = ctypes.string_at(new("EC_POINT_point2hex", self.group, point(self.group, p), c_int(2), None))
        return bytes.fromhex(data.decode())

    def key(self, d: int) -> c_void_p:
        key = new("EC_KEY_new")
        do("EC_KEY_set_group", key, self.group)
        do("EC_KEY_set_private_key", key, big(d))
        do("EC_KEY_set_public_key", key, point(self.group, self.public(d)))
        return key

    def sign(self, d: int, digest: bytes) -> tuple[int, int]:
        signature = new("ECDSA_do_sign", digest, len(digest), self.key(d))
        return integer(new("ECDSA_SIG_get0_r", signature)), integer(new("ECDSA_SIG_get0_s", signature))

    def verifies(self, d: int, digest: bytes, r: int, s: int) -> bool:
        signature = new("ECDSA_SIG_new")
        do("ECDSA_SIG_set0", signature, big(r), big(s))
        return bool(LIBRARY.ECDSA_do_verify(digest, len(digest), signature, self.key(d)) == 1)


def point(group: c_void_p, p: Point) -> c_void_p:
    result = new("EC_POINT_new", group)
    do("EC_POINT_set_affine_coordinates", group, result, big(p[0]), big(p[1]), None)
    return result
