//! How a match stood when one of its contests began. Its words are sent between copies, and stored.

use std::fmt;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::act::{Entry, from_hex};
use super::terms::{MatchGame, Side, Terms};
use crate::model::Tally;

/// No life holds more of anything, and sums of such counts cannot overflow.
const MOST_COUNTED: u32 = 1_000_000_000;

/// All that has to be known of the earlier contests, so that their acts can be forgotten.
///
/// Both copies come to the same checkpoints, in whatever order their acts crossed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// Those of the contest that begins.
    pub terms: Terms,
    /// How many contests came before.
    pub contests: usize,
    /// How many games of the history those have numbered.
    pub games: usize,
    /// Their results, with the first side's wins first.
    pub tally: Tally,
    /// How many acts each side had shared, up to its offer of this contest or its consent.
    pub acts: [usize; 2],
    /// Of the checkpoint before and the acts since, so that a voucher covers the whole past.
    hash: [u8; 32],
}

impl Checkpoint {
    pub fn first(terms: Terms) -> Self {
        Self { terms, contests: 0, games: 0, tally: Tally::default(), acts: [0; 2], hash: [0; 32] }
    }

    /// The checkpoint that follows after these further `acts` of each side.
    pub(super) fn next(&self, terms: Terms, tally: Tally, acts: [&[Entry]; 2]) -> Self {
        let mut hash = self.hasher();
        acts.into_iter().flatten().for_each(|entry| entry.add_to(&mut hash));
        let games = match self.terms.game {
            MatchGame::ConnectFour(_) => 1,
            MatchGame::Mastermind { rounds, .. } => 2 * rounds,
        };
        Self {
            terms,
            contests: self.contests + 1,
            games: self.games + games,
            tally,
            acts: [0, 1].map(|side| self.acts[side] + acts[side].len()),
            hash: hash.finalize().into(),
        }
    }

    /// A hash that has taken in this checkpoint, and is ready for the acts after it.
    pub(super) fn hasher(&self) -> Sha256 {
        Sha256::new_with_prefix(format!("{self}\n"))
    }

    /// Whether `entry`, the act of its side at `place`, was made in the knowledge of it.
    pub(super) fn is_known_to(&self, place: usize, entry: &Entry) -> bool {
        self.acts_of(entry.by) <= place && self.acts_of(entry.by.other()) <= entry.seen
    }

    pub fn acts_of(&self, side: Side) -> usize {
        self.acts[side.index()]
    }

    /// The first one is written as its terms alone.
    pub fn parse(text: &str) -> Option<Self> {
        let Some(rest) = text.strip_prefix("after ") else {
            return Terms::parse(text).map(Self::first);
        };
        let words: Vec<&str> = rest.splitn(9, ' ').collect();
        let (counts, &[hash, terms]) = words.split_first_chunk::<7>()? else { return None };
        let count = |word: &&str| word.parse().ok().filter(|&count| count <= MOST_COUNTED);
        let counts: Vec<u32> = counts.iter().map(count).collect::<Option<_>>()?;
        let [contests @ 1..=MOST_COUNTED, games, first, second, draws, firsts, seconds] =
            counts[..]
        else {
            return None;
        };
        Some(Self {
            terms: Terms::parse(terms)?,
            contests: contests as usize,
            games: games as usize,
            tally: Tally { wins: [first, second], draws },
            acts: [firsts as usize, seconds as usize],
            hash: from_hex(hash)?,
        })
    }
}

impl fmt::Display for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { terms, contests, games, tally, acts: [firsts, seconds], hash } = self;
        if *contests > 0 {
            let Tally { wins: [first, second], draws } = tally;
            write!(f, "after {contests} {games} {first} {second} {draws} {firsts} {seconds} ")?;
            write!(f, "{} ", HEXLOWER.encode(hash))?;
        }
        terms.fmt(f)
    }
}
