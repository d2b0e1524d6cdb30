//! A few bytes as one word that survives a messenger: invitations, letters and challenges.
//!
//! After its prefix, the word spells a length, the bytes and a checksum in Crockford's base 32.
//! The length is one byte, or else [`LONG`] and two more.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use sha2::{Digest, Sha256};

/// A longer text is refused unread.
const MOST_TEXT_BYTES: usize = 10_000;
const CHECKSUM_BYTES: usize = 3;
const LONG: u8 = u8::MAX;

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789abcdefghjkmnpqrstvwxyz");
    // Whoever copies a word by eye may take a 0 or a 1 for a letter.
    specification.translate.from.push_str("oil");
    specification.translate.to.push_str("011");
    specification.encoding().expect("the symbols are distinct")
});

/// A kind of word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    pub prefix: &'static str,
    pub name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("there is no {} in that: it is one word that begins with {}", .0.name, .0.prefix)]
    Absent(Word),
    #[error("the {} is cut off: copy all of it, to its last character", .0.name)]
    CutOff(Word),
    #[error("the {} has a wrong or missing character: copy it again", .0.name)]
    Changed(Word),
    #[error("the {} is from a newer pegfall: update this one", .0.name)]
    Newer(Word),
    #[error("that holds two different {}s: give only one", .0.name)]
    Several(Word),
    #[error("that is far too long: give only the {}", .0.name)]
    TooLong(Word),
}

impl Word {
    pub(super) fn spell(self, bytes: &[u8]) -> String {
        let [high, low] = u16::try_from(bytes.len()).expect("a word is short").to_be_bytes();
        let length = if high == 0 && low < LONG { &[low][..] } else { &[LONG, high, low] };
        let whole = [length, bytes, &self.checksum(bytes)].concat();
        format!("{}{}", self.prefix, BASE_32.encode(&whole))
    }

    /// The bytes of the word in `text`, whatever its case, and whatever stands around it or breaks
    /// it into lines.
    pub(super) fn find(self, text: &str) -> Result<Vec<u8>, WordError> {
        if text.len() > MOST_TEXT_BYTES {
            return Err(WordError::TooLong(self));
        }
        let mut letters = text.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        letters.make_ascii_lowercase();
        let mut result = Err(WordError::Absent(self));
        for (start, _) in letters.match_indices(self.prefix) {
            match (self.read(&letters.as_bytes()[start + self.prefix.len()..]), &result) {
                (Ok(bytes), Ok(earlier)) if bytes != *earlier => {
                    return Err(WordError::Several(self));
                }
                (Err(_), Ok(_)) => {}
                (found, _) => result = found,
            }
        }
        result
    }

    /// Reads a word from the start of `letters`.
    fn read(self, letters: &[u8]) -> Result<Vec<u8>, WordError> {
        let decode = |bytes: usize| {
            let part = letters.get(..BASE_32.encode_len(bytes)).ok_or(WordError::CutOff(self))?;
            BASE_32.decode(part).map_err(|_| WordError::Changed(self))
        };
        // Five bytes are the fewest that end with a letter.
        let (start, length) = match decode(5)?[..] {
            [LONG, high, low, ..] => (3, usize::from(u16::from_be_bytes([high, low]))),
            ref first => (1, usize::from(first[0])),
        };
        let whole = decode(start + length + CHECKSUM_BYTES)?;
        let (bytes, checksum) = whole[start..].split_at(length);
        if checksum == self.checksum(bytes) {
            Ok(bytes.into())
        } else {
            Err(WordError::Changed(self))
        }
    }

    fn checksum(self, bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
        let hash = Sha256::new().chain_update(self.prefix).chain_update(bytes).finalize();
        *hash.first_chunk().expect("a hash is longer")
    }
}
