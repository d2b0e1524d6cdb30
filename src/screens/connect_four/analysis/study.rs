//! What the engine finds out about the position on the board.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::coach::connect_four::{Evaluation, Forecast, Guide, Plan, evaluate_columns, guide};
use crate::rules::connect_four::{Column, Position};
use crate::screens::Context;
use crate::screens::jobs::Stream;
use crate::solvers::connect_four::{Chance, chance};

/// Past this many positions, all are forgotten and found anew.
const MOST_REMEMBERED: usize = 2000;

/// A game that ends within this many moves needs no plan.
const SHORT_ENDING: usize = 3;

/// It remembers the positions that it has finished, so that walking back to one shows it at once.
pub struct Study {
    findings: Findings,
    /// `None` once all has been found.
    search: Option<Stream<Finding>>,
    finished: HashMap<Position, Findings>,
}

/// What is known of one position so far. Chances are those of the player to move.
#[derive(Clone)]
pub struct Findings {
    pub position: Position,
    pub chance: Option<Chance>,
    /// By column.
    pub scores: Vec<Option<Evaluation>>,
    /// By column.
    pub chances: Vec<Option<Chance>>,
    /// Follow-up, where that is what proves the result.
    pub plan: Option<Plan>,
    pub guide: Option<Guide>,
}

enum Finding {
    Chance(Chance),
    ColumnChance(Column, Chance),
    Score(Column, Evaluation),
    Plan(Plan),
    /// It comes last.
    Guide(Box<Guide>),
}

impl Study {
    pub fn new(position: Position) -> Self {
        Self { findings: Findings::new(position), search: search(position), finished: [].into() }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn is_complete(&self) -> bool {
        self.search.is_none()
    }

    /// What to show in place of a missing finding.
    pub fn status(&self) -> &str {
        self.search.as_ref().map_or("", |search| search.status("Thinking…"))
    }

    pub fn tick(&mut self, position: Position, cx: &mut Context) {
        if position != self.findings.position {
            self.turn_to(position);
        }
        let Some(search) = &mut self.search else { return };
        for finding in search.poll(cx) {
            let findings = &mut self.findings;
            match finding {
                Finding::Chance(chance) => findings.chance = Some(chance),
                Finding::ColumnChance(column, it) => findings.chances[column.index()] = Some(it),
                Finding::Score(column, score) => findings.scores[column.index()] = Some(score),
                Finding::Plan(plan) => findings.plan = Some(plan),
                Finding::Guide(guide) => {
                    findings.guide = Some(*guide);
                    self.finish();
                }
            }
        }
    }

    fn turn_to(&mut self, position: Position) {
        if let Some(findings) = self.finished.get(&position) {
            self.findings = findings.clone();
            self.search = None;
        } else {
            self.findings = Findings::new(position);
            self.search = search(position);
        }
    }

    fn finish(&mut self) {
        if self.finished.len() >= MOST_REMEMBERED {
            self.finished.clear();
        }
        self.finished.insert(self.findings.position, self.findings.clone());
        self.search = None;
    }
}

impl Findings {
    fn new(position: Position) -> Self {
        let width = position.size().width();
        Self {
            position,
            chance: None,
            scores: vec![None; width],
            chances: vec![None; width],
            plan: None,
            guide: None,
        }
    }

    /// The best score, once every column has one.
    pub fn best_score(&self) -> Option<Evaluation> {
        self.scores[self.best_column()?.index()]
    }

    /// The column of the guide, or until that comes, the most central of those with the best score.
    pub fn best_column(&self) -> Option<Column> {
        if let Some(guide) = &self.guide {
            return Some(guide.hint.column);
        }
        let mut ranked = Vec::new();
        for column in self.position.legal_columns() {
            let off_center = (2 * column.index() + 1).abs_diff(self.scores.len());
            ranked.push((Reverse(self.scores[column.index()]?.rank()), off_center, column));
        }
        ranked.into_iter().min().map(|(_, _, column)| column)
    }
}

fn search(position: Position) -> Option<Stream<Finding>> {
    if position.is_over() {
        return None;
    }
    Some(Stream::new(move |tools, stop, send| {
        send(Finding::Chance(chance(&position)));
        for column in position.legal_columns().take_while(|_| !stop.is_raised()) {
            send(Finding::ColumnChance(column, chance(&position.play(column)?).opponent()));
        }
        let send_score = |column, score| send(Finding::Score(column, score));
        let scores = evaluate_columns(&mut tools.solver, &position, stop, send_score)
            .ok_or("the columns could not be scored")?;
        let best = scores.into_iter().flatten().max_by_key(|score| score.rank());
        if let Some(plan) = Plan::of(&position)
            && accounts_for(&plan, best.and_then(Evaluation::forecast))
        {
            send(Finding::Plan(plan));
        }
        let guide = guide(&mut tools.solver, &position, stop).ok_or("no idea could be found")?;
        send(Finding::Guide(Box::new(guide)));
        Ok(())
    }))
}

/// Whether the plan is the reason for the result. One that only draws explains no win.
fn accounts_for(plan: &Plan, result: Option<Forecast>) -> bool {
    match result {
        Some(Forecast::Win(moves) | Forecast::Loss(moves)) => plan.wins() && moves > SHORT_ENDING,
        Some(Forecast::Draw) | None => true,
    }
}
