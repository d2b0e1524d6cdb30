//! What release 0.1.0 promised: its library and its command line.
//!
//! These files change only to take in a later release. If one fails, or no longer compiles, a
//! program that someone wrote against that release has broken too.

mod commands;
mod items;
mod meanings;
