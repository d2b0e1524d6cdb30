//! Every public item of the release, one file for each module. Nothing here runs: a break does
//! not compile.

#![allow(dead_code)]

#[macro_use]
mod checks;

mod coach;
mod coach_connect_four;
mod coach_mastermind;
mod internals;
mod rules;
mod rules_connect_four;
mod rules_mastermind;
mod solvers;
mod solvers_connect_four;
mod solvers_mastermind;
mod workshop;
