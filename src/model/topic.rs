//! The ideas of both games, as lessons, drills and statistics name them.

use std::cmp::Reverse;

use itertools::Itertools;

use super::PuzzleGame;
use crate::coach::{connect_four, mastermind};
use crate::rules::connect_four::Variant;

/// An idea of either game. It ties errors, drills, lessons and puzzles together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    ConnectFour(connect_four::Idea),
    Mastermind(mastermind::Idea),
}

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let connect_four = connect_four::Idea::all().map(Self::ConnectFour);
        connect_four.chain(mastermind::Idea::all().map(Self::Mastermind))
    }

    /// The topic with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|topic| topic.name() == name)
    }

    /// How often each of `topics` comes, the commonest first.
    pub fn counted(topics: impl Iterator<Item = Self>) -> Vec<(Self, u32)> {
        let counts = topics.counts();
        let counted = Self::all().filter_map(|topic| Some((topic, *counts.get(&topic)? as u32)));
        counted.sorted_by_key(|&(_, count)| Reverse(count)).collect()
    }

    pub fn game(self) -> PuzzleGame {
        match self {
            Self::ConnectFour(_) => PuzzleGame::ConnectFour,
            Self::Mastermind(_) => PuzzleGame::Mastermind,
        }
    }

    /// The name for scripts and files: `odd-threat`.
    pub fn name(self) -> &'static str {
        match self {
            Self::ConnectFour(idea) => idea.name(),
            Self::Mastermind(idea) => idea.name(),
        }
    }

    /// The name for people: `Odd threat`.
    pub fn title(self) -> &'static str {
        match self {
            Self::ConnectFour(idea) => idea.title(),
            Self::Mastermind(idea) => idea.title(),
        }
    }

    /// What the name means, in a sentence.
    pub fn meaning(self) -> String {
        match self {
            Self::ConnectFour(idea) => idea.meaning(Variant::Standard),
            Self::Mastermind(idea) => idea.meaning().to_owned(),
        }
    }

    /// What to do next time.
    pub fn rule(self) -> &'static str {
        match self {
            Self::ConnectFour(idea) => idea.rule(),
            Self::Mastermind(idea) => idea.rule(),
        }
    }
}
