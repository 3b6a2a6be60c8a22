//! Formulas that read as mathematics and expand to in-place calls, as the output of Barbosa, Moss and Page's compiler does.

use super::arithmetic::Arithmetic;
use crate::arch::Op;

/// A sum that may not be reduced. It is good as a factor and as nothing else, so its bound of 2p cannot grow.
pub struct Lazy<'a, F>(pub &'a F);

impl<F> Lazy<'_, F> {
    /// The sum as a factor in a formula.
    #[inline]
    pub fn factor(&self) -> &F {
        self.0
    }
}

/// a·b, in variable time if the operands are `PUBLIC`.
#[inline(always)]
pub fn product<'o, F: Arithmetic, const PUBLIC: bool>(op: Op<'o, '_, F>) -> &'o mut F {
    if PUBLIC { F::op_mul_vartime(op) } else { F::op_mul(op) }
}

/// Runs one field operation per statement. Every name is a reference to a field element.
///
/// | Statement | Meaning |
/// |---|---|
/// | `let t = a ∘ b;` | a new temporary, for ∘ one of `+`, `-` and `*`; also `a ^ 2` and `a / 2` |
/// | `t = a ∘ b;` | the same into a variable that is neither operand |
/// | `t += b;`, `t -= b;`, `t -= 2 * b;`, `t *= b;`, `t *= 2;`, `t ^= 2;`, `t /= 2;` | in place |
/// | `t = (a + b) ^ 2;`, `t = (a - b) ^ 2;` | the square of a sum, which a kernel may keep in its registers |
/// | `t = a - _;`, `t = a + 2 * _;`, `t = a * b - _ * c;`, `t = (_ + b) ^ 2;` | in place, where `_` is the old value of t |
/// | `let lazy t = a + b;`, `lazy t += b;`, `lazy t *= 2;` | a sum that may stay unreduced, and so can only be a factor |
/// | `let lazy t = 3 * a / 2;` | likewise |
///
/// A first line `vartime if PUBLIC;` lets products take variable time where that constant is true.
#[doc(hidden)]
#[macro_export]
macro_rules! __formula {
    (@binary $v:tt $op:ident($t:expr), $a:ident + $b:ident) => { formula!(@call op_add $op($t, $a, $b)) };
    (@binary $v:tt $op:ident($t:expr), $a:ident - $b:ident) => { formula!(@call op_sub $op($t, $a, $b)) };
    (@binary $v:tt $op:ident($t:expr), $a:ident / 2) => { formula!(@call op_half $op($t, $a, $a)) };
    (@binary $v:tt $op:ident($t:expr), $a:ident ^ 2) => { formula!(@call op_square $op($t, $a.factor(), $a.factor())) };
    (@binary $v:tt $op:ident($t:expr), $a:ident * $b:ident) => { formula!(@product $v $op($t, $a.factor(), $b.factor())) };
    (@in_place $v:tt $t:ident += $b:ident) => { formula!(@call op_add left($t, $b)) };
    (@in_place $v:tt $t:ident -= $b:ident) => { formula!(@call op_sub left($t, $b)) };
    (@in_place $v:tt $t:ident *= 2) => { formula!(@call op_add both($t)) };
    (@in_place $v:tt $t:ident /= 2) => { formula!(@call op_half both($t)) };
    (@in_place $v:tt $t:ident ^= 2) => { formula!(@call op_square both($t)) };
    (@in_place $v:tt $t:ident *= $b:ident) => { formula!(@product $v left($t, $b.factor())) };
    (@square $t:ident, _ + $b:ident) => { formula!(@square_sum false, left($t, $b)) };
    (@square $t:ident, $a:ident + $b:ident) => { formula!(@square_sum false, new($t, $a, $b)) };
    (@square $t:ident, $a:ident - $b:ident) => { formula!(@square_sum true, new($t, $a, $b)) };

    (@call $operation:ident $($op:tt)*) => { $crate::__private::field::Arithmetic::$operation($crate::__private::arch::Op::$($op)*) };
    (@square_sum $subtract:literal, $($op:tt)*) => { $crate::__private::field::Arithmetic::op_square_sum($crate::__private::arch::Op::$($op)*, $subtract) };
    (@lazy $($op:tt)*) => { $crate::__private::field::Lazy(formula!(@call op_add_lazy $($op)*)) };
    (@product [$public:tt] $($op:tt)*) => { $crate::__private::field::product::<_, $public>($crate::__private::arch::Op::$($op)*) };

    (vartime if $public:ident; $($rest:tt)*) => { formula!(@[$public] $($rest)*); };
    (@$v:tt) => {};

    (@$v:tt let lazy $t:ident = $a:ident + $b:ident; $($rest:tt)*) => {
        let mut slot = core::mem::MaybeUninit::uninit();
        let $t = formula!(@lazy fresh(&mut slot, $a, $b));
        formula!(@$v $($rest)*);
    };
    (@$v:tt let lazy $t:ident = 3 * $a:ident / 2; $($rest:tt)*) => {
        let mut slot = core::mem::MaybeUninit::uninit();
        let $t = $crate::__private::field::Lazy($crate::__private::field::Arithmetic::three_halves(&mut slot, $a));
        formula!(@$v $($rest)*);
    };
    (@$v:tt lazy $t:ident += $b:ident; $($rest:tt)*) => {
        let $t = formula!(@lazy left($t, $b));
        formula!(@$v $($rest)*);
    };
    (@$v:tt lazy $t:ident *= 2; $($rest:tt)*) => {
        let $t = formula!(@lazy both($t));
        formula!(@$v $($rest)*);
    };
    (@$v:tt let $t:ident = $a:ident $operator:tt $b:tt; $($rest:tt)*) => {
        let mut slot = core::mem::MaybeUninit::uninit();
        let $t = formula!(@binary $v fresh(&mut slot), $a $operator $b);
        formula!(@$v $($rest)*);
    };
    (@$v:tt $t:ident -= 2 * $b:ident; $($rest:tt)*) => {
        $t.sub_twice($b);
        formula!(@$v $($rest)*);
    };
    (@$v:tt $t:ident = ($($sum:tt)+) ^ 2; $($rest:tt)*) => {
        formula!(@square $t, $($sum)+);
        formula!(@$v $($rest)*);
    };
    (@$v:tt $t:ident = $a:ident + 2 * _; $($rest:tt)*) => {
        $t.double_and_add($a);
        formula!(@$v $($rest)*);
    };
    (@$v:tt $t:ident = $a:ident - _; $($rest:tt)*) => {
        formula!(@call op_sub right($a, $t));
        formula!(@$v $($rest)*);
    };
    (@$v:tt $t:ident = $a:ident * $b:ident - _ * $c:ident; $($rest:tt)*) => {
        $t.mul_sub($a, $b, $c);
        formula!(@$v $($rest)*);
    };
    (@$v:tt $t:ident = $a:ident $operator:tt $b:tt; $($rest:tt)*) => {
        formula!(@binary $v new($t), $a $operator $b);
        formula!(@$v $($rest)*);
    };
    (@$v:tt $t:ident $operator:tt $b:tt; $($rest:tt)*) => {
        formula!(@in_place $v $t $operator $b);
        formula!(@$v $($rest)*);
    };

    ($first:ident $($rest:tt)*) => { formula!(@[false] $first $($rest)*); };
}
pub use __formula as formula;
