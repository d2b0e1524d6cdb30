//! The positions that Red's win may pass through, and what has been found out about each.

use pegfall::rules::connect_four::{Column, Game, Position, Size};
use pegfall::solvers::connect_four::training::maps::Attempt;
use pegfall::solvers::connect_four::{Goal, Limits, Map, Score, Solver, SolverOptions};
use rustc_hash::FxHashMap;

/// A win in this many moves needs no card.
const QUICK_WIN: usize = 3;

/// A won position with Red to move. It stands for its mirror image too.
pub struct Node {
    /// One way to reach it.
    pub game: Game,
    /// The best map so far, with the nodes of all searches.
    pub attempt: Option<Attempt>,
    /// The nodes with which its map was last tidied.
    pub tidied: u64,
    /// Red's winning moves. There are none until it is expanded.
    pub branches: Vec<Branch>,
    pub parents: Vec<Link>,
}

/// A winning move, and the positions after Yellow's replies that need a card.
pub struct Branch {
    pub column: Column,
    pub children: Vec<Link>,
}

/// Another node, and whether it is kept the other way round.
#[derive(Clone, Copy)]
pub struct Link {
    pub id: usize,
    pub is_mirrored: bool,
}

impl Node {
    pub fn discs(&self) -> usize {
        self.game.moves().len()
    }

    /// Its map, if one wins.
    pub fn map(&self) -> Option<Map> {
        self.attempt.as_ref().filter(|attempt| attempt.risk == 0.0).map(|attempt| attempt.map)
    }
}

/// The nodes. The first is the empty board.
pub struct Tree {
    pub nodes: Vec<Node>,
    ids: FxHashMap<Position, usize>,
    solver: Solver,
}

impl Tree {
    pub fn new() -> Self {
        let options = SolverOptions::default().with_threads(1).with_memory_mib(1);
        let solver = Solver::new(options).expect("the options are valid");
        let mut tree = Self { nodes: Vec::new(), ids: FxHashMap::default(), solver };
        tree.add(Game::new(Size::STANDARD));
        tree
    }

    pub fn find(&self, position: &Position) -> Option<Link> {
        let link =
            |position, is_mirrored| Some(Link { id: *self.ids.get(&position)?, is_mirrored });
        link(*position, false).or_else(|| link(position.mirrored(), true))
    }

    fn add(&mut self, game: Game) -> Link {
        self.find(&game.position()).unwrap_or_else(|| {
            let id = self.nodes.len();
            self.ids.insert(game.position(), id);
            let (branches, parents) = (Vec::new(), Vec::new());
            self.nodes.push(Node { game, attempt: None, tidied: 0, branches, parents });
            Link { id, is_mirrored: false }
        })
    }

    /// Gives a node its `winning` moves.
    pub fn expand(&mut self, id: usize, winning: &[Column]) {
        for &column in winning {
            let mut game = self.nodes[id].game.clone();
            game.play(column).expect("a winning move is legal");
            let mut children: Vec<Link> = Vec::new();
            for reply in game.position().legal_columns() {
                let mut game = game.clone();
                game.play(reply).expect("the column is legal");
                if is_won_quickly(&mut self.solver, &game.position()) {
                    continue;
                }
                let child = self.add(game);
                if children.iter().all(|other| other.id != child.id) {
                    children.push(child);
                    self.nodes[child.id].parents.push(Link { id, ..child });
                }
            }
            self.nodes[id].branches.push(Branch { column, children });
        }
    }

    /// Adds a search to what is known of a node.
    pub fn record(&mut self, id: usize, mut attempt: Attempt) {
        if let Some(earlier) = self.nodes[id].attempt.take() {
            let nodes = earlier.nodes + attempt.nodes;
            attempt =
                Attempt { nodes, ..if earlier.risk < attempt.risk { earlier } else { attempt } };
        }
        self.nodes[id].attempt = Some(attempt);
    }

    /// Maps to start a search from: the node's best, its parents', and those that win its siblings.
    pub fn hints(&self, id: usize) -> Vec<Map> {
        let turned = |map: Map, is_mirrored| if is_mirrored { map.mirrored() } else { map };
        let best = |id: usize| self.nodes[id].attempt.as_ref().map(|attempt| attempt.map);
        let mut hints = Vec::from_iter(best(id));
        for parent in &self.nodes[id].parents {
            hints.extend(best(parent.id).map(|map| turned(map, parent.is_mirrored)));
            let branches = self.nodes[parent.id].branches.iter();
            let own = branches.filter(|it| it.children.iter().any(|child| child.id == id));
            for sibling in own.flat_map(|branch| &branch.children) {
                let is_mirrored = sibling.is_mirrored != parent.is_mirrored;
                hints.extend(self.nodes[sibling.id].map().map(|map| turned(map, is_mirrored)));
            }
        }
        hints
    }

    /// Every node, those with fewer discs first.
    pub fn top_down(&self) -> Vec<usize> {
        let mut ids: Vec<usize> = (0..self.nodes.len()).collect();
        ids.sort_by_cached_key(|&id| self.nodes[id].discs());
        ids
    }
}

/// Whether the player to move needs no card.
pub fn is_won_quickly(solver: &mut Solver, position: &Position) -> bool {
    let win = Score::win_in(QUICK_WIN, position).unwrap_or(Score::new(1));
    solver.solve(position, Goal::AtLeast(win), &Limits::default()).is_at_least(win) == Some(true)
}
