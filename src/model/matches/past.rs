//! How a copy that is behind can trust the other copy with its own lost acts.
//!
//! With each act goes a [`Voucher`], which only its sender can make, and the receiver keeps the
//! latest. When the two meet again, each hands back the [`Past`] that its voucher stands for.

use std::fmt;
use std::str::FromStr;

use data_encoding::{DecodeError, HEXLOWER};
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use super::act::{Act, Mark, Seal, Secret, TurnAct};
use super::series::{Entry, Series};
use super::terms::Side;
use crate::rules::mastermind::{Color, Size};

const TAG_BYTES: usize = 16;

/// A side's proof to itself that it made an act, after these terms and these acts of both sides.
///
/// It is a tag of 16 bytes under the side's own key. While the side has a code hidden, the code and
/// its salt follow, encrypted, so that they come back with the acts. To the holder it is only bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voucher(Vec<u8>);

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
    /// The vouchers of all the acts that `side` has shared, in order.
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
        own.zip(digests(series, side)).map(voucher).collect()
    }

    /// Whether `key` made it for the last act of `side` in `series`.
    pub(super) fn proves(&self, series: &Series, side: Side, key: &[u8; 32]) -> bool {
        let Some(((given, encrypted), digest)) =
            self.0.split_first_chunk().zip(digests(series, side).last())
        else {
            return false;
        };
        // As one number, the tag is compared in a time that does not tell how much of it is right.
        u128::from_le_bytes(*given) == u128::from_le_bytes(tag(&digest, encrypted, key))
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

/// For each act of `side`, a hash of the terms and of all that it knew to have been done by then.
///
/// It does not depend on the order in which acts crossed, so both copies come to the same.
fn digests(series: &Series, side: Side) -> impl Iterator<Item = [u8; 32]> {
    let mut hash = Sha256::new_with_prefix(format!("{}\n", series.terms()));
    let mut seen = 0;
    series.shared_by(side).iter().map(move |own| {
        for entry in series.shared_by(side.other())[seen..own.seen].iter().chain([own]) {
            hash.update(format!("{} {} {}\n", entry.by.index(), entry.seen, entry.act));
        }
        seen = own.seen;
        hash.clone().finalize().into()
    })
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
pub(super) fn hmac(key: &[u8; 32], parts: &[&[u8]]) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("a key may have any length");
    mac.chain_update(parts.concat()).finalize().into_bytes().into()
}
