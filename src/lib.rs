//! Mastermind and Connect Four: the [`rules`], perfect [`solvers`], and a [`coach`].
//!
//! Solve a position of Connect Four, and ask for a hint:
//!
//! ```
//! use pegfall::coach::connect_four::hint;
//! use pegfall::rules::connect_four::{Game, Size};
//! use pegfall::solvers::Stop;
//! use pegfall::solvers::connect_four::{Goal, Limits, Score, Solver};
//!
//! let mut game = Game::parse(Size::STANDARD, "4455")?;
//! let mut solver = Solver::default();
//! let bounds = solver.solve(&game, Goal::Score, &Limits::default());
//! assert_eq!(bounds.exact(), Some(Score::new(18)));
//!
//! let hint = hint(&mut solver, &game, &Stop::new())?;
//! assert_eq!(hint.to_string(), "Column 3 wins in 2 turns.");
//! game.play(hint.advised)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Count the codes that fit two clues of Mastermind, find the best guess, and review those made:
//!
//! ```
//! use pegfall::coach::mastermind::review_game;
//! use pegfall::rules::mastermind::Preset;
//! use pegfall::solvers::Stop;
//! use pegfall::solvers::mastermind::{Candidates, Strategy};
//!
//! let (rules, stop) = (Preset::Classic.rules(), Stop::new());
//! let clues = [rules.parse_clue("rrbb=1,0")?, rules.parse_clue("rgyy=0,2")?];
//! let candidates = Candidates::with_rules(rules, &clues, &stop)?;
//! assert_eq!(candidates.count(), 41);
//! assert_eq!(candidates.suggest(Strategy::Best, &stop)?.guess.to_string(), "gybo");
//! for review in review_game(rules, &clues, &stop) {
//!     println!("{}", review?.sentences.join(" "));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The library draws nothing, reads no clock and touches no file. With `default-features = false`
//! it is built alone, without the program and its terminal. Anything hidden from this documentation
//! serves the program and its tests, and is no part of the interface.

// Some private parts of the library serve only the program. The default build finds what is dead.
#![cfg_attr(not(feature = "program"), allow(dead_code, unused_imports))]

pub mod coach;
pub mod rules;
pub mod solvers;

#[cfg(feature = "program")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "program")]
mod commentary;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod model;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod online;
#[cfg(feature = "program")]
mod plain;
#[cfg(feature = "program")]
mod screens;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod storage;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod terminal;
#[cfg(feature = "program")]
mod ui;
#[cfg(feature = "program")]
mod worker;
