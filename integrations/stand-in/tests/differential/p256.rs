// The calls that `p384` lacks, or in which it acts on a scalar's Montgomery form.

pub fn particular_methods(log: &mut Log) {
    use library::elliptic_curve::ops::ReduceNonZero;

    let numbers = inputs::numbers();
    let all: Vec<_> = numbers.iter().map(Scalar::reduce_bytes).collect();
    for (bytes, a) in numbers.iter().zip(&all) {
        note!(log, a, -a, a >> 1, *a >> 255, Scalar::reduce_nonzero_bytes(bytes));
        note!(log, Scalar::from_uint_unchecked(Number::from_be_byte_array(*bytes)));
        note!(log, all.iter().map(|b| a.cmp(b)).collect::<Vec<_>>());
    }
}
