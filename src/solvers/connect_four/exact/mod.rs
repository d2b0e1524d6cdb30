//! The exact solver. `docs/connect-four-engine.md` explains how the parts fit; start at [`search`].

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bits;
mod book;
mod children;
mod cpu;
mod engine;
mod follow_up;
mod grid;
mod interval;
mod knowledge;
pub(super) mod lines;
mod memory;
mod node;
mod order;
mod root;
mod row;
mod search;
mod table;
mod team;
pub mod workshop;

pub(super) use bits::Word;
pub(super) use engine::{Engine, Question, grid_of};
pub(super) use grid::{Grid, MAX_WIDTH};
pub(super) use interval::Interval;
pub(super) use memory::{Memory, prefetch};
pub(super) use table::Key;
