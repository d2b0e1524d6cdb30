//! The scripting commands, through the real binary.

mod basics;
mod completions;
mod connect_four_coach;
mod connect_four_convert;
mod connect_four_maps;
mod connect_four_solve;
mod connect_four_variants;
mod friend;
mod mastermind_engine;
mod mastermind_explain;
mod mastermind_variants;
mod pictures;
mod recorded;
mod scarce_resources;
