//! The exact solver. `docs/connect-four-engine.md` explains how the parts fit; start at [`search`].

mod bits;
mod book;
mod bounds;
mod children;
mod cpu;
mod engine;
mod follow_up;
mod grid;
mod guide;
mod knowledge;
pub(super) mod lines;
mod memory;
mod node;
mod oracle;
mod order;
mod plan;
mod proof;
mod root;
mod search;
mod shape;
mod spare_pair;
mod table;
mod threads;
#[cfg(feature = "training")]
pub mod training;

pub(super) use bits::{SCRAMBLE, Word};
pub(super) use book::BuiltInBook;
pub(super) use bounds::Interval;
pub(super) use engine::{Engine, Query};
pub(super) use grid::{Grid, MAX_WIDTH, grid_of};
pub(super) use memory::{Memory, prefetch};
pub(super) use node::Node;
pub(super) use oracle::Oracle;
