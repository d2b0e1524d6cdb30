//! The positions that Red's win may pass through, and what has been found out about each.

use itertools::{Itertools, iproduct};
use pegfall::rules::connect_four::{Cell, Column, Game, Player, Position, Size};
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

/// A position that has a map, and the nodes that finding it took.
struct Mapped {
    link: Link,
    discs: [u64; 2],
    nodes: u64,
}

impl Mapped {
    /// How little its map promises for a position with other `discs`. A map that was hard to find
    /// has more to pass on, and discs that it has not reckoned with count double.
    fn distance_to(&self, discs: [u64; 2]) -> i64 {
        let unlike = |(own, other): (u64, u64)| {
            2 * (other & !own).count_ones() + (own & !other).count_ones()
        };
        let unlike: u32 = self.discs.into_iter().zip(discs).map(unlike).sum();
        i64::from(unlike) * 300_000 - self.nodes.min(450_000) as i64
    }
}

/// A bit for each disc, of Red's and of Yellow's.
fn discs_of(position: &Position) -> [u64; 2] {
    let size = position.size();
    let cells =
        iproduct!(size.columns(), 0..size.height()).map(|(column, row)| Cell { column, row });
    Player::BOTH.map(|player| {
        cells.clone().fold(0, |bits, cell| bits << 1 | u64::from(position.at(cell) == Some(player)))
    })
}

/// The nodes. The first is the empty board.
pub struct Tree {
    pub nodes: Vec<Node>,
    ids: FxHashMap<Position, usize>,
    /// Those that have a map, each both ways round.
    mapped: Vec<Mapped>,
    solver: Solver,
}

impl Tree {
    pub fn new() -> Self {
        let options = SolverOptions::default().with_threads(1).with_memory_mib(1);
        let solver = Solver::new(options).expect("the options are valid");
        let mut tree =
            Self { nodes: Vec::new(), ids: FxHashMap::default(), mapped: Vec::new(), solver };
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
        let was_mapped = self.nodes[id].map().is_some();
        if let Some(earlier) = self.nodes[id].attempt.take() {
            let nodes = earlier.nodes + attempt.nodes;
            attempt =
                Attempt { nodes, ..if earlier.risk < attempt.risk { earlier } else { attempt } };
        }
        if attempt.risk == 0.0 && !was_mapped {
            let position = self.nodes[id].game.position();
            for (position, is_mirrored) in [(position, false), (position.mirrored(), true)] {
                let (link, discs) = (Link { id, is_mirrored }, discs_of(&position));
                self.mapped.push(Mapped { link, discs, nodes: attempt.nodes });
            }
        }
        self.nodes[id].attempt = Some(attempt);
    }

    /// Maps to start a search from: the node's best, its parents', and those that win the `neighbors`
    /// that are most like it. With these a search is several times as quick.
    pub fn hints(&self, id: usize, neighbors: usize) -> Vec<Map> {
        let node = &self.nodes[id];
        let discs = discs_of(&node.game.position());
        let neighbors = self.mapped.iter().k_smallest_by_key(neighbors, |it| it.distance_to(discs));
        let links =
            [Link { id, is_mirrored: false }].into_iter().chain(node.parents.iter().copied());
        let map_of = |Link { id, is_mirrored }| {
            let map = self.nodes[id].attempt.as_ref()?.map;
            Some(if is_mirrored { map.mirrored() } else { map })
        };
        links.chain(neighbors.into_iter().map(|it| it.link)).filter_map(map_of).collect()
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
