//! The code that exists to be compared, against the default arithmetic, and the papers' operation counts.
//! It runs only when it is named: `cargo test --all-features --test papers`.

mod compiler;
mod counting;
mod formulas;
mod methods;
mod search;

mod tests {
    mod baselines;
    mod compiled;
    mod coordinates;
    mod counts;
    mod curves;
    mod fields;
    mod full_size;
    mod groszschaedl;
}
