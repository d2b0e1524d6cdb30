//! The table's index: for each set of heights, a digest of each of its latest proofs.
//!
//! A digest is one word. It tells at a glance that most proofs do not fit a position, and where the
//! others are. It decides nothing, so threads may overwrite each other's. From its lowest bit up:
//!
//! | Bits | Content |
//! | --- | --- |
//! | 7 | How far the score falls short of the highest |
//! | 2 | Its credit: how often it is passed over before it is replaced |
//! | 1 | The prover |
//! | 4 | A tag from the hash of the heights. It is zero only in a way that is empty |
//! | The rest | The zone's discs, as far as they fit, and at the top the number of the entry |

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::super::bits::Word;
use super::super::bounds::Claim;
use super::super::cpu::{DIGESTS, InstructionSet, Pattern};
use super::super::grid::Grid;
use super::super::memory::prefetch;
use super::super::node::Node;

const ONE_CREDIT: u64 = 1 << 7;
const CREDIT: u64 = 3 * ONE_CREDIT;
const PROVER_SHIFT: u32 = 9;
const TAG_SHIFT: u32 = 10;
const DISCS_SHIFT: u32 = 14;

const WAYS: usize = DIGESTS - 1;
/// The word after the last way is the *hand*, the way that is replaced next.
const HAND: usize = WAYS;

/// Some ways of a set, with a bit for each.
pub type Ways = u32;

/// The digests for one set of heights, and for any other that has the same place in the table.
#[derive(Clone, Copy)]
pub struct Set<'a> {
    pub words: &'a [AtomicU64; DIGESTS],
    tag: u32,
    /// Where the number of an entry begins. A larger table needs more bits for it.
    number_shift: u32,
}

impl<'a> Set<'a> {
    #[inline(always)]
    pub fn new(words: &'a [AtomicU64; DIGESTS], hash: u64, number_shift: u32) -> Self {
        Self { words, tag: ((hash >> 18) as u32 & 15).max(1), number_shift }
    }

    #[inline(always)]
    pub fn prefetch(self) {
        prefetch(self.words.as_ptr(), DIGESTS);
    }

    /// The bits that a digest of `claim` has to have exactly.
    #[inline(always)]
    fn owner(self, claim: Claim) -> u64 {
        u64::from(self.tag) << TAG_SHIFT | u64::from(claim.prover.0) << PROVER_SHIFT
    }

    #[inline(always)]
    fn below_number(self) -> u64 {
        (1 << self.number_shift) - 1
    }

    /// The ways whose proofs may settle `question` in `node`.
    #[inline(always)]
    pub fn candidates<W: Word>(
        self,
        cpu: impl InstructionSet,
        grid: &Grid<W>,
        node: &Node<W>,
        question: Claim,
    ) -> Ways {
        let pattern = |claim: Claim| Pattern {
            flip: self.owner(claim),
            mask: !(folded(grid, node.discs_of(claim.prover)) | CREDIT) & self.below_number(),
            most: shortfall(claim),
        };
        let digests = std::array::from_fn(|way| self.words[way].load(Relaxed));
        cpu.matching(&digests, [pattern(question), pattern(question.negation())])
            & ((1 << WAYS) - 1)
    }

    /// The number of the entry of the first of `ways`. Without any it is 0, which saves a branch.
    #[inline(always)]
    pub fn entry_number(self, ways: Ways) -> usize {
        (self.first(ways).load(Relaxed) >> self.number_shift) as usize
    }

    #[inline(always)]
    fn first(self, ways: Ways) -> &'a AtomicU64 {
        &self.words[(ways | 1 << HAND).trailing_zeros() as usize]
    }

    /// Keeps the first of `ways` for another round of the hand.
    #[inline(always)]
    pub fn reward(self, ways: Ways) {
        self.first(ways).store(self.first(ways).load(Relaxed) | ONE_CREDIT, Relaxed);
    }

    /// Adds the digest of entry `number`, which proves `claim` from `discs`, with a `credit` of 0 to 3.
    /// It takes the first way from the hand on that has no credit left, as in the clock algorithm.
    #[inline(always)]
    pub fn insert<W: Word>(
        self,
        grid: &Grid<W>,
        number: usize,
        claim: Claim,
        discs: W,
        credit: usize,
    ) {
        let after = |way: usize| if way + 1 < WAYS { way + 1 } else { 0 };
        let mut way = self.words[HAND].load(Relaxed) as usize % DIGESTS;
        loop {
            let old = self.words[way].load(Relaxed);
            if old & CREDIT == 0 {
                break;
            }
            self.words[way].store(old - ONE_CREDIT, Relaxed);
            way = after(way);
        }
        self.words[HAND].store(after(way) as u64, Relaxed);
        let digest = (number as u64) << self.number_shift
            | (folded(grid, discs) & self.below_number())
            | self.owner(claim)
            | (credit as u64 * ONE_CREDIT)
            | shortfall(claim);
        self.words[way].store(digest, Relaxed);
    }
}

#[inline(always)]
fn shortfall(claim: Claim) -> u64 {
    (63 - claim.score) as u64
}

/// Lays the right half of the board over the left, half a column higher, where few discs are.
#[inline(always)]
fn folded<W: Word>(grid: &Grid<W>, discs: W) -> u64 {
    let stride = grid.height + 1;
    let half = grid.width / 2 * stride - stride / 2;
    ((discs | (discs >> (half % u64::BITS))).into() as u64) << DISCS_SHIFT
}
