//! The compiler against the paper's tables, and the library's formulas against the compiler.

use crate::compiler::graph::{Operator, addition_chain};
use crate::compiler::{DOUBLING, Goal, TABLE_1, TABLE_2, cache, compile, parse::parse, reductions};
use crate::formulas::{Comparison, compared};
use curvesmith::__private::{Arithmetic, field::formula};
use curvesmith::curves::legacy::Glv174;
use curvesmith::field::{Element, Field};

/// A field with room for lazy sums.
type F = Element<Glv174>;

/// Checks that the compiler prints these statements, and runs them.
macro_rules! prints {
    ($source:expr, $goal:ident => $($statements:tt)*) => {
        let body = compile($source, Goal::$goal).unwrap();
        let bare = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(bare(&body), bare(stringify!($($statements)*)), "{body}");
        formula!($($statements)*);
    };
}

fn operands() -> [F; 3] {
    [3, 5, 7].map(|number| F::from_u64(number).invert().unwrap())
}

/// The paper's figure 2, with the field's operators.
fn doubled([x, y, z]: [F; 3]) -> [F; 3] {
    let number = F::from_u64;
    let (l1, l2) = (number(3) * (x - z * z) * (x + z * z), number(4) * x * y * y);
    let x3 = l1 * l1 - number(2) * l2;
    [x3, l1 * (l2 - x3) - number(8) * y * y * y * y, number(2) * y * z]
}

#[test]
fn the_papers_doubling_compiles_to_a_formula_that_doubles() {
    let mut point = operands();
    let [x, y, z] = &mut point;
    prints! { DOUBLING, Temporaries =>
        let t0 = z ^ 2; let t1 = x - t0; lazy t0 += x; t1 *= t0; let t2 = t1 + t1; lazy t1 += t2;
        t2 = y * z; z = t2 + t2;
        t2 = y ^ 2; let t3 = x * t2; t3 *= 2; t3 *= 2;
        x = t1 ^ 2; y = t3 + t3; x -= y;
        t2 ^= 2; t2 *= 2; t2 *= 2; t2 *= 2; t3 -= x; t3 *= t1; y = t3 - t2;
    }
    assert_eq!(point, doubled(operands()));
}

#[test]
fn its_order_for_a_cache_doubles_too() {
    let mut point = operands();
    let [x, y, z] = &mut point;
    prints! { DOUBLING, Cache =>
        let t0 = y ^ 2; let t1 = t0 ^ 2; let t2 = z ^ 2; let t3 = x - t2; lazy t2 += x; t3 *= t2;
        let t4 = t3 + t3; lazy t3 += t4; t4 = t3 ^ 2; z *= y; t0 *= x; t0 *= 2; t0 *= 2; x = t0 + t0; x = t4 - _;
        t0 -= x; t0 *= t3; z *= 2; t1 *= 2; t1 *= 2; t1 *= 2; y = t0 - t1;
    }
    assert_eq!(point, doubled(operands()));
}

#[test]
fn halves_powers_and_inputs_that_are_only_read_compile() {
    let [mut result, t0, b] = operands();
    let (x, t0, b) = (&mut result, &t0, &b);
    prints! { "u = 2*(b - x^3/2); x' = u*(t0 + b)*(b + t0)", Temporaries =>
        let t1 = x ^ 2; t1 *= x; t1 /= 2; t1 = b - _;
        let lazy t2 = t1 + t1; let lazy t3 = t0 + b; x = t2 * t3; x *= t3;
    }
    assert_eq!(result, (*b + *b - operands()[0].square() * operands()[0]) * (*t0 + *b).square());
}

#[test]
fn the_doubling_has_the_operations_and_reductions_of_table_1() {
    use Operator::{Add, Mul, Square, Sub};
    let graph = parse(DOUBLING).unwrap();
    let operators: Vec<_> = graph.operations().map(|(_, operator, _)| operator).collect();
    assert_eq!(operators[..11], [Square, Sub, Add, Mul, Add, Add, Mul, Add, Square, Mul, Add]);
    assert_eq!(operators[11..], [Add, Square, Add, Sub, Square, Add, Add, Add, Sub, Mul, Sub]);
    let expected = graph.operations().zip(TABLE_1).filter_map(|((value, ..), kind)| Some((value, kind?)));
    assert_eq!(reductions::place(&graph), expected.collect::<Vec<_>>());
}

#[test]
fn the_order_for_a_cache_is_as_good_as_table_2() {
    let graph = parse(DOUBLING).unwrap();
    let before = graph.precedence().unwrap();
    let written = graph.order(&before);
    let orders = [TABLE_2.map(|index| written[index]).into(), cache::reorder(&graph, &before), written];
    let [paper, ours, written] = orders.map(|order| (cache::distance(&graph, &order), cache::fetched(&graph, &order)));
    assert_eq!([written, paper, ours], [(907, 56), (874, 40), (823, 40)]);
}

#[test]
fn chains_are_those_of_the_power_tree() {
    // The binary method takes six steps to 15. For 77 the tree takes nine, and is first beaten.
    assert_eq!(addition_chain(15), [1, 2, 3, 5, 10, 15]);
    assert_eq!(addition_chain(23), [1, 2, 3, 5, 10, 13, 23]);
    assert_eq!(addition_chain(77).len() - 1, 9);
}

#[test]
fn a_formula_that_cannot_be_compiled_is_told_why() {
    let (long, deep) = (format!("x' = x{}", " + y".repeat(70)), format!("x' = {}", "(".repeat(9999)));
    for (source, reason) in [
        ("", "no result"),
        ("x' = x +", "expected a name, and found the end"),
        ("x' = x − y", "found `−`"),
        ("x' = (x + y", "expected `)`"),
        ("x' = x/3", "expected `2`"),
        ("x' = x^0", "from 1 to 999"),
        ("x' = 99*99*x", "more than 999"),
        ("x' = x + 1", "number alone"),
        ("x' = x' + y", "read before"),
        ("x = x + y", "has a value already"),
        ("t = x + y; t' = t^2", "no input"),
        ("t = x + y; x' = x^2", "never used"),
        ("x' = y", "copy"),
        ("x' = x - x", "is 0"),
        ("x' = x*y; y' = y*x", "copy"),
        ("x' = x^2; y' = x*x'", "read after it is overwritten"),
        (&long, "at most 64"),
        (&deep, "at most 500"),
    ] {
        let error = compile(source, Goal::Temporaries).unwrap_err();
        assert!(error.contains(reason), "{source}: {error}");
    }
}

#[test]
fn each_of_our_formulas_does_as_well_as_the_compiler() {
    for Comparison { name, cost, ours, compiled } in compared() {
        assert_eq!(ours.operations, compiled.operations, "{name}, of {cost}, computes something twice");
        assert_eq!(ours.lazy_sums, compiled.lazy_sums, "{name} reduces a sum that it need not");
        assert_eq!(ours.temporaries, compiled.temporaries, "the temporaries of {name}");
    }
}
