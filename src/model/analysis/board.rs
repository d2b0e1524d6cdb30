//! What is on the analysis board, and the way back from every change to it.
//!
//! While it holds a study, every change to the tree is one to that study too.

use std::collections::VecDeque;
use std::mem;

use itertools::Itertools;

use super::study::{Label, Names, Sheet, Study, StudyChange};
use crate::model::{ConnectFourPlay, Id, Play, Record, Seat};
use crate::rules::connect_four::{Game, MoveTree, Size, TreeError};

#[derive(Clone, Debug)]
pub struct Analysis {
    pub id: Id,
    now: Sheet,
    /// How things stood before each change, the latest last.
    earlier: VecDeque<(Change, Sheet)>,
    /// How things stood after each change that was taken back, the next to redo last.
    undone: Vec<(Change, Sheet)>,
    is_unsaved: bool,
    /// What has yet to be stored of the studies.
    study_changes: Vec<StudyChange>,
}

/// What can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Move,
    /// Several moves at once.
    Line,
    Promotion,
    Deletion,
    Comment,
    /// Another game took the place of the whole tree.
    Replacement,
}

impl Default for Analysis {
    fn default() -> Self {
        Self::new(Id::of_file("board.json".as_ref()).expect("it ends in .json"))
    }
}

impl Analysis {
    /// How many changes can be taken back.
    pub const MOST_UNDOS: usize = 200;
    /// How many trees that others replaced can still be brought back after a restart.
    pub const MOST_KEPT_TREES: usize = 3;

    /// An empty board.
    pub fn new(id: Id) -> Self {
        Self {
            id,
            now: Sheet::of_game(Game::new(Size::STANDARD), Names::default()),
            earlier: VecDeque::new(),
            undone: Vec::new(),
            is_unsaved: false,
            study_changes: Vec::new(),
        }
    }

    /// The sheets that others replaced, from the oldest, and then the one on the board.
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        let replaced = self.earlier.iter().filter(|(change, _)| *change == Change::Replacement);
        replaced.map(|(_, sheet)| sheet).chain([&self.now])
    }

    /// What is to be stored of it, if anything has changed since the last call.
    pub fn take_unsaved(&mut self) -> Option<Self> {
        if !mem::take(&mut self.is_unsaved) {
            return None;
        }
        let mut kept = Self::new(self.id.clone());
        for sheet in self.sheets().tail(Self::MOST_KEPT_TREES + 1) {
            kept.replace(sheet.clone());
        }
        Some(kept)
    }

    pub fn tree(&self) -> &MoveTree {
        &self.now.tree
    }

    /// A `game` from this board, between its players.
    pub fn record_of(&self, game: Game) -> Record {
        let seats = self.names().clone().map(Seat::Here);
        Record::on_view(Play::ConnectFour(ConnectFourPlay::new(game, seats, 0)))
    }

    pub fn names(&self) -> &Names {
        &self.now.names
    }

    /// That of the study on the board.
    pub fn label(&self) -> Option<&Label> {
        self.now.label.as_ref()
    }

    pub fn study(&self) -> Option<Study> {
        self.now.study()
    }

    /// Makes a new study of what is on the board. An undo then takes back from that study.
    pub fn keep_as(&mut self, label: Label) {
        let is_of_this_tree = |(change, _): &&mut (Change, Sheet)| *change != Change::Replacement;
        let earlier = self.earlier.iter_mut().rev().take_while(is_of_this_tree);
        let later = self.undone.iter_mut().rev().take_while(is_of_this_tree);
        for sheet in earlier.chain(later).map(|(_, sheet)| sheet).chain([&mut self.now]) {
            sheet.label = Some(label.clone());
        }
        self.study_changes.extend(self.study().map(StudyChange::creation));
        self.is_unsaved = true;
    }

    /// Adds, relabels or deletes any study. The moves of a deleted one stay on the board.
    pub fn change_study(&mut self, change: StudyChange) {
        let others = self.earlier.iter_mut().chain(&mut self.undone).map(|(_, sheet)| sheet);
        for sheet in others.chain([&mut self.now]) {
            if sheet.label.as_ref().is_some_and(|label| label.id == *change.id()) {
                sheet.label = change.after.as_ref().map(|study| study.label.clone());
                self.is_unsaved = true;
            }
        }
        self.study_changes.push(change);
    }

    pub fn take_study_changes(&mut self) -> Vec<StudyChange> {
        mem::take(&mut self.study_changes)
    }

    /// The tree, to go to another place in it. That needs no way back.
    pub fn walk(&mut self) -> &mut MoveTree {
        self.is_unsaved = true;
        &mut self.now.tree
    }

    /// Changes the tree so that it can be taken back. If `edit` fails, nothing changes.
    pub fn change(
        &mut self,
        change: Change,
        edit: impl FnOnce(&mut MoveTree) -> Result<(), TreeError>,
    ) -> Result<(), TreeError> {
        let mut next = self.now.clone();
        edit(&mut next.tree)?;
        self.advance(change, next);
        Ok(())
    }

    /// Shows `game`. If the tree has its moves already, and no other players, the variations stay.
    /// Otherwise it becomes the whole tree. Says whether that put other moves away.
    ///
    /// A study always makes way, since what is then tried is not meant for it.
    pub fn open(&mut self, game: Game, names: Names) -> bool {
        let has_same_players = names == Names::default() || names == self.now.names;
        match self.tree().find(&game).filter(|_| self.label().is_none()) {
            Some(line) if has_same_players && !game.moves().is_empty() => {
                self.walk().go_to(line, game.moves().len());
                false
            }
            _ => self.replace(Sheet::of_game(game, names)),
        }
    }

    /// Puts `next` on the board, and says whether that put other moves away.
    pub fn replace(&mut self, next: Sheet) -> bool {
        let had_moves = !self.tree().is_empty() || self.tree().comments().len() > 0;
        self.is_unsaved = true;
        if had_moves {
            self.advance(Change::Replacement, next);
        } else {
            self.now = next;
        }
        had_moves
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes the latest change back, and says what it was.
    pub fn undo(&mut self) -> Option<Change> {
        let (change, before) = self.earlier.pop_back()?;
        let after = self.turn_to(before, change);
        self.undone.push((change, after));
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let (change, after) = self.undone.pop()?;
        let before = self.turn_to(after, change);
        self.earlier.push_back((change, before));
        Some(change)
    }

    fn advance(&mut self, change: Change, next: Sheet) {
        let before = self.turn_to(next, change);
        self.earlier.push_back((change, before));
        if self.earlier.len() > Self::MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.undone.clear();
    }

    /// Puts `next` on the board, and returns what was there.
    fn turn_to(&mut self, next: Sheet, change: Change) -> Sheet {
        if change != Change::Replacement && !next.tree.has_content_of(self.tree()) {
            let edit = self.study().zip(next.study());
            let edit = edit
                .map(|(before, after)| StudyChange { before: Some(before), after: Some(after) });
            self.study_changes.extend(edit);
        }
        self.is_unsaved = true;
        mem::replace(&mut self.now, next)
    }
}
