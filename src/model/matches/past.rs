//! How a copy that is behind can trust the other copy with its own lost acts.
//!
//! With each act goes a [`Voucher`], which only its sender can make, and the receiver keeps the
//! latest. When the two meet again, each hands back the [`Past`] that its voucher stands for.
//!
//! A voucher is an HMAC-SHA-256, under the sender's key, of the terms, the score and both sides'
//! acts so far, with any hidden code encrypted beside it. At least 64 bits of it must come back.

use std::fmt;
use std::str::FromStr;

use data_encoding::{DecodeError, HEXLOWER};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use super::act::{Act, Entry, Mark, Seal, Secret, TurnAct};
use super::checkpoint::Checkpoint;
use super::series::Series;
use super::terms::Side;
use crate::rules::mastermind::{Color, Size};

const TAG_BYTES: usize = 16;
/// How much of a tag a letter has room for.
const SHORT_TAG_BYTES: usize = 8;

/// A side's proof to itself that it made an act, after these terms and these acts of both sides.
///
/// It is a tag of 16 bytes under the side's own key. While the side has a code hidden, the code and
/// its salt follow, encrypted, so that they come back with the acts. To the holder it is only bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voucher(pub(super) Vec<u8>);

/// What one copy holds of the other's acts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Past {
    /// Those acts, with the holder's own acts that they had seen.
    pub series: Series,
    /// It came with the last of those acts, unless pegfall 0.1 sent that.
    pub voucher: Option<Voucher>,
    /// It goes with the last of the holder's acts in `series`.
    pub holders_voucher: Option<Voucher>,
}

impl Voucher {
    /// The vouchers of the acts of `side` in the log, in order.
    pub(super) fn all(series: &Series, side: Side, key: &[u8; 32]) -> Vec<Self> {
        let log = series.log();
        let own = (0..log.len()).filter(|&it| log[it].by == side && log[it].act.is_shared());
        let mut encrypted = Vec::new();
        let voucher = |(place, digest): (usize, [u8; 32])| {
            match log[place].act {
                Act::Move(TurnAct::Hide(seal)) => {
                    let secret = log[place..].iter().find_map(secret_in);
                    encrypted = masked(&secret.map(bytes_of).unwrap_or_default(), &seal, key);
                }
                Act::Move(TurnAct::Reveal(_)) => encrypted.clear(),
                _ => {}
            }
            Self([&tag(&digest, &encrypted, key)[..], &encrypted].concat())
        };
        own.zip(digests(series, side, series.checkpoints())).map(voucher).collect()
    }

    /// As a letter carries it: with half of its tag, unless it holds a code.
    pub(super) fn shortened(mut self) -> Self {
        if self.0.len() == TAG_BYTES {
            self.0.truncate(SHORT_TAG_BYTES);
        }
        self
    }

    /// Whether `key` made it for the last act of `side` in `series`.
    pub(super) fn proves(&self, series: &Series, side: Side, key: &[u8; 32]) -> bool {
        let (given, encrypted) = self.0.split_at(self.0.len().min(TAG_BYTES));
        let fits = |checkpoints| {
            let digest = digests(series, side, checkpoints).last();
            digest.is_some_and(|it| is_same_tag(given, &tag(&it, encrypted, key)[..given.len()]))
        };
        // The stored vouchers of pegfall 0.2 and 0.3 run on from the start, over every rematch.
        given.len() >= SHORT_TAG_BYTES
            && (fits(series.checkpoints()) || fits(&series.checkpoints()[..1]))
    }

    /// The code that it carries, if that is the one behind `seal`.
    pub(super) fn secret(&self, seal: &Seal, size: Size, key: &[u8; 32]) -> Option<Secret> {
        let bytes = masked(self.0.get(TAG_BYTES..)?, seal, key);
        let (&salt, pegs) = bytes.split_first_chunk()?;
        let colors = pegs.iter().map(|&peg| Color::ALL.get(usize::from(peg)).copied());
        let code = size.code(&colors.collect::<Option<Vec<_>>>()?).ok()?;
        Some(Secret { code, salt }).filter(|secret| secret.seal() == *seal)
    }
}

impl fmt::Display for Voucher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        HEXLOWER.encode_write(&self.0, f)
    }
}

impl FromStr for Voucher {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        HEXLOWER.decode(text.as_bytes()).map(Self)
    }
}

/// For each act of `side`, a hash of all that it knew to have been done by then: the latest of
/// `checkpoints` that it knew, and the acts since.
///
/// It depends neither on the order in which acts crossed nor on what a copy has forgotten, so both
/// copies come to the same.
pub(super) fn digests<'s>(
    series: &'s Series,
    side: Side,
    checkpoints: &'s [Checkpoint],
) -> impl Iterator<Item = [u8; 32]> {
    let mut coming = checkpoints.iter().peekable();
    let mut hash = Sha256::new();
    // How many acts of each side the hash has, once it has begun.
    let mut hashed = None;
    series.shared_by(side).iter().zip(series.start().acts_of(side)..).map(move |(own, place)| {
        while let Some(checkpoint) = coming.next_if(|it| it.is_known_to(place, own)) {
            hash = checkpoint.hasher();
            hashed = Some(checkpoint.acts);
        }
        if let Some(hashed) = &mut hashed {
            for (by, count) in [(side.other(), own.seen), (side, place + 1)] {
                let done = std::mem::replace(&mut hashed[by.index()], count);
                series.shared_after(by, done)[..count - done]
                    .iter()
                    .for_each(|it| it.add_to(&mut hash));
            }
        }
        hash.clone().finalize().into()
    })
}

/// Compares in a time that does not tell how much of a tag is right.
pub(super) fn is_same_tag(given: &[u8], right: &[u8]) -> bool {
    given.len() == right.len() && given.iter().zip(right).fold(0, |sum, (a, b)| sum | (a ^ b)) == 0
}

fn secret_in(entry: &Entry) -> Option<Secret> {
    match entry.act {
        Act::Mark(Mark::Keep(secret)) | Act::Move(TurnAct::Reveal(secret)) => Some(secret),
        _ => None,
    }
}

fn bytes_of(secret: Secret) -> Vec<u8> {
    secret.salt.into_iter().chain(secret.code.colors().iter().map(|it| it.index() as u8)).collect()
}

fn tag(digest: &[u8; 32], encrypted: &[u8], key: &[u8; 32]) -> [u8; TAG_BYTES] {
    *hmac(key, &[b"acts", digest, encrypted]).first_chunk().expect("a hash is longer")
}

/// Encrypts or decrypts up to 32 bytes. No two codes have one seal, so no pad is used twice.
fn masked(bytes: &[u8], seal: &Seal, key: &[u8; 32]) -> Vec<u8> {
    bytes.iter().zip(hmac(key, &[b"code", seal])).map(|(byte, pad)| byte ^ pad).collect()
}

/// HMAC-SHA-256 of the joined `parts`.
pub(super) fn hmac(key: &[u8], parts: &[&[u8]]) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("a key may have any length");
    mac.chain_update(parts.concat()).finalize().into_bytes().into()
}
