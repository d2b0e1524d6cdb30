use serde_json::{Value, json};

use crate::solvers::mastermind::InTime;

/// Adds the chance of finishing in time to a result, if it is in doubt.
pub(super) fn add_to(result: &mut Value, in_time: InTime, codes: u32) {
    if in_time.codes() < codes {
        result["chance"] = json!(f64::from(in_time.codes()) / f64::from(codes));
        result["chance_is"] = json!(match in_time {
            InTime::Exactly(_) => "exact",
            InTime::AtLeast(_) => "at least",
            InTime::AtMost(_) => "at most",
        });
    }
}
