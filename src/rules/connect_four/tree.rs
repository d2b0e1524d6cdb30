//! A main line, its variations and the comments on their moves, with a place among them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Comment, Game, Move, MoveError, Rules};
use crate::rules::words::grouped;

/// The tree is kept as its lines, each whole from the empty board. The main line is first, lines
/// that begin alike stand together, and no line is just the start of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTree {
    lines: Vec<Game>,
    /// By the moves that lead to them. The one without moves is on the start.
    comments: BTreeMap<Arc<[Move]>, Comment>,
    /// How many of the first moves were not played, and only lead to a position that was set up.
    set_up_moves: usize,
    /// The line that stepping follows.
    current: usize,
    /// How many of its moves are on the board.
    shown: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("there is room for {} variations: delete one first", grouped(MoveTree::MOST_VARIATIONS as u64))]
    Full,
    #[error("there is room for {} moves in all lines together", grouped(MoveTree::MOST_MOVES as u64))]
    MovesFull,
    #[error(
        "there is room for {} comments, of {} characters together",
        grouped(MoveTree::MOST_COMMENTS as u64), grouped(MoveTree::MOST_COMMENT_CHARS as u64)
    )]
    CommentsFull,
    #[error("there are no variations yet: step back and play another column")]
    NoVariations,
    #[error("this is the main line")]
    OnMainLine,
    #[error("there is no move on the board to delete")]
    NothingToDelete,
}

impl MoveTree {
    pub const MOST_VARIATIONS: usize = 1000;
    /// Each line counts from the empty board.
    pub const MOST_MOVES: usize = 100_000;
    pub const MOST_COMMENTS: usize = 2000;
    /// With these limits, a tree fits one stored file.
    pub const MOST_COMMENT_CHARS: usize = 150_000;

    /// `game` as the main line, with all its moves on the board.
    pub fn new(game: Game) -> Self {
        Self { shown: game.moves().len(), ..Self::bare(vec![game]) }
    }

    fn bare(lines: Vec<Game>) -> Self {
        Self { lines, comments: BTreeMap::new(), set_up_moves: 0, current: 0, shown: 0 }
    }

    /// The tree of `lines`, which are under the same rules. `None` unless they stand as in a tree.
    pub fn of_lines(lines: Vec<Game>) -> Option<Self> {
        let tree = Self::bare(lines);
        if !(1..=Self::MOST_VARIATIONS + 1).contains(&tree.lines.len()) {
            return None;
        }
        for first in 0..tree.lines.len() {
            // Lines that begin alike stand together, so a later one never shares more.
            let mut shared = usize::MAX;
            for second in first + 1..tree.lines.len() {
                shared = shared.min(tree.inherited(second));
                let shorter = tree.lines[first].moves().len().min(tree.lines[second].moves().len());
                if tree.in_common(first, second) != shared || shared == shorter {
                    return None;
                }
            }
        }
        Some(tree)
    }

    pub fn rules(&self) -> Rules {
        self.line().rules()
    }

    /// The main line, then the variations.
    pub fn lines(&self) -> &[Game] {
        &self.lines
    }

    /// The place of the current line in [`MoveTree::lines`].
    pub fn current(&self) -> usize {
        self.current
    }

    /// The current line, to its end.
    pub fn line(&self) -> &Game {
        &self.lines[self.current]
    }

    /// How many moves are on the board.
    pub fn shown(&self) -> usize {
        self.shown
    }

    /// The moves that are on the board.
    pub fn game(&self) -> Game {
        self.line().truncated(self.shown)
    }

    pub fn is_empty(&self) -> bool {
        self.lines[0].moves().is_empty()
    }

    /// Whether both have the same lines and comments, whatever place is shown.
    pub fn has_content_of(&self, other: &Self) -> bool {
        (&self.lines, &self.comments, self.set_up_moves)
            == (&other.lines, &other.comments, other.set_up_moves)
    }

    /// How many different moves it has.
    pub fn move_count(&self) -> usize {
        let own = |(place, line): (usize, &Game)| line.moves().len() - self.inherited(place);
        self.lines.iter().enumerate().map(own).sum()
    }

    pub fn set_up_moves(&self) -> usize {
        self.set_up_moves
    }

    /// Notes that the first `moves` only lead to a position that was set up.
    pub fn set_up(&mut self, moves: usize) {
        self.set_up_moves =
            moves.min(self.lines.iter().map(|it| it.moves().len()).max().unwrap_or(0));
    }

    /// Each comment, with the moves that lead to it.
    pub fn comments(&self) -> impl ExactSizeIterator<Item = (&[Move], &Comment)> {
        self.comments.iter().map(|(moves, comment)| (&**moves, comment))
    }

    /// The comment on the last of `moves`, or without any, on the start.
    pub fn comment_on(&self, moves: &[Move]) -> Option<&Comment> {
        self.comments.get(moves)
    }

    /// Sets or removes the comment on the last of `moves`, with which some line has to begin.
    pub fn set_comment(
        &mut self,
        moves: &[Move],
        comment: Option<Comment>,
    ) -> Result<(), TreeError> {
        let Some(comment) = comment else {
            self.comments.remove(moves);
            return Ok(());
        };
        let count = self.comments.len() + usize::from(!self.comments.contains_key(moves));
        let all = || self.comments.values().chain([&comment]).map(Comment::as_str);
        let replaced = self.comment_on(moves).map_or(0, |it| it.as_str().chars().count());
        // Bytes are counted sooner, and are never fewer than characters.
        let is_too_long = all().map(str::len).sum::<usize>() > Self::MOST_COMMENT_CHARS
            && all().map(|it| it.chars().count()).sum::<usize>() - replaced
                > Self::MOST_COMMENT_CHARS;
        if count > Self::MOST_COMMENTS || is_too_long {
            return Err(TreeError::CommentsFull);
        }
        self.comments.insert(moves.into(), comment);
        Ok(())
    }

    /// How many moves a line has from the lines before it. The rest are its own.
    pub fn inherited(&self, line: usize) -> usize {
        if line == 0 { 0 } else { self.in_common(line - 1, line) }
    }

    /// How many moves two lines play alike before they part.
    pub fn in_common(&self, first: usize, second: usize) -> usize {
        moves_in_common(&self.lines[first], &self.lines[second])
    }

    /// The first line that begins with the moves of `game`.
    pub fn find(&self, game: &Game) -> Option<usize> {
        self.lines.iter().position(|line| begins_with(line, game))
    }

    /// Puts the first `moves` of a line on the board, or all if it has fewer.
    pub fn go_to(&mut self, line: usize, moves: usize) {
        self.current = line;
        self.shown = moves.min(self.line().moves().len());
    }

    /// Goes back or forward along the current line.
    pub fn step(&mut self, step: isize) {
        self.go_to(self.current, self.shown.saturating_add_signed(step));
    }

    /// Follows a move that is there, and otherwise adds it: to the end of the line, or as the last
    /// variation at this point.
    pub fn play(&mut self, chosen: impl Into<Move>) -> Result<(), TreeError> {
        let mut after = self.game();
        after.play(chosen.into())?;
        if !begins_with(self.line(), &after) {
            self.add(&after)?;
        }
        self.shown = after.moves().len();
        Ok(())
    }

    /// Goes to the last move of `game`, and first adds those of its moves that are not there.
    pub fn add(&mut self, game: &Game) -> Result<(), TreeError> {
        self.current = match self.find(game) {
            Some(line) => line,
            None => self.add_line(game)?,
        };
        self.shown = game.moves().len();
        Ok(())
    }

    fn add_line(&mut self, game: &Game) -> Result<usize, TreeError> {
        let shares = self.lines.iter().map(|line| moves_in_common(line, game)).enumerate();
        let (nearest, shared) = shares.max_by_key(|&(_, shared)| shared).expect("there is a line");
        let is_extension = shared == self.lines[nearest].moves().len();
        let moves = self.lines.iter().chain([game]).map(|line| line.moves().len()).sum::<usize>();
        if moves - usize::from(is_extension) * shared > Self::MOST_MOVES {
            return Err(TreeError::MovesFull);
        }
        if is_extension {
            self.lines[nearest] = game.clone();
            return Ok(nearest);
        }
        if self.lines.len() > Self::MOST_VARIATIONS {
            return Err(TreeError::Full);
        }
        // Of the lines that share as much, the nearest is the last.
        self.lines.insert(nearest + 1, game.clone());
        Ok(nearest + 1)
    }

    /// Goes to an earlier or a later line: the nearest that has another move of the same number, or
    /// else the very next. Past the first or the last it stays.
    pub fn switch(&mut self, step: isize) -> Result<(), TreeError> {
        if self.lines.len() == 1 {
            return Err(TreeError::NoVariations);
        }
        let owner = self.owner_of_shown_move();
        let others: Vec<usize> = if step < 0 {
            (0..owner).rev().collect()
        } else {
            (owner + 1..self.lines.len()).collect()
        };
        let has_own_move_here = |&&line: &&usize| {
            self.inherited(line) < self.shown && self.shown <= self.lines[line].moves().len()
        };
        if let Some(&line) = others.iter().find(has_own_move_here).or(others.first()) {
            self.go_to(line, self.shown.max(self.inherited(line) + 1));
        }
        Ok(())
    }

    /// The first line that has the moves on the board.
    pub fn owner_of_shown_move(&self) -> usize {
        self.find(&self.game()).expect("the current line has them")
    }

    /// Goes to the main line, back where the current line leaves it.
    pub fn return_to_main_line(&mut self) -> Result<(), TreeError> {
        if self.current == 0 {
            return Err(TreeError::OnMainLine);
        }
        self.go_to(0, self.shown.min(self.in_common(0, self.current)));
        Ok(())
    }

    /// Makes the current line the main line.
    pub fn promote(&mut self) -> Result<(), TreeError> {
        if self.current == 0 {
            return Err(TreeError::OnMainLine);
        }
        let promoted = self.line().clone();
        // The sort is stable, so the lines that part from it at one move keep their order.
        self.lines.sort_by_key(|line| Reverse(moves_in_common(line, &promoted)));
        self.current = 0;
        Ok(())
    }

    /// Deletes the latest move on the board, and all that follows it.
    pub fn delete(&mut self) -> Result<(), TreeError> {
        let deleted = self.game();
        let mut before = deleted.clone();
        before.undo().ok_or(TreeError::NothingToDelete)?;
        let place = self.owner_of_shown_move();
        self.lines.retain(|line| !begins_with(line, &deleted));
        if let Some(line) = self.find(&before) {
            self.current = line;
        } else {
            self.lines.insert(place, before);
            self.current = place;
        }
        self.comments.retain(|moves, _| !moves.starts_with(deleted.moves()));
        self.shown -= 1;
        self.set_up(self.set_up_moves);
        Ok(())
    }
}

fn begins_with(line: &Game, start: &Game) -> bool {
    line.rules() == start.rules() && line.moves().starts_with(start.moves())
}

fn moves_in_common(first: &Game, second: &Game) -> usize {
    first.moves().iter().zip(second.moves()).take_while(|(one, other)| one == other).count()
}
