//! All that touches the files.

mod file;
mod games;
mod job;
mod load;
mod reported;
mod writer;

pub(super) use file::read;
pub(super) use job::Job;
pub(super) use load::{games_under_way, history, puzzles, setups};
pub(super) use reported::Reported;
pub(super) use writer::Writer;
