//! The rules, held against plain models that share no code with them.

mod connect_four;
mod grid;
mod import_pairs;
mod imports;
mod mastermind;
mod mastermind_variants;
mod notation;
mod parsers;
mod pasted;
mod variants;
