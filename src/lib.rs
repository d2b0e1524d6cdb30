//! Mastermind and Connect Four: the [`rules`], perfect [`solvers`], and a [`coach`].
//!
//! Those three modules are the library. They draw nothing, read no clock and touch no file.
//! Anything hidden from this documentation serves the `pegfall` program and its tests, and is no
//! part of the interface.

pub mod coach;
pub mod rules;
pub mod solvers;

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod online;
mod screens;
#[doc(hidden)]
pub mod storage;
#[doc(hidden)]
pub mod terminal;
mod ui;
mod worker;
