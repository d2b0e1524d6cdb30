//! Mastermind and Connect Four: the [`rules`], perfect [`solvers`], and a [`coach`].
//!
//! Those three modules are the library. They draw nothing, read no clock and touch no file.
//! Anything hidden from this documentation serves the `pegfall` program and its tests, and is no
//! part of the interface.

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
#[doc(hidden)]
pub mod model;
#[cfg(feature = "program")]
#[doc(hidden)]
pub mod online;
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
