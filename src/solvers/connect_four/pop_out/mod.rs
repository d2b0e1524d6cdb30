//! The exact solver of PopOut. `docs/connect-four-variants.md` explains how the parts fit.

mod backward;
mod node;
mod search;
mod solver;
mod table;

pub(super) use node::{Node, Side, each};
pub(crate) use solver::Aim;
pub use solver::PopOutSolver;
