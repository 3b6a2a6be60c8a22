"""The keys, protocols and methods of the curves that `curve!` declares: firmware/src/secrets."""

import base64
from collections.abc import Iterator
from dataclasses import replace

import key_files
from build import Build
from cases import Case, Cases
from cores import CORES
from reference import CURVES, Curve, PrimePowerField
from suite import Secrets, Subject, Suite

METHODS = ("mul", "mul_ladder", "mul_window", "mul_base", "mul_base_comb", "mul_table", "mul_add")
FAMILY_METHODS = {"Glv": ("mul_glv_window",), "Koblitz": ("mul_tau_window",)}
KEY, SHARED = "the key", "the shared secret"
# Memory off the stack, where firmware would have a static.
SLOT = bytes(1024)


def readers(curve: Curve, d: int) -> Iterator[Case]:
    """Each way to read or draw a `SecretKey` and a `SigningKey`."""
    inputs = {"from_slice": curve.scalar(d), "from_le_bytes": curve.scalar(d)[::-1], "random_with": curve.scalar(d)}
    if curve.oid:
        files = key_files.secret_files(curve, d)
        inputs |= {"from_der": key_files.sized(files["sec1_der"]), "from_pem": key_files.sized(files["pkcs8_pem"])}
    for kind in ("secret_key", "signing_key"):
        yield from (Case(f"{kind}_{way}", (data,)) for way, data in inputs.items())
    yield Case("secret_key_from_scalar", (SLOT, curve.scalar(d)))


def file_writers(curve: Curve, d: int) -> list[Case]:
    files = key_files.secret_files(curve, d) if curve.oid else {}
    return [Case(f"to_{form}", (curve.scalar(d),), (file,)) for form, file in files.items()]


def exports(curve: Curve, d: int) -> list[Case]:
    """The methods that return a plain copy of the key."""
    key = curve.scalar(d)
    forms = {"to_bytes": key, "to_le_bytes": key[::-1], "to_scalar": key}
    return [Case(entry, (key,), (answer,)) for entry, answer in forms.items()]


def calls(build: Build) -> Iterator[Case]:
    curve = CURVES[build.curve]
    cases, n, middle = Cases(curve), curve.n, 1 << (curve.n.bit_length() // 2)
    # The pairs are unrelated, opposite, adjacent and equal, so that they also reach every case of the group law.
    pairs = [(cases.draw(), cases.draw()), (1, n - 1), (n - 1, n - 2), (middle, middle), (n - 2, 1)]
    cases.choose_digest([d for d, _ in pairs], [(d, cases.hedge(k)) for d, k in pairs[:3:2]])
    for index, (d, k) in enumerate(pairs):
        basic = [case for case in cases.operations(d, k) if case.entry != "verify"]
        yield from (*basic, cases.scalar_arithmetic(d, k), cases.point_arithmetic(d, k), *exports(curve, d))
        # These spend nearly all their time in the multiplications above, so they take fewer secrets.
        if index in (0, 2):
            yield from (cases.rfc6979(d), cases.hedged(d, k), cases.cofactor_ecdh(d), cases.ecmqv(d, k), cases.kdf(k))
            yield from (case.stepped() for case in (*basic, cases.rfc6979(d)))
            yield from (cases.field_arithmetic(d), cases.point_forms(d))
            yield from (*cases.ecies(d, k), *file_writers(curve, d))
            # A `SigningKey` is read by the same code.
            yield from (case for case in readers(curve, d) if case.entry.startswith("secret_key"))
    scalars = [pairs[0][0], 0, 1, n - 1]
    yield from (cases.method(entry, k) for entry in METHODS + FAMILY_METHODS.get(curve.family, ()) for k in scalars)
    yield from (cases.method("mul_wnaf_vartime", k) for k in (1, 2))
    yield cases.scalar_arithmetic(0, 0)


class Leftovers:
    """The numbers that give away one key d, one nonce or ephemeral key k, or what is derived from them."""

    def __init__(self, build: Build) -> None:
        self.curve, self.word_bits = CURVES[build.curve], 8 * CORES[build.cpu].word_bytes
        self.build, self.cases = build, Cases(self.curve)
        self.d, self.k = self.cases.draw(), self.cases.draw()
        self.cases.choose_digest([self.d], [(self.d, self.cases.hedge(self.k))])
        self.key = self.scalars({KEY: self.d})

    def forms(self, value: int, modulus: int) -> list[int]:
        """A residue and its negative, each plain and in Montgomery's form."""
        radix = 1 << (self.word_bits * -(-modulus.bit_length() // self.word_bits))
        return [value * factor % modulus for factor in (1, -1, radix, -radix)]

    def scalars(self, values: dict[str, int]) -> Secrets:
        return {name: self.forms(value, self.curve.n) for name, value in values.items()}

    def shared(self, secret: bytes) -> Secrets:
        field, x = self.curve.field, int.from_bytes(secret)
        return {SHARED: self.forms(x, field.size) if isinstance(field, PrimePowerField) and field.degree == 1 else [x]}

    def hashed(self, name: str, keys: list[bytes]) -> Secrets:
        """HMAC keeps its key XORed with each of two pads."""
        return {name: [int.from_bytes(bytes(byte ^ pad for byte in key)) for key in keys for pad in (0, 0x36, 0x5C)]}

    def signing(self, k: int) -> Secrets:
        """Beside a signature, each of these gives the key away."""
        r, s = self.curve.sign(self.d, k, self.cases.digest)
        inverse = pow(k, -1, self.curve.n)
        return self.key | self.scalars({"the nonce": k, "1/nonce": inverse, "r*key": r * self.d, "e + r*key": s * k})

    def generated(self, hedge: bytes = b"") -> Secrets:
        nonce, states = self.cases.drbg(self.d, hedge)
        return self.signing(nonce) | self.hashed("the state of RFC 6979", states)

    def stored(self) -> Secrets:
        """The key in either byte order, and at each of the three offsets that it can have in base64."""
        key = self.curve.scalar(self.d)
        texts = [base64.b64encode(key[start:]) for start in range(3)]
        return {KEY: [*self.key[KEY], int.from_bytes(key[::-1])], "the key in base64": [*map(int.from_bytes, texts)]}


def key_subjects(left: Leftovers) -> Iterator[Subject]:
    curve, d, stored = left.curve, left.d, left.stored()
    yield from (Subject(case, stored) for case in (*readers(curve, d), *file_writers(curve, d)))
    yield from (Subject(case, stored, moved=[KEY] * (case.entry == "to_scalar")) for case in exports(curve, d))
    if (left.build.cpu, left.build.opt) == ("m4", "s"):
        yield Subject(Case("hash_dropped", (curve.scalar(d),)), stored)
    yield Subject(Case("kept_key", (curve.scalar(d), SLOT), (curve.scalar(d),)), stored, wiped=True)


def signing_subjects(left: Leftovers) -> Iterator[Subject]:
    cases, d, k = left.cases, left.d, left.k
    keygen, sign, _, _ = cases.operations(d, k)
    for case, secrets in (
        (keygen, left.key),
        (sign, left.signing(k)),
        (cases.rfc6979(d), left.generated()),
        (cases.hedged(d, k), left.generated(cases.hedge(k))),
    ):
        yield from (Subject(case, secrets), Subject(case.stepped(), secrets))
    yield Subject(replace(cases.rfc6979(d), entry="sign_in_slot"), left.generated(), wiped=True)
    # Signing happens to overwrite the copy that `?` leaves, in the build that most firmware has.
    moved = [] if (left.build.cpu, left.build.opt) == ("m4", "s") else [KEY]
    yield Subject(replace(cases.rfc6979(d), entry="sign_moved"), left.generated(), moved)
    if left.curve.oid:
        yield Subject(Case("certificate_request", (SLOT, left.curve.scalar(d))), left.key)
    if not (isinstance(left.curve.field, PrimePowerField) and left.curve.field.degree > 1):
        yield Subject(replace(cases.rfc6979(d), entry="recoverable"), left.generated())


def agreement_subjects(left: Leftovers) -> Iterator[Subject]:
    curve, cases, d, k = left.curve, left.cases, left.d, left.k
    ecdh, cofactor, mqv = cases.operations(d, k)[3], cases.cofactor_ecdh(d), cases.ecmqv(d, k)
    plain, multiple = left.key | left.shared(ecdh.answers[0]), {KEY: left.key[KEY] + left.forms(curve.h * d, curve.n)}
    for case, secrets in ((ecdh, plain), (cofactor, multiple | left.shared(cofactor.answers[0]))):
        # The steps give their result inside a `Poll`, and the loop moves it out.
        yield from (Subject(case, secrets), Subject(case.stepped(), secrets, moved=[SHARED]))
    yield Subject(replace(ecdh, entry="shared_as_array"), plain)
    backwards = ecdh.answers[0][::-1]
    either = plain | {SHARED: [*plain[SHARED], int.from_bytes(backwards)]}
    yield Subject(replace(ecdh, entry="shared_to_le_bytes", answers=(backwards,)), either)
    yield Subject(replace(ecdh, entry="kept_shared", inputs=(*ecdh.inputs, SLOT)), plain, wiped=True)

    implicit = cases.implicit_signature(d, k)
    sums = {"the implicit signature": [form for h in {1, curve.h} for form in left.forms(h * implicit, curve.n)]}
    mixed = left.scalars({"the ephemeral key": k, "a multiple of the key": implicit - k})
    yield Subject(mqv, left.key | mixed | sums | left.shared(mqv.answers[0]))

    derived = left.hashed("a derived key", cases.derived_keys(ecdh.answers[0]))
    yield from (Subject(case, plain | derived) for case in cases.ecies(d, k))
    yield Subject(cases.kdf(d * cases.peer), left.shared(ecdh.answers[0]) | derived)


def method_subjects(left: Leftovers) -> Iterator[Subject]:
    """The caller holds the `Scalar`, which nothing wipes. The wide window's table is most of its stack."""
    for entry in (*METHODS, "mul_wide_window", *FAMILY_METHODS.get(left.curve.family, ())):
        yield Subject(left.cases.method(entry, left.d), left.key, moved=[KEY])
    yield Subject(left.cases.point_forms(left.d), left.key, moved=[KEY])


def subjects(build: Build) -> list[Subject]:
    left = Leftovers(build)
    return [*key_subjects(left), *signing_subjects(left), *agreement_subjects(left), *method_subjects(left)]


# The field types are Montgomery (Secp128r1, and P256 with kernels of its own), pseudo-Mersenne (Glv174), Solinas
# (P192), extension (Oef186) and binary (K163, B163). Each is built for the m4, m0, rv32 and aarch64. A build takes
# about 20 seconds of CPU, half of it to run.
SUITE = Suite(
    "secrets",
    calls,
    subjects,
    leaky={"mul_wnaf_vartime": "a branch"},
    quick="""
        m4         s          P256
        m0         z          Secp128r1
        rv32       s-checked  K163
        m33        default    Glv174
        m3         s          Secp128r1
        aarch64    3          Secp128r1
    """,
    more="""
        m4         s          Glv174 P192 Oef186 K163
        m4         z          P256 P521
        m4         s-no-lto   BrainpoolP256r1
        m4         3          B163
        m4         default    P256
        m0         s          P256 Glv174 P192 Oef186 K163
        m0         z          P256
        m0         default    Secp128r1
        m0         z-checked  Glv174
        rv32       s          P256 Glv174 P192 Oef186
        rv32       z          Secp128r1
        rv32       default    Secp128r1
        m33        s          P256
        m33        z          P192
        m33-named  s          P256
        m23        s          Secp128r1
        m3         z          Secp128r1
        m3         3          Glv174
        rv32i      z          Secp128r1
        aarch64    s          P256 K163
        aarch64    z          Glv174
        aarch64    s-checked  P192
        aarch64    default    Oef186
    """,
    unoptimised="""
        m4         dev        P256 K163
        m0         dev-deps   Secp128r1
        m0         dev        BrainpoolP256r1 P224
        rv32       dev        Glv174
        rv32       dev-deps   P192
    """,
)
