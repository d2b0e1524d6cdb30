//! What is on the analysis board of Connect Four: the tree with its players' names, and the way back
//! from every change to them.
//!
//! [`OwnGames`] says how the player's own games went on from each position of their openings.

mod tree;

use std::collections::{BTreeMap, VecDeque};
use std::mem;

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub use tree::{MoveTree, TreeError};

use super::{Ending, Id, Name, Play, Purpose, Record, Results};
use crate::rules::connect_four::{Game, Move, Player, Position, Size};

/// Red's, then yellow's.
pub type Names = [Option<Name>; 2];

#[derive(Clone, Debug)]
pub struct Analysis {
    pub id: Id,
    now: State,
    /// How things stood before each change, the latest last.
    earlier: VecDeque<(Change, State)>,
    /// How things stood after each change that was taken back, the next to redo last.
    undone: Vec<(Change, State)>,
    is_unsaved: bool,
}

#[derive(Clone, Debug)]
struct State {
    tree: MoveTree,
    names: Names,
}

/// What can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Move,
    /// Several moves at once.
    Line,
    Promotion,
    Deletion,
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
        let now = State { tree: MoveTree::new(Game::new(Size::STANDARD)), names: Names::default() };
        Self { id, now, earlier: VecDeque::new(), undone: Vec::new(), is_unsaved: false }
    }

    /// The trees that others replaced, from the oldest, and then the one on the board.
    pub fn trees(&self) -> impl Iterator<Item = (&MoveTree, &Names)> {
        let replaced = self.earlier.iter().filter(|(change, _)| *change == Change::Replacement);
        replaced.map(|(_, state)| state).chain([&self.now]).map(|it| (&it.tree, &it.names))
    }

    /// What is to be stored of it, if anything has changed since the last call.
    pub fn take_unsaved(&mut self) -> Option<Self> {
        if !mem::take(&mut self.is_unsaved) {
            return None;
        }
        let mut kept = Self::new(self.id.clone());
        for (tree, names) in self.trees().tail(Self::MOST_KEPT_TREES + 1) {
            kept.replace_tree(tree.clone(), names.clone());
        }
        Some(kept)
    }

    pub fn tree(&self) -> &MoveTree {
        &self.now.tree
    }

    pub fn names(&self) -> &Names {
        &self.now.names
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
    pub fn open(&mut self, game: Game, names: Names) -> bool {
        let has_same_players = names == Names::default() || names == self.now.names;
        match self.tree().find(&game) {
            Some(line) if has_same_players && !game.moves().is_empty() => {
                self.walk().go_to(line, game.moves().len());
                false
            }
            _ => self.replace(game, names),
        }
    }

    /// Makes `game` the whole tree, and says whether that put other moves away.
    pub fn replace(&mut self, game: Game, names: Names) -> bool {
        self.replace_tree(MoveTree::new(game), names)
    }

    /// Puts `tree` on the board, and says whether that put other moves away.
    pub fn replace_tree(&mut self, tree: MoveTree, names: Names) -> bool {
        let had_moves = !self.tree().is_empty();
        let next = State { tree, names };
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
        self.undone.push((change, mem::replace(&mut self.now, before)));
        self.is_unsaved = true;
        Some(change)
    }

    pub fn redo(&mut self) -> Option<Change> {
        let (change, after) = self.undone.pop()?;
        self.earlier.push_back((change, mem::replace(&mut self.now, after)));
        self.is_unsaved = true;
        Some(change)
    }

    fn advance(&mut self, change: Change, next: State) {
        self.earlier.push_back((change, mem::replace(&mut self.now, next)));
        if self.earlier.len() > Self::MOST_UNDOS {
            self.earlier.pop_front();
        }
        self.undone.clear();
        self.is_unsaved = true;
    }
}

/// A position is in the opening while it has at most this many discs.
pub const OPENING_MOVES: usize = 12;

/// The finished real games in which one person here played, by the positions that they reached.
#[derive(Default)]
pub struct OwnGames(FxHashMap<Position, Vec<Sequel>>);

/// The games that went on from a position in one way.
struct Sequel {
    own_color: Player,
    /// `None` if they ended there.
    next: Option<Move>,
    results: Results,
}

/// The games that reached one position, by any order of moves. Results are the player's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Precedents {
    pub results: Results,
    /// How many of them reached its mirror image. Their columns are counted mirrored.
    pub mirrored: u32,
    /// What was played next where it was the player's turn.
    pub own_moves: BTreeMap<Move, Results>,
    /// What was played next where it was the opponent's.
    pub replies: BTreeMap<Move, Results>,
}

impl OwnGames {
    pub fn of(records: &[Record]) -> Self {
        let mut own_games = Self::default();
        for record in records.iter().filter(|it| it.is_finished() && it.purpose == Purpose::Real) {
            if let Play::ConnectFour(play) = &record.play
                && let Some(own_color) = play.own_color()
            {
                own_games.add(&play.game, own_color, record.ending().and_then(Ending::winner));
            }
        }
        own_games
    }

    fn add(&mut self, game: &Game, own_color: Player, winner: Option<Player>) {
        let results = Results {
            won: u32::from(winner == Some(own_color)),
            drawn: u32::from(winner.is_none()),
            lost: u32::from(winner == Some(own_color.opponent())),
            won_with_aids: 0,
        };
        let opening = 0..=game.moves().len().min(OPENING_MOVES);
        let positions = opening.map(|count| (count, game.truncated(count).position()));
        // A game of PopOut can come back to a position, and still counts once.
        for (count, position) in positions.unique_by(|&(_, position)| position) {
            let next = game.moves().get(count).copied();
            let sequels = self.0.entry(position).or_default();
            match sequels.iter_mut().find(|it| it.own_color == own_color && it.next == next) {
                Some(sequel) => sequel.results += results,
                None => sequels.push(Sequel { own_color, next, results }),
            }
        }
    }

    /// The games that reached the position of `game`, or its mirror image.
    pub fn reaching(&self, game: &Game) -> Precedents {
        let position = game.position();
        let mirror = |made: Move| made.map_column(|column| game.size().mirror(column));
        let image = game.mirrored().position();

        let mut precedents = Precedents::default();
        for sequel in self.sequels(&position) {
            precedents.add(sequel, sequel.next, position.to_move());
        }
        if image != position {
            for sequel in self.sequels(&image) {
                precedents.add(sequel, sequel.next.map(mirror), position.to_move());
                precedents.mirrored += sequel.results.games();
            }
        }
        precedents
    }

    fn sequels(&self, position: &Position) -> &[Sequel] {
        self.0.get(position).map_or(&[], Vec::as_slice)
    }
}

impl Precedents {
    fn add(&mut self, sequel: &Sequel, next: Option<Move>, mover: Player) {
        self.results += sequel.results;
        let moves = if sequel.own_color == mover { &mut self.own_moves } else { &mut self.replies };
        if let Some(made) = next {
            *moves.entry(made).or_default() += sequel.results;
        }
    }
}
