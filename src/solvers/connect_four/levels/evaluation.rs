//! The static evaluation of the heuristic search, and the estimate that is shown for its values.
//!
//! The weights here and in `grid.rs` were found by self-play on several sizes.

use std::fmt;
use std::ops::Neg;

use super::grid::{RED, YELLOW};
use super::node::Node;

/// An advantage for the player to move. A win that the search has seen outweighs all else.
pub(super) type Value = i32;

/// A bound that is larger than any value.
pub(super) const INFINITE: Value = 10_000_000;

/// What a win loses in value for each disc that it takes. No level's noise is as large.
const PER_DISC: Value = 50_000;

/// What any threat is worth, if the opponent has none directly beneath it.
const THREAT: Value = 450;
/// What two threats, one on top of the other, are worth: whoever fills the column loses to them.
const STACKED_THREATS: Value = 3_000;
/// What a threat in one's own rows is worth to the side that wins the zugzwang.
const WINNING_PARITY_THREAT: Value = 2_300;
/// What such a threat is worth to the other side.
const LOSING_PARITY_THREAT: Value = 300;

/// The value of winning with the given disc of the game, counted from 1.
pub(super) fn win_with_disc(disc: u32) -> Value {
    INFINITE - disc as Value * PER_DISC
}

/// The disc that ends the game, if the value is that of a win or a loss that the search has seen.
pub(super) fn final_disc(value: Value) -> Option<u32> {
    (value.abs() > INFINITE / 4).then(|| ((INFINITE - value.abs()) / PER_DISC) as u32)
}

/// Which static evaluation a search uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Evaluator {
    /// Open lines are good, and so is any threat.
    Lines,
    /// Threats count by where they stand, since their rows decide the ending.
    Threats,
}

/// Evaluates a position in which the mover cannot win at once.
pub(super) fn evaluate(node: &Node, evaluator: Evaluator) -> Value {
    let count = |side| node.threats(side).count_ones() as Value;
    let red_lead = match evaluator {
        Evaluator::Lines => THREAT * (count(RED) - count(YELLOW)),
        Evaluator::Threats => red_threat_lead(node),
    };
    node.lead() + for_side(node.mover(), red_lead)
}

/// Turns a value for red into one for `side`, and back.
fn for_side(side: usize, value: Value) -> Value {
    if side == RED { value } else { -value }
}

fn red_threat_lead(node: &Node) -> Value {
    let grid = node.grid;
    // A threat that can be played now is about to be blocked.
    let threats = [RED, YELLOW].map(|side| node.threats(side) & !node.playable());
    if threats == [0, 0] {
        return 0;
    }
    let on_own_row = [RED, YELLOW].map(|side| threats[side] & grid.own_rows[side]);
    // The column never fills past a threat that the opponent has in their own rows.
    let reachable = [RED, YELLOW].map(|side| threats[side] & !grid.above(on_own_row[1 - side]));
    let worth = [RED, YELLOW].map(|side| {
        let sound = reachable[side] & !(threats[1 - side] << 1);
        let stacked = sound & sound >> 1 & !threats[1 - side];
        THREAT * sound.count_ones() as Value + STACKED_THREATS * Value::from(stacked != 0)
    });

    // When both sides wait on a threat in their own rows, the one who would play the board's last
    // disc runs out of other moves first, and has to give theirs up.
    let patient = grid.area as usize % 2;
    let impatient = 1 - patient;
    let is_waiting = |side: usize| reachable[side] & on_own_row[side] != 0;
    let ending = if is_waiting(patient) {
        for_side(patient, WINNING_PARITY_THREAT)
    } else if is_waiting(impatient) {
        for_side(impatient, LOSING_PARITY_THREAT)
    } else {
        0
    };
    worth[RED] - worth[YELLOW] + ending
}

/// The value that is shown as 50.
const CLEAR_LEAD: i64 = 3_000;

/// An opinion of a player's chances, from -99 to 99 with 0 for even. It proves nothing.
///
/// It displays with a tilde, as in `~+35`, so that it is never taken for a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Estimate(i8);

impl Estimate {
    /// Neither side is ahead.
    pub const EVEN: Self = Self(0);

    /// How far the player seems to be ahead, from -99 to 99.
    pub fn lead(self) -> i32 {
        i32::from(self.0)
    }

    pub(super) fn of(value: Value) -> Self {
        let value = i64::from(value);
        Self((100 * value / (value.abs() + CLEAR_LEAD)) as i8)
    }
}

/// Gives the opponent's estimate of the same position.
impl Neg for Estimate {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == 0 { f.pad("~0") } else { f.pad(&format!("~{:+}", self.0)) }
    }
}
