//! The scripting commands, through the real binary.

mod basics;
mod completions;
mod connect_four_coach;
mod connect_four_convert;
mod connect_four_solve;
mod mastermind_engine;
mod scarce_resources;
