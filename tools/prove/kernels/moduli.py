"""The standard moduli, from their standards and not from the library, so that a wrong constant there has no name."""

from prove.image import Image, Unproved
from prove.kernels.descriptors import Kernel

MOST_WORDS = 18
PRIMES = {
    "p of secp128r1": 2**128 - 2**97 - 1,
    "p of secp160r1": 2**160 - 2**31 - 1,
    "p of P-192 (secp192r1)": 2**192 - 2**64 - 1,
    "p of P-224 (secp224r1)": 2**224 - 2**96 + 1,
    "p of P-256 (secp256r1)": 2**256 - 2**224 + 2**192 + 2**96 - 1,
    "p of P-384 (secp384r1)": 2**384 - 2**128 - 2**96 + 2**32 - 1,
    "p of P-521 (secp521r1)": 2**521 - 1,
    "p of secp256k1": 2**256 - 2**32 - 977,
    "2^255 - 19 of Curve25519": 2**255 - 19,
    "n of Curve25519": 2**252 + 27742317777372353535851937790883648493,
    "2^448 - 2^224 - 1 of Curve448": 2**448 - 2**224 - 1,
    "n of Curve448": 2**446 - 0x8335DC163BB124B65129C96FDE933D8D723A70AADC873D6D54A7BB0D,
    "p of brainpoolP256r1": 0xA9FB57DBA1EEA9BC3E660A909D838D726E3BF623D52620282013481D1F6E5377,
    "p of brainpoolP384r1": int(
        "8CB91E82A3386D280F5D6F7E50E641DF152F7109ED5456B412B1DA197FB71123ACD3A729901D1A71874700133107EC53",
        16,
    ),
    "p of brainpoolP512r1": int(
        "AADD9DB8DBE9C48B3FD4E6AE33C9FC07CB308DB3B3C9D20ED6639CCA70330871"
        "7D4D9B009BC66842AECDA12AE6A380E62881FF2F2D82C68528AA6056583A48F3",
        16,
    ),
    "n of secp128r1": 0xFFFFFFFE0000000075A30D1B9038A115,
    "n of secp160r1": 0x100000000000000000001F4C8F927AED3CA752257,
    "n of P-192 (secp192r1)": 0xFFFFFFFFFFFFFFFFFFFFFFFF99DEF836146BC9B1B4D22831,
    "n of P-224 (secp224r1)": 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFF16A2E0B8F03E13DD29455C5C2A3D,
    "n of P-256 (secp256r1)": 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551,
    "n of P-384 (secp384r1)": int(
        "FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFC7634D81F4372DDF581A0DB248B0A77AECEC196ACCC52973",
        16,
    ),
    "n of P-521 (secp521r1)": int(
        "1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"
        "FA51868783BF2F966B7FCC0148F709A5D03BB5C9B8899C47AEBB6FB71E91386409",
        16,
    ),
    "n of secp256k1": 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141,
    "n of brainpoolP256r1": 0xA9FB57DBA1EEA9BC3E660A909D838D718C397AA3B561A6F7901E0E82974856A7,
    "n of brainpoolP384r1": int(
        "8CB91E82A3386D280F5D6F7E50E641DF152F7109ED5456B31F166E6CAC0425A7CF3AB6AF6B7FC3103B883202E9046565",
        16,
    ),
    "n of brainpoolP512r1": int(
        "AADD9DB8DBE9C48B3FD4E6AE33C9FC07CB308DB3B3C9D20ED6639CCA70330870"
        "553E5C414CA92619418661197FAC10471DB1D381085DDADDB58796829CA90069",
        16,
    ),
    "n of sect163k1": 0x4000000000000000000020108A2E0CC0D99F8A5EF,
    "n of sect163r1": 0x3FFFFFFFFFFFFFFFFFFFF48AAB689C29CA710279B,
    "n of sect163r2": 0x40000000000000000000292FE77E70C12A4234C33,
    "n of sect233k1": 0x8000000000000000000000000000069D5BB915BCD46EFB1AD5F173ABDF,
    "n of sect233r1": 0x1000000000000000000000000000013E974E72F8A6922031D2603CFE0D7,
    "n of sect283k1": 0x1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFE9AE2ED07577265DFF7F94451E061E163C61,
    "n of sect283r1": 0x3FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEF90399660FC938A90165B042A7CEFADB307,
    "n of sect409k1": int(
        "7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFE5F83B2D4EA20400EC4557D5ED3E3E7CA5B4B5C83B8E01E5FCF",
        16,
    ),
    "n of sect409r1": int(
        "10000000000000000000000000000000000000000000000000001E2AAD6A612F33307BE5FA47C3C9E052F838164CD37D9A21173",
        16,
    ),
    "n of sect571k1": int(
        "20000000000000000000000000000000000000000000000000000000000000000000000"
        "131850E1F19A63E4B391A8DB917F4138B630D84BE5D639381E91DEB45CFE778F637C1001",
        16,
    ),
    "n of sect571r1": int(
        "3FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"
        "E661CE18FF55987308059B186823851EC7DD9CA1161DE93D5174D66E8382E9BB2FE84E47",
        16,
    ),
}
POLYNOMIALS = {
    (163, 7, 6, 3, 0): "K-163 and B-163 (sect163)",
    (233, 74, 0): "K-233 and B-233 (sect233)",
    (283, 12, 7, 5, 0): "K-283 and B-283 (sect283)",
    (409, 87, 0): "K-409 and B-409 (sect409)",
    (571, 10, 5, 2, 0): "K-571 and B-571 (sect571)",
}
TUNED = {"p256": "p of P-256 (secp256r1)", "p384": "p of P-384 (secp384r1)"}
"""A kernel that is written for one modulus names it."""


def modulus_of(kernel: Kernel) -> int:
    """0 if the kernel takes it by pointer. A folded number of an even modulus need only be right modulo its half."""
    r = 1 << kernel.bits * kernel.number("n")
    if "p" in kernel.arguments:
        return 0
    if kernel.operation.startswith("folded_"):
        p = r - kernel.number("fold")
        return p if p % 2 else p // 2
    if (name := kernel.constants.get("p")) in TUNED:
        p = PRIMES[TUNED[name]]
    else:
        p = sum(word << kernel.bits * i for i, word in enumerate(kernel.numbers("p")))
    if p % 2 == 0 or not 1 < p < r:
        raise Unproved("the modulus in its descriptor is even, or does not fit its words")
    return p


def prime_name(p: int) -> str:
    return next((name for name, value in PRIMES.items() if value == p), f"the declared {p:#x}")


def polynomial_name(exponents: tuple[int, ...]) -> str:
    terms = " + ".join(f"x^{exponent}" if exponent else "1" for exponent in exponents)
    return f"{terms} of {POLYNOMIALS[exponents]}" if exponents in POLYNOMIALS else f"the declared {terms}"


def primes_in(image: Image, words: int) -> list[str]:
    """The standard moduli of this length that lie among the image's constants."""
    size = image.convention.bits // 8
    fitting = {name: p for name, p in PRIMES.items() if -(-p.bit_length() // (8 * size)) == words}
    return [name for name, p in fitting.items() if any(p.to_bytes(size * words, "little") in x for _, x in image.rom)]
