//! What the two have agreed to play, and their sides. Its words are sent between copies, and stored.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;

use crate::rules::{connect_four, mastermind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub game: MatchGame,
    /// The moves from which the first game of Connect Four begins. They leave it unfinished.
    pub opening: Option<connect_four::Game>,
    /// Whether hints, scores, threats and the count of codes may be used.
    pub allows_aids: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchGame {
    ConnectFour(connect_four::Rules),
    /// In one round, each of the two hides a code.
    Mastermind {
        rules: mastermind::Rules,
        rounds: usize,
    },
}

impl MatchGame {
    pub const ROUNDS: RangeInclusive<usize> = 1..=20;
    pub const USUAL_ROUNDS: usize = 2;

    pub fn name(self) -> &'static str {
        match self {
            Self::ConnectFour(rules) => rules.variant().name(),
            Self::Mastermind { .. } => "Mastermind",
        }
    }
}

impl Terms {
    pub fn new(game: MatchGame, allows_aids: bool) -> Self {
        Self { game, opening: None, allows_aids }
    }

    /// `None` for any word that this version does not know, so that no rule is overlooked.
    pub fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let (aids, game) = words.split_last()?;
        let mut opening = None;
        let game = match *game {
            ["connect4", size, ref rest @ ..] => {
                let variant = rest.first().and_then(|word| value(word, "variant"));
                let rules =
                    connect_four::Rules::new(size.parse().ok()?, variant.unwrap_or_default());
                let rules = rules.ok()?;
                match rest[usize::from(variant.is_some())..] {
                    [] => {}
                    [moves] => opening = Some(opening_of(rules, moves)?),
                    _ => return None,
                }
                MatchGame::ConnectFour(rules)
            }
            ["mastermind", pegs, colors, repeats, guesses, rounds, ref variant @ ..] => {
                let size = mastermind::Size::new(
                    value(pegs, "pegs")?,
                    value(colors, "colors")?,
                    value(repeats, "repeats")?,
                );
                let limit = match guesses {
                    "guesses=unlimited" => None,
                    _ => Some(value(guesses, "guesses")?),
                };
                let rules = in_variant(mastermind::Rules::new(size.ok()?, limit).ok()?, variant)?;
                let rounds = value(rounds, "rounds").filter(|it| MatchGame::ROUNDS.contains(it))?;
                MatchGame::Mastermind { rules, rounds }
            }
            _ => return None,
        };
        Some(Self { game, opening, allows_aids: value(aids, "aids")? })
    }
}

fn opening_of(rules: connect_four::Rules, word: &str) -> Option<connect_four::Game> {
    let given = connect_four::Game::parse(rules, word.strip_prefix("moves=")?).ok();
    given.filter(|given| !given.position().is_over())
}

/// Adds the variant that `words` name. A plain game has none of them.
fn in_variant(mut rules: mastermind::Rules, mut words: &[&str]) -> Option<mastermind::Rules> {
    if let Some(rest) = words.strip_prefix(&["feedback=per-peg"]) {
        rules = rules.with_feedback(mastermind::FeedbackKind::PerPeg);
        words = rest;
    }
    let names = match *words {
        [] => mastermind::PegNames::Colors,
        ["digits"] => mastermind::PegNames::Digits,
        [palette] => mastermind::PegNames::Own(value(palette, "palette")?),
        _ => return None,
    };
    Some(rules.with_names(names)).filter(|rules| rules.names() == names)
}

fn value<T: std::str::FromStr>(word: &str, name: &str) -> Option<T> {
    word.strip_prefix(name)?.strip_prefix('=')?.parse().ok()
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.game {
            MatchGame::ConnectFour(rules) => {
                write!(f, "connect4 {}", rules.size())?;
                if rules.variant() != connect_four::Variant::Standard {
                    write!(f, " variant={}", rules.variant().word())?;
                }
            }
            MatchGame::Mastermind { rules, rounds } => {
                let size = rules.size();
                let guesses = rules.guess_limit().map_or("unlimited".into(), |it| it.to_string());
                write!(f, "mastermind pegs={} colors={}", size.pegs(), size.colors())?;
                write!(f, " repeats={} guesses={guesses} rounds={rounds}", size.repeats())?;
                if rules.is_per_peg() {
                    f.write_str(" feedback=per-peg")?;
                }
                match rules.names() {
                    mastermind::PegNames::Colors => {}
                    mastermind::PegNames::Digits => f.write_str(" digits")?,
                    mastermind::PegNames::Own(own) => write!(f, " palette={}", own.as_str())?,
                }
            }
        }
        if let Some(opening) = &self.opening {
            write!(f, " moves={opening}")?;
        }
        write!(f, " aids={}", self.allows_aids)
    }
}

/// One of the two people in a match. The first is the host, and begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whose turn it is after this side's and `turns` more, if the two take turns.
    pub const fn after(self, turns: usize) -> Self {
        if turns.is_multiple_of(2) { self } else { self.other() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Side),
    Drawn,
}

impl Verdict {
    pub(super) fn by_points([first, second]: [usize; 2]) -> Self {
        match first.cmp(&second) {
            Ordering::Greater => Self::Won(Side::First),
            Ordering::Less => Self::Won(Side::Second),
            Ordering::Equal => Self::Drawn,
        }
    }
}
