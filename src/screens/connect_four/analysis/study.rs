//! What the engine finds out about the position on the board.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use crate::coach::connect_four::{
    Evaluation, Forecast, Guide, Plan, evaluate_moves, guide_by, prove_moves,
};
use crate::rules::connect_four::{Column, Move, Position, Situation, Variant};
use crate::screens::Context;
use crate::screens::jobs::Stream;
use crate::solvers::connect_four::{Chance, Solver, SolverOptions, chance};

/// Past this many positions, all are forgotten and found anew.
const MOST_REMEMBERED: usize = 2000;

/// A game that ends within this many moves needs no plan.
const SHORT_ENDING: usize = 3;

/// It remembers the positions that it has finished, so that walking back to one shows it at once.
pub struct Study {
    findings: Findings,
    /// The first look, which is on a budget. `None` once it is over.
    search: Option<Stream<Discovery>>,
    /// Goes on from there with the moves that have only an estimate.
    proving: Option<Stream<Discovery>>,
    finished: HashMap<Situation, Findings>,
}

/// What is known of one position so far. Chances are those of the player to move.
#[derive(Clone)]
pub struct Findings {
    pub situation: Situation,
    pub chance: Option<Chance>,
    pub scores: BTreeMap<Move, Evaluation>,
    /// By column.
    pub chances: Vec<Option<Chance>>,
    /// Follow-up, where that is what proves the result.
    pub plan: Option<Plan>,
    pub guide: Option<Guide>,
}

enum Discovery {
    Chance(Chance),
    ColumnChance(Column, Chance),
    Score(Move, Evaluation),
    Plan(Plan),
    /// It ends the first look, and follows each later proof.
    Guide(Box<Guide>),
}

impl Study {
    pub fn new(situation: Situation) -> Self {
        Self {
            search: search(situation.clone()),
            proving: None,
            findings: Findings::new(situation),
            finished: [].into(),
        }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn is_complete(&self) -> bool {
        self.search.is_none()
    }

    pub fn is_proving(&self) -> bool {
        self.proving.as_ref().is_some_and(Stream::is_at_work)
    }

    /// What to show in place of a missing finding.
    pub fn status(&self) -> &str {
        self.search.as_ref().map_or("", |search| search.status("Thinking…"))
    }

    pub fn tick(&mut self, situation: Situation, cx: &mut Context) {
        if situation != self.findings.situation {
            self.turn_to(situation);
        }
        self.take_findings(cx);
        if self.is_complete() && self.proving.is_none() {
            self.proving = go_on_proving(&self.findings);
            self.take_findings(cx);
        }
    }

    fn take_findings(&mut self, cx: &mut Context) {
        let Some(search) = self.search.as_mut().or(self.proving.as_mut()) else { return };
        for finding in search.poll(cx) {
            let findings = &mut self.findings;
            match finding {
                Discovery::Chance(chance) => findings.chance = Some(chance),
                Discovery::ColumnChance(column, it) => findings.chances[column.index()] = Some(it),
                Discovery::Score(scored, score) => {
                    findings.scores.insert(scored, score);
                }
                Discovery::Plan(plan) => findings.plan = Some(plan),
                Discovery::Guide(guide) => {
                    let result = guide.hint.evaluation.forecast();
                    findings.plan.take_if(|plan| !accounts_for(plan, result));
                    findings.guide = Some(*guide);
                    self.finish();
                }
            }
        }
    }

    fn turn_to(&mut self, situation: Situation) {
        self.proving = None;
        if let Some(findings) = self.finished.get(&situation) {
            self.findings = findings.clone();
            self.search = None;
        } else {
            self.findings = Findings::new(situation.clone());
            self.search = search(situation);
        }
    }

    fn finish(&mut self) {
        if self.finished.len() >= MOST_REMEMBERED {
            self.finished.clear();
        }
        self.finished.insert(self.findings.situation.clone(), self.findings.clone());
        self.search = None;
    }
}

impl Findings {
    fn new(situation: Situation) -> Self {
        let width = situation.position().size().width();
        Self {
            situation,
            chance: None,
            scores: BTreeMap::new(),
            chances: vec![None; width],
            plan: None,
            guide: None,
        }
    }

    pub fn position(&self) -> Position {
        self.situation.position()
    }

    fn is_all_proven(&self) -> bool {
        let is_proven = |made| self.scores.get(&made).is_some_and(|it| it.score().is_some());
        self.position().legal_moves().all(is_proven)
    }

    /// How the game ends for the player to move. A draw is no result while another move may yet win.
    pub fn result(&self) -> Option<Forecast> {
        let best = self.best_score()?.forecast()?;
        (matches!(best, Forecast::Win(_)) || self.is_all_proven()).then_some(best)
    }

    pub fn has_a_draw(&self) -> bool {
        self.scores.values().any(|score| score.forecast() == Some(Forecast::Draw))
    }

    /// The best score, once every move has one.
    fn best_score(&self) -> Option<Evaluation> {
        self.scores.get(&self.best_move()?).copied()
    }

    /// The move of the guide, or until that comes, the most central of those with the best score.
    pub fn best_move(&self) -> Option<Move> {
        if let Some(guide) = &self.guide {
            return Some(guide.hint.advised);
        }
        let mut ranked = Vec::new();
        for made in self.position().legal_moves() {
            let off_center = made.column().map(|column| self.position().size().off_center(column));
            ranked.push((Reverse(self.scores.get(&made)?.rank()), off_center, made));
        }
        ranked.into_iter().min().map(|(_, _, made)| made)
    }
}

fn search(situation: Situation) -> Option<Stream<Discovery>> {
    let position = situation.position();
    if position.is_over() {
        return None;
    }
    Some(Stream::new(move |tools, stop, send| {
        if position.rules().variant() == Variant::Standard {
            send(Discovery::Chance(chance(&position)));
            for column in position.legal_columns().take_while(|_| !stop.is_raised()) {
                send(Discovery::ColumnChance(column, chance(&position.play(column)?).opponent()));
            }
        }
        let send_score = |scored, score| send(Discovery::Score(scored, score));
        let scores = evaluate_moves(&mut tools.solver, &situation, stop, send_score)?;
        let best = scores.values().copied().max_by_key(|score| score.rank());
        if let Some(plan) = Plan::of(&position)
            && accounts_for(&plan, best.and_then(Evaluation::forecast))
        {
            send(Discovery::Plan(plan));
        }
        let guide = guide_by(&mut tools.solver, &situation, &scores, stop)?;
        send(Discovery::Guide(Box::new(guide)));
        Ok(())
    }))
}

/// Sends each further proof, and the guide that goes by it.
fn go_on_proving(findings: &Findings) -> Option<Stream<Discovery>> {
    if findings.is_all_proven() {
        return None;
    }
    let situation = findings.situation.clone();
    let first_scores = findings.scores.clone();
    // The work is paused and begun again for other jobs, and is not to prove a move twice.
    let latest_scores = Mutex::new(first_scores.clone());
    Some(Stream::endless(move |tools, stop, send| {
        let mut scores = latest_scores.lock().map_err(|_| "the scores were lost")?;
        // The first solver is busy with the other moves meanwhile.
        let mut explainer = Solver::new(SolverOptions::modest())?;
        let mut tell = |scores: &BTreeMap<Move, Evaluation>| {
            scores.iter().for_each(|(&made, &score)| send(Discovery::Score(made, score)));
            if let Ok(guide) = guide_by(&mut explainer, &situation, scores, stop) {
                send(Discovery::Guide(Box::new(guide)));
            }
        };
        if *scores != first_scores {
            tell(&scores);
        }
        let is_open = |made: &Move| scores[made].score().is_none();
        let open: Vec<Move> = scores.keys().copied().filter(is_open).collect();
        prove_moves(&mut tools.solver, &situation, &open, stop, &mut |made, score| {
            scores.insert(made, score);
            tell(&scores);
        });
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
