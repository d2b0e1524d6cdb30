//! The characters that stand for cells.

use itertools::Itertools;

use super::error::PasteError;
use crate::rules::connect_four::Player;

/// The first player's disc and the second's. A board keeps to one pair.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pair([char; 2]);

const PAIRS: [Pair; 5] =
    [Pair(['R', 'Y']), Pair(['X', 'O']), Pair(['1', '2']), Pair(['🔴', '🟡']), Pair(['🟥', '🟨'])];
const EMPTY: [char; 11] = ['.', '-', '_', '0', '·', '⚪', '⚫', '⬜', '⬛', '○', '◯'];

impl Pair {
    fn with(symbol: char) -> Option<Self> {
        PAIRS.into_iter().find(|pair| pair.disc(symbol).is_some())
    }

    pub(super) fn disc(self, symbol: char) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.0[player.index()].eq_ignore_ascii_case(&symbol))
    }
}

pub(super) fn is_empty(symbol: char) -> bool {
    EMPTY.contains(&symbol)
}

pub(super) fn is_cell(symbol: char) -> bool {
    is_empty(symbol) || Pair::with(symbol).is_some()
}

/// The pair that the discs among `symbols` are written in, unless that is in doubt.
pub(super) fn pair_among(symbols: &[char]) -> Result<Pair, PasteError> {
    let has = |wanted: char| symbols.iter().any(|symbol| symbol.eq_ignore_ascii_case(&wanted));
    let empties = symbols.iter().copied().filter(|&symbol| is_empty(symbol)).collect_vec();
    if has('X') && has('0') && !has('O') && empties.iter().any(|&symbol| symbol != '0') {
        return Err(PasteError::ZeroOrLetter);
    }
    let mut discs = symbols.iter().copied().filter(|&symbol| !is_empty(symbol)).collect_vec();
    // With no X to go with it and nothing else for an empty cell, an O is a hole.
    if !has('X') && empties.is_empty() {
        discs.retain(|symbol| !symbol.eq_ignore_ascii_case(&'O'));
    }
    let mut one_of_each_pair = discs.into_iter().unique_by(|&symbol| Pair::with(symbol));
    match (one_of_each_pair.next(), one_of_each_pair.next()) {
        (Some(first), Some(second)) => Err(PasteError::MixedSymbols(first, second)),
        (only, _) => Ok(only.and_then(Pair::with).unwrap_or(PAIRS[0])),
    }
}
