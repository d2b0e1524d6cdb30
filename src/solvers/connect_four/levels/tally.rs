//! How full a line is, and what that is worth.

use crate::rules::connect_four::Player;

/// The sides, as indices.
pub(super) const RED: usize = Player::Red.index();
pub(super) const YELLOW: usize = Player::Yellow.index();

/// A line's tally is its red discs plus eight times its yellow ones.
pub(super) const ONE_DISC: [u8; 2] = [1, 8];
pub(super) const TALLIES: usize = 64;

/// What a disc does to a line, as `gains[side][tally][owner]`: it builds up the worth that the line
/// has for its own side, or spoils the worth that it had for the other.
/// A table, because this is the search's innermost loop.
pub(super) type Gains = [[[i32; 2]; TALLIES]; 2];

/// What a line that the opponent has not entered is worth, by the number of discs in it.
/// With one disc missing it is a threat, which is valued apart.
fn line_worth(length: usize) -> &'static [i32] {
    match length {
        3 => &[0, 7, 5, 0],
        4 => &[0, 5, 8, 5, 0],
        5 => &[0, 2, 5, 10, 8, 0],
        _ => &[0, 1, 3, 6, 11, 9, 0],
    }
}

pub(super) fn gains(length: usize) -> Gains {
    let worth = line_worth(length);
    let mut gains = [[[0; 2]; TALLIES]; 2];
    for discs in 0..length {
        for (owner, other) in [(RED, YELLOW), (YELLOW, RED)] {
            let tally = discs * usize::from(ONE_DISC[owner]);
            gains[owner][tally][owner] = worth[discs + 1] - worth[discs];
            gains[other][tally][owner] = worth[discs];
        }
    }
    gains
}
