// The calls that `p256` lacks.

pub fn particular_methods(log: &mut Log) {
    for bytes in inputs::numbers() {
        let (number, a) = (Number::from_be_byte_array(bytes), Scalar::reduce_bytes(&bytes));
        note!(log, [Scalar::from_bytes(&bytes), Scalar::from_uint(number)].map(optional));
        note!(log, Scalar::try_from(number).map(value), a.to_canonical(), value(Scalar::neg(&a)));
        for slice in [&bytes[..], &bytes[1..], &[&[0], &bytes[..]].concat()] {
            note!(log, Scalar::from_slice(slice).map(value));
        }
    }
    note!(log, value(Scalar::from_u64(u64::MAX)));
}
