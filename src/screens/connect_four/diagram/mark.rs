//! What is shown in an empty cell.

use ratatui::style::Color;

use crate::rules::connect_four::Player;
use crate::ui::{Role, Theme, blend};

/// Under a half, so that where colors cannot be mixed it changes nothing.
const TINT_OPACITY: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This player wants the cell: a line of theirs lacks it.
    Wanted(Player),
    WantedByBoth,
    /// Under a plan, the cell falls to this player.
    Allotted(Player),
    /// A hint says that the move may be here.
    Candidate,
}

impl Mark {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Wanted(Player::Red) => "R",
            Self::Wanted(Player::Yellow) => "Y",
            Self::WantedByBoth => "RY",
            Self::Allotted(Player::Red) => "r",
            Self::Allotted(Player::Yellow) => "y",
            Self::Candidate => "?",
        }
    }

    pub(super) fn role(self) -> Role {
        match self {
            Self::Wanted(player) | Self::Allotted(player) => Role::Disc(player),
            Self::WantedByBoth | Self::Candidate => Role::Mark,
        }
    }

    /// The color of the marked cell.
    pub(super) fn ground(self, theme: &Theme) -> Color {
        let opacity = match self {
            Self::Wanted(_) | Self::WantedByBoth | Self::Candidate => TINT_OPACITY,
            Self::Allotted(_) => 0.0,
        };
        blend(theme.color(Role::Hole), theme.color(self.role()), opacity)
    }
}
