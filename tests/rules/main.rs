//! The rules, held against plain models that share no code with them.

mod connect_four;
mod grid;
mod import_pairs;
mod imports;
mod mastermind;
mod notation;
mod parsers;
mod pasted;
