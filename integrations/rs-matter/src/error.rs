//! curvesmith's errors as rs-matter's codes.

use curvesmith::Error::{GeneratorFailed, GeneratorStuck};
use rs_matter_utils::error::{Error, ErrorCode};

/// rs-matter's own back end calls every bad key, point, scalar and signature `InvalidData`.
pub(crate) fn translate(error: curvesmith::Error) -> Error {
    Error::new(match error {
        GeneratorFailed | GeneratorStuck => ErrorCode::Failure,
        _ => ErrorCode::InvalidData,
    })
}
