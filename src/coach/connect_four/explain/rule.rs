//! The rules to take away where an idea's usual one does not fit the case.

use super::decider::Decider;
use super::finish::Finish;
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::words::is_on_odd_row;
use crate::rules::connect_four::{Player, Size};

const OWN_THREAT: &str = "Do not play under your own threat. Leave that to the other side.";
const ANY_THREAT: &str =
    "A threat shuts the other side out of its column. Count who runs out of safe moves first.";

/// The rule for `idea`, in a game that `decider` decides.
pub(super) fn rule_for(idea: Idea, decider: &Decider, size: Size) -> &'static str {
    match (idea, decider.finish) {
        // Playing under the opponent's threat loses at once, and so has no decider.
        (Idea::UnderThreat, _) => OWN_THREAT,
        (Idea::OddThreat | Idea::EvenThreat, Finish::Under(cell)) => {
            let red_gets_the_odd_rows = ((size.width() - 1) * size.height()).is_multiple_of(2);
            let is_on_own_row = is_on_odd_row(cell) == (decider.winner == Player::Red);
            if red_gets_the_odd_rows && is_on_own_row { idea.rule() } else { ANY_THREAT }
        }
        (Idea::WaitingMove, Finish::Under(_)) => ANY_THREAT,
        _ => idea.rule(),
    }
}
