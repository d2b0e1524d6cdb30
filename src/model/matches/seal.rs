//! How a codemaker is bound to a code without showing it.

use sha2::{Digest, Sha256};

use crate::rules::mastermind::Code;

/// A code, with the random bytes that keep its seal from giving it away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secret {
    pub code: Code,
    pub salt: [u8; 16],
}

/// The hash of a [`Secret`]. No other code can be made to fit it.
pub type Seal = [u8; 32];

impl Secret {
    /// The salt ignores `--seed`, or a friend who knew the seed could open the seal.
    pub fn new(code: Code) -> Self {
        Self { code, salt: rand::random() }
    }

    pub fn seal(&self) -> Seal {
        Sha256::new().chain_update(self.salt).chain_update(self.code.to_string()).finalize().into()
    }
}
