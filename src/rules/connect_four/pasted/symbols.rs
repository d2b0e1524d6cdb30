//! The characters that stand for cells.

use itertools::Itertools;

use super::error::PasteError;
use crate::rules::connect_four::Player;

/// The first player's disc and the second's. A board keeps to one pair.
const DISCS: [[char; 2]; 5] = [['R', 'Y'], ['X', 'O'], ['1', '2'], ['🔴', '🟡'], ['🟥', '🟨']];
const EMPTY: [char; 11] = ['.', '-', '_', '0', '·', '⚪', '⚫', '⬜', '⬛', '○', '◯'];

pub(super) fn is_empty(symbol: char) -> bool {
    EMPTY.contains(&symbol)
}

pub(super) fn is_cell(symbol: char) -> bool {
    is_empty(symbol) || disc(symbol).is_some()
}

pub(super) fn disc(symbol: char) -> Option<Player> {
    let pair = pair_of(symbol)?;
    Player::BOTH.into_iter().find(|player| pair[player.index()] == symbol.to_ascii_uppercase())
}

fn pair_of(symbol: char) -> Option<[char; 2]> {
    DISCS.into_iter().find(|pair| pair.contains(&symbol.to_ascii_uppercase()))
}

/// Refuses a board whose `symbols` can be read in more than one way.
pub(super) fn check(symbols: &[char]) -> Result<(), PasteError> {
    let discs = symbols.iter().copied().filter(|&symbol| disc(symbol).is_some());
    if let Some((first, second)) = discs.unique_by(|&symbol| pair_of(symbol)).next_tuple() {
        return Err(PasteError::MixedSymbols(first, second));
    }
    let has = |wanted: char| symbols.iter().any(|symbol| symbol.eq_ignore_ascii_case(&wanted));
    let has_other_empty = symbols.iter().any(|&symbol| symbol != '0' && is_empty(symbol));
    if has('X') && has('0') && !has('O') && has_other_empty {
        return Err(PasteError::ZeroOrLetter);
    }
    Ok(())
}
