//! The coach in PopOut. It has the grades and the short tactical ideas. Waiting, parity and
//! follow-up mean nothing where discs can leave the board.

mod analyst;
mod explain;
mod review;
mod win;

pub(super) use analyst::{Analyst, evaluate_moves};
pub(super) use explain::{explain_hint, nudge};
pub(super) use review::{prove_move, review, review_move};
