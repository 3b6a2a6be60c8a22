//! A field that records every operation, with its operands' addresses, and then lets the real field do it.

use crate::compiler::graph::{Coordinate, Graph, Operator};
use curvesmith::__private::arch::{Mask, Op, Plain, Stored, zeroed};
use curvesmith::__private::field::SmallFactor;
use curvesmith::__private::group::law::{Coordinates, FieldOf, Group};
use curvesmith::__private::group::x_only::{Fraction, Recover, XOnly};
use curvesmith::__private::{Arithmetic, FieldSpec, Parameters};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::{fmt, ptr};
use study::variant::Over;

/// The curve `C` over its field, counted.
pub type Counting<C> = Over<C, Counted<<C as Parameters>::Field>>;

/// An element of `F` whose operations are recorded. It has no fused a·b − c·d, so that counts as two products.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Counted<F>(F);

// SAFETY: a transparent wrapper of a `Plain` type.
unsafe impl<F: Plain> Plain for Counted<F> {}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Operation(Operator),
    LazySum,
    Inversion,
}

struct Event {
    kind: Kind,
    reads: [usize; 2],
    writes: usize,
}

thread_local!(static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) });

fn address<T>(value: &T) -> usize {
    ptr::from_ref(value).addr()
}

macro_rules! recorded {
    ($($operation:ident $kind:expr),*) => {$(
        fn $operation<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
            let mut reads = [0; 2];
            let out = op.inline(|a, b| {
                reads = [address(a), address(b)];
                Self(*F::$operation(Op::fresh(&mut MaybeUninit::uninit(), &a.0, &b.0)))
            });
            EVENTS.with_borrow_mut(|events| events.push(Event { kind: $kind, reads, writes: address(out) }));
            out
        }
    )*};
}

impl<F: Stored> Stored for Counted<F> {
    type Integer = F::Integer;
}

impl<F: Arithmetic> Arithmetic for Counted<F> {
    const SPEC: &'static FieldSpec = F::SPEC;
    type Bytes = F::Bytes;

    recorded! {
        op_add Kind::Operation(Operator::Add),
        op_add_lazy Kind::LazySum,
        op_sub Kind::Operation(Operator::Sub),
        op_half Kind::Operation(Operator::Half),
        op_mul Kind::Operation(Operator::Mul),
        op_square Kind::Operation(Operator::Square)
    }

    /// It counts as a sum, since the field that needs it has one kernel for it.
    fn add_multiple<K: SmallFactor>(&mut self, b: &Self) {
        let (kind, reads) = (Kind::Operation(Operator::Add), [address(self), address(b)]);
        EVENTS.with_borrow_mut(|events| events.push(Event { kind, reads, writes: reads[0] }));
        self.0.add_multiple::<K>(&b.0);
    }

    fn invert_in_place(&mut self) {
        let place = address(self);
        EVENTS.with_borrow_mut(|events| events.push(Event { kind: Kind::Inversion, reads: [place; 2], writes: place }));
        self.0.invert_in_place();
    }

    fn convert_from_integer(&mut self) -> Mask {
        self.0.convert_from_integer()
    }

    fn convert_to_integer(&mut self) {
        self.0.convert_to_integer();
    }
}

/// Products, squares and inversions.
#[derive(Clone, Copy)]
pub struct Cost {
    pub m: f64,
    pub s: f64,
    pub i: f64,
}

impl Cost {
    /// The cost of one in `count`.
    pub fn per(self, count: usize) -> Self {
        Self { m: self.m / count as f64, s: self.s / count as f64, i: self.i / count as f64 }
    }

    /// The total at these prices.
    pub fn priced(self, price: Self) -> f64 {
        self.m * price.m + self.s * price.s + self.i * price.i
    }
}

/// As the papers write it, to the formatter's precision. Inversions are left out if there are none.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(0);
        if self.i > 0.0 {
            write!(f, "{:.digits$}I + ", self.i)?;
        }
        write!(f, "{:.digits$}M + {:.digits$}S", self.m, self.s)
    }
}

/// The field operations of one run.
pub struct Trace {
    events: Vec<Event>,
    operands: Range<usize>,
}

impl Trace {
    /// Records what `run` does with its operands.
    pub fn of<T>(mut operands: T, run: impl FnOnce(&mut T)) -> Self {
        EVENTS.take();
        run(&mut operands);
        Self { events: EVENTS.take(), operands: address(&operands)..address(&operands) + size_of::<T>() }
    }

    /// P ← 2^`times`·P.
    pub fn of_doubling<G: Group>(times: usize) -> Self {
        Self::of(points::<G>()[0], |p| if times == 1 { G::double(p) } else { G::double_times(p, times) })
    }

    /// P ← P + Q, for an affine Q.
    pub fn of_mixed_addition<G: Group>() -> Self {
        Self::of(point_and_entry::<G>(), |(p, q)| G::add_mixed(p, q))
    }

    /// P ← P + Q.
    pub fn of_addition<G: Group>() -> Self {
        Self::of(points::<G>(), |[p, q]| G::add(p, q))
    }

    /// The ladder's work on one bit.
    pub fn of_ladder_step<G: Recover>() -> Self {
        Self::of_ladder_step_over::<FieldOf<G>, G>()
    }

    /// The same for a ladder that has no group. A ladder step's operations do not depend on its operands.
    pub fn of_ladder_step_over<F: Arithmetic, L: XOnly<F>>() -> Self {
        let r = Fraction { x: F::ONE, z: F::ONE };
        Self::of((r, r, F::ONE), |(r0, r1, x)| L::ladder_step(r0, r1, x))
    }

    fn count(&self, kind: Kind) -> usize {
        self.events.iter().filter(|event| event.kind == kind).count()
    }

    pub fn cost(&self) -> Cost {
        let kinds = [Kind::Operation(Operator::Mul), Kind::Operation(Operator::Square), Kind::Inversion];
        let [m, s, i] = kinds.map(|kind| self.count(kind) as f64);
        Cost { m, s, i }
    }

    pub fn operations(&self) -> usize {
        self.events.len()
    }

    pub fn lazy_sums(&self) -> usize {
        self.count(Kind::LazySum)
    }

    /// What a run with no inversion computed, without its order and its places. Its results are the operands that it wrote.
    pub fn graph(&self) -> Graph {
        let (mut graph, mut contents) = (Graph::default(), BTreeMap::new());
        let input = |graph: &mut Graph, place: usize| graph.input(&format!("at{place:x}"));
        for Event { kind, reads, writes } in &self.events {
            let operator = match *kind {
                Kind::Operation(operator) => operator,
                Kind::LazySum => Operator::Add,
                Kind::Inversion => panic!("a formula has no inversion"),
            };
            let [a, b] = reads.map(|place| contents.get(&place).copied().unwrap_or_else(|| input(&mut graph, place)));
            contents.insert(*writes, graph.apply(operator, a, b));
        }
        for (&place, &result) in contents.range(self.operands.clone()) {
            let input = input(&mut graph, place);
            graph.coordinates.push(Coordinate { input, result });
        }
        graph
    }

    /// The most elements outside the operands that hold, at one time, a result that is still to be read.
    pub fn live_temporaries(&self) -> usize {
        let written = self.events.iter().map(|event| event.writes);
        let temporaries: BTreeSet<_> = written.filter(|place| !self.operands.contains(place)).collect();
        let (mut live, mut most) = (BTreeSet::new(), 0);
        for Event { reads, writes, .. } in self.events.iter().rev() {
            // A result that goes to a new place needs that place while its operands still need theirs.
            live.extend(reads.iter().chain([writes]).filter(|place| temporaries.contains(place)).copied());
            most = most.max(live.len());
            if !reads.contains(writes) {
                live.remove(writes);
            }
        }
        most
    }
}

/// 2G, and G with Z = 1.
pub fn points<G: Group>() -> [G::Point; 2] {
    let mut g = G::from_coordinates(&Coordinates::GENERATOR);
    let mut double = g;
    G::double(&mut double);
    G::normalise(&mut g);
    [double, g]
}

/// 2G, and G as an entry.
pub fn point_and_entry<G: Group>() -> (G::Point, G::Entry) {
    let ([double, g], mut entry) = (points::<G>(), zeroed());
    G::write_fraction(&mut entry, &mut zeroed::<FieldOf<G>>(), &g);
    (double, entry)
}
