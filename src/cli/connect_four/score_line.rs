//! What `pegfall connect4 solve` prints for one position.

use serde_json::Value;

pub(super) struct ScoreLine {
    pub text: String,
    pub json: Value,
    /// Whether every score in it is proven.
    pub is_complete: bool,
}
