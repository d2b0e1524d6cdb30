//! Grows Red's win until it is complete, and then shrinks it for as long as there is time.
//!
//! A search is made if the cards that it is expected to save are worth its nodes. When none is, the
//! positions of the repertoire that still lack a map get their moves. When there are none of those
//! either, the repertoire is complete, and the worth of a card is raised.

use std::io;
use std::time::Instant;

use pegfall::rules::connect_four::{Player, Position};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::connect_four::Answer;
use pegfall::solvers::connect_four::training::maps::Workshop;
use rand::RngExt;

use crate::journal::{Finding, Journal};
use crate::opponents::Opponents;
use crate::selection::Selection;
use crate::teaching;
use crate::tree::{Link, Node};

/// The nodes of a position's first search.
const FIRST_NODES: u64 = 25_000;
/// Each later search gets half the nodes of all before it, up to these. Between two searches the
/// positions nearby have gained maps, so several short ones do better than a long one.
const MOST_NODES: u64 = 30_000_000;
/// A longer search can look at more hints.
const NODES_PER_HINT: u64 = 1500;
/// About the nodes that it takes to look at the moves of a position.
const EXPANSION_NODES: u64 = 300_000;
/// Outside the repertoire, that look must promise this many times its cost.
const DOUBT: f64 = 1.5;
/// The selection is brought up to date after about this many nodes.
const ROUND_NODES: u64 = 3_000_000;
/// Positions with fewer discs are not searched.
const FEWEST_DISCS: usize = 4;

/// The work on Red's repertoire.
pub struct Maker {
    journal: Journal,
    workshop: Workshop,
    selection: Selection,
    rng: SeededRng,
}

impl Maker {
    pub fn new(journal: Journal, workshop: Workshop, seed: u64) -> Self {
        // A run that goes on must not repeat the searches of the last.
        let attempts = journal.tree().nodes.iter().filter_map(|node| node.attempt.as_ref());
        let rng = seeded_rng(seed ^ attempts.map(|attempt| attempt.nodes).sum::<u64>());
        Self { journal, workshop, selection: Selection::default(), rng }
    }

    /// Works until `deadline`. At first a card is worth `worth` nodes.
    pub fn work(&mut self, mut worth: f64, deadline: Instant) -> io::Result<()> {
        let mut reported = Instant::now();
        while Instant::now() < deadline {
            if !self.round(worth)? {
                println!("complete at {worth:.0} nodes a card: {}", self.summary());
                worth *= 1.25;
            } else if reported.elapsed().as_secs() >= 60 {
                println!("working at {worth:.0} nodes a card: {}", self.summary());
                self.journal.save_verdicts(&self.workshop)?;
                reported = Instant::now();
            }
        }
        self.journal.save_verdicts(&self.workshop)
    }

    /// Does some of the work that is worth doing. False if there is none.
    fn round(&mut self, worth: f64) -> io::Result<bool> {
        let tree = self.journal.tree();
        let order = tree.top_down();
        self.selection.update(tree, |node| cards_needed(node, worth));
        for temperature in [0.3, 0.0, 0.0] {
            self.selection.improve(tree, &order, temperature, &mut self.rng);
        }
        let savings = self.selection.savings(tree, &order);
        let (mut spent, mut has_worked) = (0, false);
        for id in order {
            let node = &self.journal.tree().nodes[id];
            if node.map().is_some() || spent > ROUND_NODES {
                continue;
            }
            let nodes = next_nodes(node);
            let is_due = match &node.attempt {
                _ if node.discs() < FEWEST_DISCS => false,
                None => self.selection.has(id) || savings[id] * worth > nodes as f64,
                Some(_) => savings[id] * promise(node) * worth > nodes as f64,
            };
            if is_due {
                let neighbors = (nodes / NODES_PER_HINT).clamp(40, 150) as usize;
                let (position, hints) =
                    (node.game.position(), self.journal.tree().hints(id, neighbors));
                let attempt = self.workshop.search(&[position], &hints, self.rng.random(), nodes);
                spent += attempt.nodes;
                self.journal.add(id, Finding::Search(attempt))?;
            } else if node.branches.is_empty()
                && (self.selection.has(id) || savings[id] * worth > EXPANSION_NODES as f64 * DOUBT)
            {
                spent += EXPANSION_NODES;
                self.expand(id)?;
            } else {
                continue;
            }
            has_worked = true;
        }
        Ok(has_worked)
    }

    fn expand(&mut self, id: usize) -> io::Result<()> {
        let position = self.journal.tree().nodes[id].game.position();
        let wins = |&column: &_| position.play(column).is_ok_and(|it| self.workshop.has_won(&it));
        let winning = position.legal_columns().filter(wins).collect();
        self.journal.add(id, Finding::WinningMoves(winning))
    }

    fn summary(&self) -> String {
        let nodes = &self.journal.tree().nodes;
        let chosen = (0..nodes.len()).filter(|&id| self.selection.has(id)).map(|id| &nodes[id]);
        let (mapped, others): (Vec<_>, Vec<_>) = chosen.partition(|node| node.map().is_some());
        let open = others.iter().filter(|node| node.branches.is_empty()).count();
        let (moves, maps, known) = (others.len() - open, mapped.len(), nodes.len());
        format!("{moves} moves, {maps} maps and {open} open, of {known} positions")
    }

    /// The asset of the smallest complete repertoire among what is known, with its maps tidied.
    /// `None` if there is none yet.
    pub fn finish(&mut self, tidy_nodes: u64, seed: u64) -> io::Result<Option<String>> {
        const OPEN: f64 = 1e6;
        const PASSES: u32 = 300;
        let tree = self.journal.tree();
        let order = tree.top_down();
        self.selection.update(tree, |_| OPEN);
        for pass in (0..PASSES).rev() {
            let temperature = 2.0 * f64::from(pass.saturating_sub(5)) / f64::from(PASSES);
            self.selection.improve(tree, &order, temperature, &mut self.rng);
        }
        if self.selection.total >= OPEN {
            return Ok(None);
        }
        println!("chosen: {}", self.summary());
        for id in order.into_iter().filter(|&id| self.selection.has(id)) {
            let node = &self.journal.tree().nodes[id];
            if let Some(map) = node.map().filter(|_| node.tidied < tidy_nodes) {
                let position = node.game.position();
                let tidy = self.workshop.tidy(&[position], &map, self.rng.random(), tidy_nodes);
                self.journal.add(id, Finding::Tidied(tidy, tidy_nodes))?;
            }
        }
        let answer = |position: &Position, _| self.answer(position);
        Ok(Some(teaching::asset(Player::Red, usize::MAX, &mut Opponents::new(seed), answer)))
    }

    /// What the selection does in `position`, if that needs a card.
    fn answer(&self, position: &Position) -> Option<Answer> {
        let tree = self.journal.tree();
        let Link { id, is_mirrored } = tree.find(position)?;
        let node = &tree.nodes[id];
        let answer = match self.selection.choice(tree, id) {
            Some(branch) => Answer::Move(node.branches[branch].column),
            None => Answer::Map(node.map()?.continued_from(&node.game.position())?),
        };
        Some(if is_mirrored { answer.mirrored() } else { answer })
    }
}

fn next_nodes(node: &Node) -> u64 {
    let spent = node.attempt.as_ref().map_or(0, |attempt| attempt.nodes);
    (spent / 2).clamp(FIRST_NODES, MOST_NODES)
}

/// A guess at the cards of a position that has neither a map nor moves yet. Its figures, and those
/// of [`promise`], are fitted to a journal.
fn cards_needed(node: &Node, worth: f64) -> f64 {
    let depth = 3.2_f64.powf((12.0 - node.discs() as f64) / 2.0);
    let Some(attempt) = &node.attempt else {
        // This is hopeful, so that every move gets a look.
        return 1.0 + 0.3 * depth;
    };
    let more = 4.0 + 0.65 * depth * (f64::from(attempt.risk.min(1.0)) / 0.02).powf(0.3);
    let is_searched_again = more * promise(node) * worth > next_nodes(node) as f64;
    1.0 + more * if is_searched_again { 1.0 - promise(node) } else { 1.0 }
}

/// A guess at the chance that the next search of a position finds a map.
fn promise(node: &Node) -> f64 {
    let Some(attempt) = &node.attempt else { return 1.0 };
    let risk = f64::from(attempt.risk.clamp(1e-4, 1.0)) / 0.01;
    let lateness = 1.25_f64.powf(node.discs().min(14) as f64 - 12.0);
    let wear = (attempt.nodes as f64 / 1e5).max(0.25).powf(-0.35);
    let odds = 0.2 * lateness * wear * risk.powf(if risk < 1.0 { -0.5 } else { -1.0 });
    odds / (1.0 + odds)
}
