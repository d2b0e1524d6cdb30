//! What two copies say to each other: one JSON object to a line.

use serde::{Deserialize, Serialize};

use crate::model::{Foul, Password};

/// It rises with any change that an older copy would misread. New rules need none, since a copy
/// refuses terms that it does not know.
pub const VERSION: u32 = 1;
/// The longest line, with its end.
pub const MOST_LINE_BYTES: usize = 1024;

/// Every version keeps the fields of the two greetings that have no default here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "say", rename_all = "snake_case")]
pub enum Message {
    /// The guest's first line.
    Hello {
        version: u32,
        password: Password,
        #[serde(default)]
        name: String,
        /// How many acts the sender has made. They all follow, from the first.
        #[serde(default)]
        acts: usize,
    },
    /// The host's first line.
    Welcome {
        version: u32,
        #[serde(default)]
        terms: String,
        #[serde(default)]
        name: String,
        #[serde(default)]
        acts: usize,
    },
    /// The sender's next act, as in [`crate::model::Entry`].
    Act { seen: usize, act: String },
    /// How many of the receiver's acts the sender has saved. A guest's first one accepts the terms.
    Saved { acts: usize },
    /// The last line.
    Bye { reason: Farewell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    /// The sender has ended the match for good.
    Ended,
    /// Someone else has joined.
    Taken,
    /// The sender does not know the receiver's version or terms.
    TooNew,
    TooOld,
    Foul,
}

impl Message {
    pub fn encode(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(self).expect("a message is text and numbers");
        line.push(b'\n');
        line
    }

    pub fn decode(line: &[u8]) -> Result<Self, Foul> {
        if line.len() > MOST_LINE_BYTES {
            return Err(Foul::Oversized);
        }
        serde_json::from_slice(line).map_err(|_| Foul::Garbled)
    }
}
