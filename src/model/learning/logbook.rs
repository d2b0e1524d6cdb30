//! What the player did in lessons and drills.

use jiff::civil::Date;

use crate::model::Id;

/// Each run of the program writes a logbook of its own, so no two copies ever change one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logbook {
    pub id: Id,
    pub solved: Vec<Solved>,
    pub answers: Vec<Answer>,
}

/// An exercise that was solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved {
    pub lesson: String,
    /// From 1.
    pub exercise: usize,
}

/// How a drill went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub game: Id,
    /// The number of the turn in that game.
    pub turn: usize,
    /// Which answer to this drill it is, from 1. That orders them whatever the clock says.
    pub round: u32,
    pub day: Date,
    pub passed: bool,
}
