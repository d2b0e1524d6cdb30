//! Rates a map by following it through the graph, against random replies.
//!
//! A map's *risk* is the chance that such replies lead it to a move that does not win. Positions
//! far less likely than the risk so far are passed over, so a poor map costs little to rate.

use super::digits::{Chooser, Digits};
use super::graph::{Graph, Halt, Id};
use crate::solvers::connect_four::exact::{MAX_WIDTH, Word};

/// A choice is passed over if its chance is under this share of the risk that is known already.
/// So a poor map is rated by its first few moves, and only one that does not fail is followed to the end.
const NEGLIGIBLE: f32 = 0.1;

/// A choice that a map comes to.
#[derive(Clone, Copy)]
pub struct Visit {
    pub id: Id,
    pub playable: [u8; MAX_WIDTH],
    pub chance: f32,
    /// The place of a visit that leads here. A root has its own.
    pub parent: u32,
    /// The column that the map plays.
    pub column: u8,
}

/// How a map has fared.
#[derive(Clone)]
pub struct Trial {
    pub digits: Digits,
    /// The choices that it comes to, the earliest first.
    pub visits: Vec<Visit>,
    /// The visits at which its move does not win.
    pub failures: Vec<Visit>,
    /// The chance of coming to a failure.
    pub risk: f32,
    /// The risk, with each failure's weight.
    pub cost: f32,
}

impl Trial {
    /// Follows `digits`. `None` as soon as they cost more than `most`.
    pub fn of<W: Word>(
        graph: &mut Graph<W>,
        digits: Digits,
        most: f32,
    ) -> Result<Option<Self>, Halt> {
        let visits = Vec::with_capacity(1024);
        let mut trial = Self { digits, visits, failures: Vec::new(), risk: 0.0, cost: 0.0 };
        // The choices that wait for a visit, each with its parent, by the number of their discs.
        let mut waiting = std::mem::take(&mut graph.waiting);
        waiting.resize_with(graph.grid.area() as usize, Vec::new);
        for &root in &graph.roots {
            let choice = &mut graph.choices[root as usize];
            choice.chance = 1.0;
            waiting[usize::from(choice.discs)].push((root, None));
        }
        let followed = trial.follow(graph, &mut waiting, most);
        for (id, _) in waiting.iter_mut().flat_map(|layer| layer.drain(..)) {
            graph.choices[id as usize].chance = 0.0;
        }
        graph.waiting = waiting;
        followed?;
        graph.spend(trial.visits.len())?;
        Ok((trial.cost <= most).then_some(trial))
    }

    fn follow<W: Word>(
        &mut self,
        graph: &mut Graph<W>,
        waiting: &mut [Vec<(Id, Option<u32>)>],
        most: f32,
    ) -> Result<(), Halt> {
        let chooser = Chooser::new(&self.digits, graph.grid.width, graph.grid.height);
        for discs in 0..waiting.len() {
            let (earlier, later) = waiting.split_at_mut(discs + 1);
            let negligible = self.risk * NEGLIGIBLE;
            while let Some((id, parent)) = earlier[discs].pop() {
                let choice = &mut graph.choices[id as usize];
                let chance = std::mem::take(&mut choice.chance);
                if chance < negligible {
                    continue;
                }
                let (playable, weight) = (choice.playable, choice.weight);
                let column = chooser.column(&playable);
                let place = self.visits.len() as u32;
                let visit = Visit {
                    id,
                    playable,
                    chance,
                    parent: parent.unwrap_or(place),
                    column: column as u8,
                };
                self.visits.push(visit);
                if !graph.wins(id, column)? {
                    self.failures.push(visit);
                    self.risk += chance;
                    self.cost += chance * weight;
                    if self.cost > most {
                        return Ok(());
                    }
                    continue;
                }
                let successors = graph.after(id, column)?;
                // A chance that rounds to zero would hide a failure.
                let share = (chance / successors.len() as f32).max(f32::MIN_POSITIVE);
                for &next in &graph.successors[successors] {
                    let choice = &mut graph.choices[next as usize];
                    if choice.chance == 0.0 {
                        later[usize::from(choice.discs) - discs - 1].push((next, Some(place)));
                    }
                    choice.chance += share;
                }
            }
        }
        Ok(())
    }

    pub fn wins(&self) -> bool {
        self.failures.is_empty()
    }

    /// A quick guess at the cost of other `digits`: what they would cost at these visits, wherever
    /// their moves lead. `None` if it is over `most`.
    pub fn guess<W: Word>(
        &self,
        graph: &mut Graph<W>,
        digits: &Digits,
        most: f32,
    ) -> Result<Option<f32>, Halt> {
        let chooser = Chooser::new(digits, graph.grid.width, graph.grid.height);
        let cost_of =
            |graph: &Graph<W>, it: &Visit| it.chance * graph.choices[it.id as usize].weight;
        let is_kept = |visit: &&Visit| chooser.column(&visit.playable) == usize::from(visit.column);
        let mut cost = self.failures.iter().filter(is_kept).map(|it| cost_of(graph, it)).sum();
        let mut visits = self.visits.iter();
        while cost <= most
            && let Some(visit) = visits.find(|visit| !is_kept(visit))
        {
            if !graph.wins(visit.id, chooser.column(&visit.playable))? {
                cost += cost_of(graph, visit);
            }
        }
        // Looking is much quicker than a visit, and making the digits is as slow as many.
        graph.spend(30 + (self.visits.len() - visits.len()) / 4)?;
        Ok((cost <= most).then_some(cost))
    }
}
