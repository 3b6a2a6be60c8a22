//! The traits of `ff` for scalars and of `group` for points, so that protocols which are generic over those run on any
//! [`PrimeGroup`].

use crate::consteval::{Big, FieldSpec, Roots};
use crate::group::parameters::Parameters;
use crate::stack::guard;
use crate::{ByteArray, Error, Point, PrimeGroup, Scalar};
use group::ff::{Field, PrimeField};
use group::{Group, GroupEncoding};
use rand_core::TryRng;
use subtle::{Choice, ConditionallySelectable, CtOption};

/// The bytes of a scalar or a point, as the traits of `ff` and `group` pass them. Those ask for `Default`, which arrays of over 32
/// bytes lack. It needs the feature `group`.
///
/// ```
/// use curvesmith::{Point, Repr, curves::P256};
/// use group::{GroupEncoding, prime::PrimeGroup};
///
/// fn thrice<G: PrimeGroup>() -> G::Repr {
///     (G::generator() * G::Scalar::from(3)).to_bytes()
/// }
///
/// let Repr(bytes) = thrice::<Point<P256>>();
/// assert_eq!(bytes, (Point::<P256>::GENERATOR.double() + Point::GENERATOR).to_bytes());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Repr<B: ByteArray>(pub B);

impl<B: ByteArray> Default for Repr<B> {
    fn default() -> Self {
        Self(B::ZERO)
    }
}

impl<B: ByteArray> AsRef<[u8]> for Repr<B> {
    fn as_ref(&self) -> &[u8] {
        self.0.as_ref()
    }
}

impl<B: ByteArray> AsMut<[u8]> for Repr<B> {
    fn as_mut(&mut self) -> &mut [u8] {
        self.0.as_mut()
    }
}

/// Whether an input is well formed is public.
fn optional<T: Default>(read: Result<T, Error>) -> CtOption<T> {
    let is_some = Choice::from(u8::from(read.is_ok()));
    CtOption::new(read.unwrap_or_default(), is_some)
}

impl<C: PrimeGroup> Field for Scalar<C> {
    const ZERO: Self = Self::ZERO;
    const ONE: Self = Self::ONE;

    /// Reduces 128 bits more than n has, since the error has no room to say that a generator is stuck.
    fn try_random<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        guard(Point::<C>::DEPTH, || {
            let mut room = [0; MOST_BYTES + 16];
            let bytes = room.get_mut(..C::ScalarEncoding::LEN + 16).unwrap_or_default();
            rng.try_fill_bytes(bytes).map(|()| Self::reduce(bytes))
        })
    }

    fn square(&self) -> Self {
        Self::square(self)
    }

    fn double(&self) -> Self {
        self + self
    }

    fn invert(&self) -> CtOption<Self> {
        Self::invert(self)
    }

    fn sqrt(&self) -> CtOption<Self> {
        Self::sqrt(self)
    }

    fn sqrt_ratio(numerator: &Self, denominator: &Self) -> (Choice, Self) {
        let ratio = numerator * Self::invert(denominator).unwrap_or(Self::ZERO);
        let (root, other) = (Self::sqrt(&ratio), Self::sqrt(&(ratio * Self::ROOT_OF_UNITY)));
        (root.is_some() & (numerator.is_zero() | !denominator.is_zero()), root.unwrap_or(other.unwrap_or(Self::ZERO)))
    }
}

/// The bytes in the largest order.
const MOST_BYTES: usize = crate::arch::MAX_BITS / 8;

/// What [`PrimeField`]'s constants are derived from, for n − 1 = 2^s·t with t odd.
impl<C: PrimeGroup> Scalar<C> {
    const ORDER: &'static FieldSpec = &C::DOMAIN.order;
    const G: Big = Self::ORDER.generator();
    const G_TO_THE_T: Big = Self::ORDER.pow(&Self::G, &Self::ORDER.p.shr(Self::S as usize));
    const HEX_DIGITS: &'static [u8; 2 * MOST_BYTES] = &{
        let (mut digits, mut place) = ([0; _], 0);
        while place < digits.len() {
            digits[digits.len() - 1 - place] = b"0123456789abcdef"[Self::ORDER.p.shr(4 * place).0[0] as usize % 16];
            place += 1;
        }
        digits
    };

    const fn constant(element: &Big) -> Self {
        Self { residue: Self::ORDER.constant(element) }
    }
}

impl<C: PrimeGroup> PrimeField for Scalar<C> {
    /// As [`Scalar::to_bytes`].
    type Repr = Repr<C::ScalarEncoding>;

    const MODULUS: &'static str =
        match str::from_utf8(Self::HEX_DIGITS.split_at(2 * (MOST_BYTES - C::ScalarEncoding::LEN)).1) {
            Ok(digits) => digits,
            Err(_) => unreachable!(),
        };
    const NUM_BITS: u32 = C::N_BITS as u32;
    const CAPACITY: u32 = Self::NUM_BITS - 1;
    const TWO_INV: Self = Self::constant(&Self::ORDER.half(&Self::ORDER.one));
    /// The least number that is no q-th power for any prime q below 4,096 that divides n − 1. On P-256, P-384, P-521, secp256k1 and
    /// ristretto255 that is the usual generator. On another curve its order may lack a larger factor q, with a chance of 1/q.
    const MULTIPLICATIVE_GENERATOR: Self = Self::constant(&Self::G);
    const S: u32 = Roots::new(Self::ORDER).two_adicity as u32;
    const ROOT_OF_UNITY: Self = Self::constant(&Self::G_TO_THE_T);
    const ROOT_OF_UNITY_INV: Self = Self::constant(&Self::ORDER.invert(&Self::G_TO_THE_T));
    const DELTA: Self = Self::constant(&Self::ORDER.pow(&Self::G, &Big::ONE.shl(Self::S as usize)));

    fn from_repr(repr: Self::Repr) -> CtOption<Self> {
        optional(Self::from_slice(repr.as_ref()))
    }

    fn to_repr(&self) -> Self::Repr {
        Repr(self.to_bytes())
    }

    fn is_odd(&self) -> Choice {
        Self::is_odd(self)
    }
}

impl<C: PrimeGroup> Group for Point<C> {
    type Scalar = Scalar<C>;

    fn try_random<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        guard(Self::DEPTH, || {
            let k = Scalar::try_random(rng)?;
            Ok(Self::mul_base(&Scalar::conditional_select(&k, &Scalar::ONE, k.is_zero())))
        })
    }

    fn identity() -> Self {
        Self::IDENTITY
    }

    fn generator() -> Self {
        Self::GENERATOR
    }

    fn is_identity(&self) -> Choice {
        Self::is_identity(self)
    }

    fn double(&self) -> Self {
        Self::double(self)
    }

    fn mul_by_generator(k: &Scalar<C>) -> Self {
        Self::mul_base(k)
    }
}

impl<C: PrimeGroup> GroupEncoding for Point<C> {
    /// As [`Point::to_bytes`].
    type Repr = Repr<C::PointEncoding>;

    fn from_bytes(bytes: &Self::Repr) -> CtOption<Self> {
        optional(Self::from_slice(bytes.as_ref()))
    }

    /// It checks all the same, since no invalid point can exist.
    fn from_bytes_unchecked(bytes: &Self::Repr) -> CtOption<Self> {
        Self::from_bytes(bytes)
    }

    fn to_bytes(&self) -> Self::Repr {
        Repr(Self::to_bytes(self))
    }
}

impl<C: PrimeGroup> group::prime::PrimeGroup for Point<C> {}
