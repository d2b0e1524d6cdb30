//! The words for how a game stands, which `show` and a record put beside a board.

use super::error::PasteError;
use crate::rules::connect_four::Grid;

pub(super) fn is_status(text: &str) -> bool {
    ["red to move", "yellow to move", "red wins", "yellow wins", "draw"]
        .iter()
        .any(|status| status.eq_ignore_ascii_case(text))
}

/// Refuses a status that the discs contradict.
pub(super) fn check(stated: &str, grid: &Grid) -> Result<(), PasteError> {
    // An impossible board has no status, and is better named for what is wrong with it. In PopOut
    // the discs do not show a draw.
    if !is_status(stated) || grid.check().is_err() || grid.rules().has_pops() {
        return Ok(());
    }
    let found = grid.status();
    // A game can be given up or agreed drawn on any board.
    let ended_early = !grid.is_over() && !stated.to_lowercase().ends_with("to move");
    if ended_early || found.eq_ignore_ascii_case(stated) {
        return Ok(());
    }
    Err(PasteError::WrongStatus { stated: stated.to_owned(), found })
}
