//! Times that hold up on a busy machine: the least of many short batches, with the rivals taking turns.

use crate::methods::{Method, scalar};
use curvesmith::__private::Parameters;
use curvesmith::__private::arch::words;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The inputs that a job is timed on. Its time is their mean, because a variable-time method's depends on its scalar.
pub const INPUTS: usize = 16;
const ROUNDS: usize = if cfg!(debug_assertions) { 1 } else { 20 };
const BATCH: Duration = Duration::from_micros(40);

/// Runs an operation on one of the inputs, so many times.
pub type Job<'a> = Box<dyn FnMut(usize, u32) + 'a>;

/// An operation on the input with a given number.
pub fn job<'a, T>(operation: impl Fn(usize) -> T + 'a) -> Job<'a> {
    Box::new(move |input, times| (0..times).for_each(|_| _ = black_box(operation(black_box(input)))))
}

/// An operation in place, each run of which waits for the last.
pub fn chain<'a, T: 'a>(mut state: T, operation: impl Fn(&mut T) + 'a) -> Job<'a> {
    Box::new(move |_, times| (0..times).for_each(|_| operation(black_box(&mut state))))
}

/// The seconds that each job takes.
pub fn times<'a>(jobs: impl IntoIterator<Item = Job<'a>>) -> Vec<f64> {
    measure(jobs.into_iter().collect())
}

fn measure(mut jobs: Vec<Job<'_>>) -> Vec<f64> {
    let time = |job: &mut Job<'_>, input, runs| {
        let start = Instant::now();
        job(input, runs);
        start.elapsed()
    };
    let fills_a_batch = |job: &mut Job<'_>, runs| (0..3).all(|_| time(job, 0, runs) >= BATCH);
    let runs: Vec<u32> =
        jobs.iter_mut().map(|job| (0..20).map(|log| 1 << log).find(|&n| fills_a_batch(job, n)).unwrap_or(1)).collect();
    let mut least = vec![[f64::MAX; INPUTS]; jobs.len()];
    for input in (0..INPUTS).cycle().take(ROUNDS * INPUTS) {
        for ((job, &runs), least) in jobs.iter_mut().zip(&runs).zip(&mut least) {
            least[input] = least[input].min(time(job, input, runs).as_secs_f64() / f64::from(runs));
        }
    }
    least.iter().map(|least| least.iter().sum::<f64>() / INPUTS as f64).collect()
}

/// The seconds that each method takes, once all have given the same point.
pub fn method_times<'a, C: Parameters>(methods: impl IntoIterator<Item = &'a Method<C>>) -> Vec<f64> {
    let (methods, scalars): (Vec<_>, Vec<_>) = (methods.into_iter().collect(), (0..INPUTS).map(scalar::<C>).collect());
    for method in &methods {
        assert_eq!(words(&method(&scalars[0])), words(&methods[0](&scalars[0])), "the methods disagree");
    }
    times(methods.iter().map(|method| job(|input| method(&scalars[input]))))
}
