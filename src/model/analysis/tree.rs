//! A main line and its variations, with a place among them.

use std::cmp::Reverse;

use crate::rules::connect_four::{Game, Move, MoveError, Rules};

/// The tree is kept as its lines, each whole from the empty board. The main line is first, lines
/// that begin alike stand together, and no line is just the start of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTree {
    lines: Vec<Game>,
    /// The line that stepping follows.
    current: usize,
    /// How many of its moves are on the board.
    shown: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeError {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("there is room for {} variations: delete one first", MoveTree::MOST_VARIATIONS)]
    Full,
    #[error("there are no variations yet: step back and play another column")]
    NoVariations,
    #[error("this is the main line")]
    OnMainLine,
    #[error("there is no move on the board to delete")]
    NothingToDelete,
}

impl MoveTree {
    pub const MOST_VARIATIONS: usize = 200;

    /// `game` as the main line, with all its moves on the board.
    pub fn new(game: Game) -> Self {
        Self { shown: game.moves().len(), lines: vec![game], current: 0 }
    }

    /// The tree of `lines`, which are under the same rules. `None` unless they stand as in a tree.
    pub fn of_lines(lines: Vec<Game>) -> Option<Self> {
        let tree = Self { lines, current: 0, shown: 0 };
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
        let before = self.game();
        let mut after = before.clone();
        after.play(chosen.into())?;
        if before == *self.line() {
            self.lines[self.current] = after;
        } else if !begins_with(self.line(), &after) {
            self.current = match self.find(&after) {
                Some(line) => line,
                None => self.add_variation(&before, after)?,
            };
        }
        self.shown += 1;
        Ok(())
    }

    fn add_variation(&mut self, fork: &Game, variation: Game) -> Result<usize, TreeError> {
        if self.lines.len() > Self::MOST_VARIATIONS {
            return Err(TreeError::Full);
        }
        let later_lines = self.lines[self.current..].iter();
        let place = self.current + later_lines.take_while(|line| begins_with(line, fork)).count();
        self.lines.insert(place, variation);
        Ok(place)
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
        self.shown -= 1;
        Ok(())
    }
}

fn begins_with(line: &Game, start: &Game) -> bool {
    line.rules() == start.rules() && line.moves().starts_with(start.moves())
}

fn moves_in_common(first: &Game, second: &Game) -> usize {
    first.moves().iter().zip(second.moves()).take_while(|(one, other)| one == other).count()
}
