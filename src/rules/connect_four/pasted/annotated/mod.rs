//! A record whose moves have variations in parentheses and comments in braces, as PGN has.
//!
//! `parts` finds the moves among the record's other lines, which `record` reads as it reads any.

mod parts;
mod reader;
mod writer;

use std::fmt;

use itertools::Itertools;

use super::record::{self, SET_UP, STUDY};
use super::text::Line;
use super::{PasteError, Pasted, Transcript};
use crate::rules::connect_four::{CommentError, MoveTree, NotationError, Rules, TreeError};
use crate::rules::name::{Name, NameError};
use crate::rules::words::quoted;
use parts::Parts;
pub(super) use parts::{one_tag_a_line, tag};

/// A tree of moves with its names. It displays as the text that [`Annotated::find`] reads back:
///
/// ```text
/// Connect Four 7x6
/// Study: The center
/// Moves: 1. 4 {The only win.} 1... 4
///   (1... 3 2. 6)
/// 2. 4
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotated {
    pub title: Option<Name>,
    /// Red's name and yellow's, where they are known.
    pub names: [Option<Name>; 2],
    pub tree: MoveTree,
}

impl Annotated {
    /// The longest text that is read. The fullest tree takes less.
    pub const MAX_BYTES: usize = 2 * 1024 * 1024;

    /// Reads `text`, or gives `None` if it is meant for [`Pasted::read`]. `rules` are for a text
    /// that states none.
    pub fn find(text: &str, rules: Rules) -> Option<Result<Self, AnnotationError>> {
        if text.len() > Self::MAX_BYTES {
            return Some(Err(AnnotationError::TooLong));
        }
        let parts = Parts::of(text);
        if parts.is_titled {
            return Some(Self::read(&parts, rules));
        }
        if !parts.moves.contains(['{', '(']) {
            return None;
        }
        // Boards have brackets too, and so have the words that a chat puts around a record.
        match (Pasted::read(text, rules), Self::read(&parts, rules)) {
            (Ok(Pasted::Board(_)), _) => None,
            (_, Ok(read)) => (!read.tree.is_empty() || parts.is_labeled).then_some(Ok(read)),
            (Err(PasteError::Moves(_) | PasteError::TooLong), failed) => Some(failed),
            (pasted, failed) => {
                let is_no_list = pasted.is_err() && !parts.moves.contains('[');
                (parts.moves.contains('{') && (parts.is_labeled || is_no_list)).then_some(failed)
            }
        }
    }

    /// Reads some `lines` out of a longer text. An error in the moves names its line in that.
    pub(super) fn of_lines(lines: &[Line], rules: Rules) -> Result<Self, AnnotationError> {
        let text = lines.iter().map(|line| &line.text).join("\n");
        let number = |line: usize| lines.get(line - 1).map_or(line, |line| line.number);
        Self::read(&Parts::of(&text), rules).map_err(|cause| match cause {
            AnnotationError::Moves { line, cause } => {
                AnnotationError::Moves { line: number(line), cause }
            }
            AnnotationError::Stray { line, text } => {
                AnnotationError::Stray { line: number(line), text }
            }
            cause => cause,
        })
    }

    fn read(parts: &Parts, rules: Rules) -> Result<Self, AnnotationError> {
        record::field(&parts.lines, "Moves:")?;
        let title = record::field(&parts.lines, STUDY)?.map(|line| line.text).unwrap_or_default();
        let title = Name::optional(&title).map_err(AnnotationError::Title)?;
        if let Some(stray) = parts.stray() {
            return Err(AnnotationError::Stray { line: stray.number, text: stray.text.clone() });
        }
        if parts.moves.trim().is_empty() {
            return Err(PasteError::NoMoves.into());
        }
        let frame = record::Frame::read(&parts.lines, rules)?;
        let mut tree = reader::read(&parts.moves, parts.first_line, frame.rules)?;
        let Transcript { names, .. } = frame.around(tree.lines()[0].clone())?;
        if let Some(line) = record::field(&parts.lines, SET_UP)? {
            let count = line.text.split_whitespace().next().and_then(|it| it.parse().ok());
            tree.set_up(count.ok_or(AnnotationError::SetUp { line: line.number })?);
        }
        Ok(Self { title, names, tree })
    }
}

impl From<Transcript> for Annotated {
    fn from(Transcript { game, names }: Transcript) -> Self {
        Self { title: None, names, tree: MoveTree::new(game) }
    }
}

impl fmt::Display for Annotated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        record::write_head(f, self.tree.rules(), self.title.as_ref(), &self.names)?;
        if let count @ 1.. = self.tree.set_up_moves() {
            writeln!(f, "{SET_UP} {count}")?;
        }
        f.write_str(&writer::moves_of(&self.tree))
    }
}

/// Why some text is not an annotated record. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnnotationError {
    #[error("the text is longer than {} MiB: give one study", Annotated::MAX_BYTES >> 20)]
    TooLong,
    #[error(transparent)]
    Record(#[from] PasteError),
    #[error("the name of the study: {0}")]
    Title(NameError),
    #[error("line {line}: \"{SET_UP}\" takes the number of moves that lead to the position")]
    SetUp { line: usize },
    #[error("line {line}: {} has no place: a study is its names, and then its moves from the empty board", quoted(.text))]
    Stray { line: usize, text: String },
    #[error("line {line}: {cause}")]
    Moves { line: usize, cause: MovesError },
}

/// What is wrong at one place among the moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MovesError {
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Tree(#[from] TreeError),
    #[error(transparent)]
    Comment(#[from] CommentError),
    #[error("this {0} is never closed")]
    Unclosed(char),
    #[error("this {0} closes nothing")]
    Unopened(char),
    #[error("a variation stands after the move that it replaces, and this one follows none")]
    NoMoveBefore,
    #[error("this variation has no move: a comment goes in braces")]
    EmptyVariation,
}
