//! Settings, saved games and puzzle results, through the `Store` and real folders.

mod commands;
mod damage;
mod folder;
mod formats;
mod fuzz;
mod puzzles;
mod saving;
mod settings;
mod statistics;
mod two_copies;
