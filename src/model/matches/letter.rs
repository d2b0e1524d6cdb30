//! The acts of one side as one word, which any messenger can carry in place of a connection.
//!
//! Its bytes are the flags and what they announce, then `first`, `saved`, the voucher, the digest
//! and the acts, and last the tag. Numbers take seven bits a byte, and a text follows its length.

use std::fmt;
use std::sync::LazyLock;

use super::contact::Password;
use super::past::{Voucher, hmac, is_same_tag};
use super::terms::Side;
use super::word::{Word, WordError};

const WORD: Word = Word { prefix: "pegm", name: "letter" };

const BY_SECOND: u8 = 1;
const INVITES: u8 = 2;
const HAS_TERMS: u8 = 4;
const HAS_NAME: u8 = 8;

/// The terms that go without saying.
const USUAL_TERMS: &str = "connect4 7x6 aids=false";

/// Stands before an act that is not among [`SHORT_ACTS`].
const IN_WORDS: u8 = 255;
/// Stands before an act that had seen fewer than `saved`, with the difference.
const HAD_SEEN_FEWER: u8 = 254;

/// The acts that take one byte: their place here.
static SHORT_ACTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let moves = (1..=12).flat_map(|column| [format!("drop {column}"), format!("pop {column}")]);
    let offers = ["draw", "rematch", "takeback first", "takeback second"];
    let others = ["takedraw", "resign", "decline", "giveup"];
    moves.chain(offers.map(|it| format!("propose {it}"))).chain(others.map(String::from)).collect()
});

/// All the acts of its writer that are not known to have arrived, so a lost letter costs nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub by: Side,
    /// A host's letters have the terms, until one is answered.
    pub terms: Option<String>,
    /// The writer's name, until the other copy has it.
    pub name: String,
    /// How many of the writer's acts come before these.
    pub first: usize,
    /// How many of the reader's acts the writer has saved.
    pub saved: usize,
    /// What each act had seen, and its words.
    pub acts: Vec<(usize, String)>,
    /// That of the last act.
    pub voucher: Voucher,
    /// The start of a hash of the past at the last act, which shows if the two copies differ.
    pub digest: [u8; 2],
    /// Under the password. A letter with terms invites its reader, and has the password itself here.
    pub(super) tag: [u8; 8],
}

impl Letter {
    /// The letter as it stands, for the match with this password.
    pub fn signed(self, password: &Password) -> Self {
        Self { tag: self.tag_under(password), ..self }
    }

    pub fn is_signed_with(&self, password: &Password) -> bool {
        is_same_tag(&self.tag, &self.tag_under(password))
    }

    /// The password of the match that it invites to.
    pub fn invitation(&self) -> Option<Password> {
        self.terms.as_ref().map(|_| self.tag)
    }

    pub fn find(text: &str) -> Result<Self, WordError> {
        Self::from_bytes(&WORD.find(text)?).ok_or(WordError::Newer(WORD))
    }

    fn tag_under(&self, password: &Password) -> [u8; 8] {
        if self.terms.is_some() {
            return *password;
        }
        *hmac(password, &[b"letter", &self.body()]).first_chunk().expect("a hash is longer")
    }

    fn body(&self) -> Vec<u8> {
        let mut bytes = vec![if self.by == Side::Second { BY_SECOND } else { 0 }];
        if let Some(terms) = &self.terms {
            bytes[0] |= INVITES;
            if terms != USUAL_TERMS {
                bytes[0] |= HAS_TERMS;
                put_counted(&mut bytes, terms.as_bytes());
            }
        }
        if !self.name.is_empty() {
            bytes[0] |= HAS_NAME;
            put_counted(&mut bytes, self.name.as_bytes());
        }
        put_number(&mut bytes, self.first);
        put_number(&mut bytes, self.saved);
        put_counted(&mut bytes, &self.voucher.0);
        bytes.extend(self.digest);
        for (seen, words) in &self.acts {
            if *seen < self.saved {
                bytes.push(HAD_SEEN_FEWER);
                put_number(&mut bytes, self.saved - seen);
            }
            if let Some(place) = SHORT_ACTS.iter().position(|short| short == words) {
                bytes.push(place as u8);
            } else {
                bytes.push(IN_WORDS);
                put_counted(&mut bytes, words.as_bytes());
            }
        }
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (body, &tag) = bytes.split_last_chunk()?;
        let mut rest = Unread(body);
        let flags = rest.byte()?;
        let terms = match flags & !HAS_NAME {
            0 | BY_SECOND => None,
            INVITES => Some(USUAL_TERMS.to_owned()),
            both if both == INVITES | HAS_TERMS => Some(rest.text()?),
            _ => return None,
        };
        let name = if flags & HAS_NAME == 0 { String::new() } else { rest.text()? };
        let (first, saved) = (rest.number()?, rest.number()?);
        let voucher = Voucher(rest.counted()?.to_vec());
        let digest = [rest.byte()?, rest.byte()?];
        let mut acts = Vec::new();
        while let Some(mut sign) = rest.byte() {
            let mut seen = saved;
            if sign == HAD_SEEN_FEWER {
                seen = saved.checked_sub(rest.number()?)?;
                sign = rest.byte()?;
            }
            let short = || SHORT_ACTS.get(usize::from(sign)).cloned();
            acts.push((seen, if sign == IN_WORDS { rest.text()? } else { short()? }));
        }
        let by = if flags & BY_SECOND == 0 { Side::First } else { Side::Second };
        Some(Self { by, terms, name, first, saved, acts, voucher, digest, tag })
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&WORD.spell(&[&self.body()[..], &self.tag].concat()))
    }
}

fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn put_counted(bytes: &mut Vec<u8>, more: &[u8]) {
    put_number(bytes, more.len());
    bytes.extend(more);
}

struct Unread<'b>(&'b [u8]);

impl<'b> Unread<'b> {
    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    /// Of at most four bytes.
    fn number(&mut self) -> Option<usize> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.byte()?;
            number |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn counted(&mut self) -> Option<&'b [u8]> {
        let length = self.number()?;
        self.0.split_off(..length)
    }

    fn text(&mut self) -> Option<String> {
        str::from_utf8(self.counted()?).ok().map(String::from)
    }
}
