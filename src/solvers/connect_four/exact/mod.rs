//! The exact solver. `docs/connect-four-engine.md` explains how the parts fit; start at [`search`].

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bits;
mod book;
mod built_in_books;
mod children;
mod cpu;
mod depth;
mod engine;
mod follow_up;
mod grid;
mod grounds;
mod guarantee;
mod guarantees;
mod interval;
mod knowledge;
pub(super) mod lines;
mod memory;
mod node;
mod order;
mod portable;
mod root;
mod row;
mod search;
mod shape;
mod side;
mod table;
mod team;
pub mod workshop;

pub(super) use bits::{SCRAMBLE, Word};
pub(super) use built_in_books::BuiltInBook;
pub(super) use engine::{Engine, Question};
pub(super) use grid::{Grid, MAX_WIDTH};
pub(super) use interval::Interval;
pub(super) use memory::{Memory, prefetch};
pub(super) use shape::grid_of;
