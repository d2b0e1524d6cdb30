//! The real `App`, driven by keys and read off its screen.

mod aids;
mod analysis;
mod analysis_text;
mod app;
mod breaker;
mod celebration;
mod connect_four;
mod connect_four_review;
mod drills;
mod driver;
mod editor;
mod every_screen;
mod fuzz;
mod history;
mod learn;
mod mastermind;
mod mastermind_coach;
mod mastermind_hints;
mod mastermind_review;
mod past_games;
mod progress;
mod puzzles;
mod rated_puzzles;
mod saving;
mod tryouts;
