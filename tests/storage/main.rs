//! Settings, saved games and puzzle results, through the `Store` and real folders.

mod backups;
mod commands;
mod connect_four_variants;
mod damage;
mod folder;
mod formats;
mod fuzz;
mod import;
mod learning;
mod mastermind_variants;
mod players;
mod ratings;
#[path = "../model/records.rs"]
#[allow(dead_code)]
mod records;
mod saving;
mod settings;
mod studies;
mod two_copies;
