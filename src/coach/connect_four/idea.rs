//! The names of the things that a position can turn on.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::rules::connect_four::Variant;

/// What a position turns on. Reviews, hints and puzzles all use these names.
///
/// It displays as its [`name`](Self::name).
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// A whole line at once, for the mover.
    WinInOne,
    /// A whole line at once, for the opponent.
    Block,
    /// Playing beneath a threat: the opponent's, or one's own, which spoils it.
    UnderThreat,
    /// Three in a row with both ends playable.
    OpenThree,
    /// One move that makes two playable threats.
    DoubleThreat,
    /// Two threats, one above the other.
    StackedThreats,
    /// Threat after threat, each of which must be blocked.
    ForcingSequence,
    /// A threat on row 1, 3, 5, 7 or 9 that decides as the board fills.
    OddThreat,
    /// A threat on row 2, 4, 6 or 8 that decides as the board fills.
    EvenThreat,
    /// A threat below the opponent's in the same column.
    Undercut,
    /// Who runs out of safe moves first.
    WaitingMove,
    /// Theory in the first eight moves, with no nearer cause.
    Opening,
}

impl Idea {
    /// Every idea, the simplest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// The name for scripts, such as `odd-threat`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The name for people, such as `Odd threat`.
    pub fn title(self) -> &'static str {
        match self {
            Self::WinInOne => "Win in one",
            Self::Block => "Block",
            Self::UnderThreat => "Under a threat",
            Self::OpenThree => "Open three",
            Self::DoubleThreat => "Double threat",
            Self::StackedThreats => "Stacked threats",
            Self::ForcingSequence => "Forcing sequence",
            Self::OddThreat => "Odd threat",
            Self::EvenThreat => "Even threat",
            Self::Undercut => "Undercut",
            Self::WaitingMove => "Waiting move",
            Self::Opening => "Opening",
        }
    }

    /// What the name means in a game of `variant`, in a sentence.
    pub fn meaning(self, variant: Variant) -> String {
        let line = variant.line_word();
        match self {
            Self::WinInOne => format!("A win in one is a disc that completes {line}."),
            Self::Block => {
                format!("A block fills the cell where the other side would complete {line}.")
            }
            Self::UnderThreat => format!(
                "A threat is an empty cell that would complete {line}. A disc under it opens it."
            ),
            Self::OpenThree => "An open three is three in a row with both ends playable.".into(),
            Self::DoubleThreat => {
                format!("A double threat is two ways to complete {line}, made at once.")
            }
            Self::StackedThreats => {
                "Stacked threats are two winning cells, one on the other: a block opens the second."
                    .into()
            }
            Self::ForcingSequence => {
                "A forcing sequence is threat after threat, each of which must be blocked.".into()
            }
            Self::OddThreat => {
                format!("An odd threat is an empty cell on an odd row that completes {line}.")
            }
            Self::EvenThreat => {
                format!("An even threat is an empty cell on an even row that completes {line}.")
            }
            Self::Undercut => {
                "An undercut is a threat below the other side's, in the same column.".into()
            }
            Self::WaitingMove => "A waiting move uses up a turn and gives nothing away.".into(),
            Self::Opening => {
                "The opening is the first eight moves, when no tactic is near yet.".into()
            }
        }
    }

    /// What to look for, on the standard board. An explanation has a
    /// [rule](super::Explanation::rule) that says what to do in its own case.
    pub fn rule(self) -> &'static str {
        match self {
            Self::WinInOne => "Before anything else, look for a win of your own.",
            Self::Block => "Before you move, ask where they could win.",
            Self::UnderThreat => "Before you drop a disc, look at the cell above it.",
            Self::OpenThree => {
                "Two in a row with room on both sides wins, unless it is stopped at once."
            }
            Self::DoubleThreat => "Watch for two lines that cross in one cell, yours and theirs.",
            Self::StackedThreats => {
                "Watch for two lines that end one above the other: they cannot both be blocked."
            }
            Self::ForcingSequence => "Follow every forcing move to its end, yours and theirs.",
            Self::OddThreat => {
                "Red gets the odd rows as the board fills. Fight for the lines that end there."
            }
            Self::EvenThreat => {
                "Yellow gets the even rows as the board fills. Fight for the lines that end there."
            }
            Self::Undercut => "In one column, only the lower threat counts.",
            Self::WaitingMove => {
                "Before you open a cell, ask who needs it, and count the safe moves."
            }
            Self::Opening => "Ask what your disc builds, what it blocks and what it opens.",
        }
    }
}
