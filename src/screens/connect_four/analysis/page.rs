//! The pages of the panel beside the board.

use crate::model::{Analysis, MoveTree};
use crate::rules::connect_four::Comment;
use crate::ui::cycled;

/// The overview has as much of the others as fits. Each of those has all the room to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Overview,
    Comment,
    Moves,
    Columns,
    Idea,
    /// Only its key leads to it, since finding a map may take seconds.
    Map,
    OwnGames,
}

impl Page {
    /// The page so many after this one. A move without a comment has no page for it.
    pub fn turned(self, step: isize, analysis: &Analysis) -> Self {
        let has_comment = comment_shown(analysis.tree()).is_some();
        let all = [
            Self::Overview,
            Self::Comment,
            Self::Moves,
            Self::Columns,
            Self::Idea,
            Self::Map,
            Self::OwnGames,
        ];
        let is_left_out = |page| page == Self::Map || page == Self::Comment && !has_comment;
        let pages = all.into_iter().filter(|&page| page == self || !is_left_out(page));
        cycled(pages.collect::<Vec<_>>(), self, step)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Overview => "Overview",
            Self::Comment => "Comment",
            Self::Moves => "Moves",
            Self::Columns => "Columns",
            Self::Idea => "Idea",
            Self::Map => "Map",
            Self::OwnGames => "Your games",
        }
    }
}

/// The comment on the latest move on the board, or on the start.
pub fn comment_shown(tree: &MoveTree) -> Option<&Comment> {
    tree.comment_on(&tree.line().moves()[..tree.shown()])
}
