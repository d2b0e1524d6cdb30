//! What the coach draws in the empty cells of the board.

use crate::coach::connect_four::Sign;
use crate::rules::connect_four::Player;
use crate::ui::Role;
use crate::ui::picture::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This player wants the cell: a line of theirs lacks it.
    Wanted(Player),
    WantedByBoth,
    /// A line of this player's lacks the cell, beside labels among which a letter would be one more.
    Lacking(Player),
    /// A map has this digit there.
    Digit(u8),
    /// The cell of such a digit is playable, and the map's player has to choose.
    PlayableDigit(Player, u8),
    /// The better move would have landed here.
    Better,
    /// A hint says that the move may be here.
    Candidate,
    /// The coach's words point at the cell, where this player plays or wants to.
    Labeled(Player, Sign),
}

impl Mark {
    pub(super) fn label(self) -> String {
        let label = match self {
            Self::Wanted(Player::Red) => "R",
            Self::Wanted(Player::Yellow) => "Y",
            Self::WantedByBoth => "RY",
            Self::Lacking(_) => "•",
            Self::Better => "▼",
            Self::Candidate => "?",
            Self::Digit(digit) | Self::PlayableDigit(_, digit) => return digit.to_string(),
            Self::Labeled(_, sign) => return sign.to_string(),
        };
        label.to_owned()
    }

    pub(super) fn role(self) -> Role {
        match self {
            Self::Wanted(player)
            | Self::Lacking(player)
            | Self::PlayableDigit(player, _)
            | Self::Labeled(player, _) => Role::Disc(player),
            Self::Better => Role::Good,
            Self::WantedByBoth | Self::Digit(_) | Self::Candidate => Role::Mark,
        }
    }

    /// A label is a badge, to be found at a glance.
    pub(super) fn tone(self) -> Tone {
        match self {
            Self::Labeled(..) | Self::PlayableDigit(..) => Tone::Badge,
            _ => Tone::Strong,
        }
    }

    /// A map has a digit in most cells, so those stand alone.
    pub(super) fn has_ghost(self) -> bool {
        !matches!(self, Self::Digit(_))
    }
}
