//! Chooses Red's move in each position so that the fewest cards are needed.

use pegfall::rules::SeededRng;
use rand::RngExt;

use crate::tree::{Link, Node, Tree};

/// A move for each node that has no map, and the nodes that those moves lead to.
#[derive(Clone, Default)]
pub struct Selection {
    /// The chosen branch of each node.
    choices: Vec<usize>,
    /// How many chosen branches in the repertoire lead to each node.
    users: Vec<u32>,
    /// The cards that each node costs by itself: one, or a guess if it has neither map nor branches.
    costs: Vec<f64>,
    /// The cost of the nodes in the repertoire.
    pub total: f64,
}

impl Selection {
    pub fn has(&self, id: usize) -> bool {
        self.users.get(id).is_some_and(|&users| users > 0)
    }

    /// The number of the node's chosen branch, unless it has a map or no branches.
    pub fn choice(&self, tree: &Tree, id: usize) -> Option<usize> {
        let node = &tree.nodes[id];
        (node.map().is_none() && !node.branches.is_empty()).then(|| self.choices[id])
    }

    /// Catches up with `tree`, in which an open node is taken to need `guess` cards.
    pub fn update(&mut self, tree: &Tree, guess: impl Fn(&Node) -> f64) {
        let is_open = |node: &Node| node.map().is_none() && node.branches.is_empty();
        self.costs =
            tree.nodes.iter().map(|it| if is_open(it) { guess(it) } else { 1.0 }).collect();
        self.choices.resize(tree.nodes.len(), 0);
        self.users = vec![0; tree.nodes.len()];
        self.total = 0.0;
        self.hold(tree, 0);
    }

    /// Tries every other move once, from the ends of the lines up. At a `temperature` above zero it
    /// also keeps some that cost more.
    pub fn improve(&mut self, tree: &Tree, order: &[usize], temperature: f64, rng: &mut SeededRng) {
        // What each node would add to the repertoire.
        let mut extra = vec![0.0; tree.nodes.len()];
        for &id in order.iter().rev() {
            let branches = &tree.nodes[id].branches;
            if self.choice(tree, id).is_none() {
                extra[id] = self.costs[id];
            } else if self.has(id) {
                for branch in 0..branches.len() {
                    let slack = -temperature * (1.0 - rng.random::<f64>()).ln();
                    let (before, most) = (self.choices[id], self.total + slack - 1e-6);
                    if branch != before && self.switch(tree, id, branch) > most {
                        self.switch(tree, id, before);
                    }
                }
                extra[id] = 1.0 + self.extra_of(&branches[self.choices[id]].children, &extra);
            } else {
                let extras = branches.iter().map(|branch| self.extra_of(&branch.children, &extra));
                let least = extras.enumerate().min_by(|one, other| one.1.total_cmp(&other.1));
                let (choice, cost) = least.expect("it has branches");
                (self.choices[id], extra[id]) = (choice, 1.0 + cost);
            }
        }
    }

    fn extra_of(&self, children: &[Link], extra: &[f64]) -> f64 {
        children.iter().filter(|child| !self.has(child.id)).map(|child| extra[child.id]).sum()
    }

    /// Chooses another branch for a node in the repertoire, and returns the new total.
    fn switch(&mut self, tree: &Tree, id: usize, branch: usize) -> f64 {
        let before = self.children(tree, id);
        self.choices[id] = branch;
        self.children(tree, id).iter().for_each(|child| self.hold(tree, child.id));
        before.iter().for_each(|child| self.release(tree, child.id));
        self.total
    }

    fn children<'t>(&self, tree: &'t Tree, id: usize) -> &'t [Link] {
        self.choice(tree, id).map_or(&[], |branch| &tree.nodes[id].branches[branch].children)
    }

    fn hold(&mut self, tree: &Tree, id: usize) {
        self.users[id] += 1;
        if self.users[id] == 1 {
            self.total += self.costs[id];
            self.children(tree, id).iter().for_each(|child| self.hold(tree, child.id));
        }
    }

    fn release(&mut self, tree: &Tree, id: usize) {
        self.users[id] -= 1;
        if self.users[id] == 0 {
            self.total -= self.costs[id];
            self.children(tree, id).iter().for_each(|child| self.release(tree, child.id));
        }
    }

    /// For each node, the cards that a map for it would save. Outside the repertoire that is
    /// scaled down by how far the moves that lead there are from being chosen.
    pub fn savings(&self, tree: &Tree, order: &[usize]) -> Vec<f64> {
        // A node's cards, of which those that several nodes lead to are shared out.
        let mut cards = self.costs.clone();
        let cards_of = |id: usize, branch: usize, cards: &[f64]| -> f64 {
            let joins = u32::from(!self.has(id) || branch != self.choices[id]);
            let children = tree.nodes[id].branches[branch].children.iter();
            children.map(|child| cards[child.id] / f64::from(self.users[child.id] + joins)).sum()
        };
        for &id in order.iter().rev() {
            if let Some(branch) = self.choice(tree, id) {
                cards[id] += cards_of(id, branch, &cards);
            }
        }
        let mut relevance = vec![0.0_f64; tree.nodes.len()];
        relevance[0] = 1.0;
        for &id in order {
            let Some(choice) = self.choice(tree, id) else { continue };
            for (number, branch) in tree.nodes[id].branches.iter().enumerate() {
                let closeness = (cards[id] / (1.0 + cards_of(id, number, &cards))).min(1.0);
                let share = if number == choice { 1.0 } else { 0.75 * closeness.powf(2.0) };
                for child in &branch.children {
                    relevance[child.id] = (relevance[child.id] + relevance[id] * share).min(1.0);
                }
            }
        }
        cards.iter().zip(relevance).map(|(cards, relevance)| (cards - 1.0) * relevance).collect()
    }
}
