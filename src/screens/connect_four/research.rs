//! What the engine finds out about one position, in the background.
//!
//! A screen says on every tick which position it shows and what it wants to know. The research starts
//! the jobs that are missing, and stops those that are no longer wanted.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::sync::Mutex;

use crate::coach::connect_four::{
    Evaluation, Forecast, Guide, KnownScores, MoveReview, Plan, SHORT_WIN, evaluate_moves,
    evaluations_for_hint, guide_by, prove_move, prove_moves,
};
use crate::rules::connect_four::{Column, Game, Move, Position, Situation, Variant};
use crate::screens::Context;
use crate::screens::jobs::Stream;
use crate::solvers::connect_four::{Chance, Solver, SolverOptions, chance};

/// Past this many positions, all are forgotten and found anew.
const MOST_REMEMBERED: usize = 2000;

/// Something that a screen wants to know of a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inquiry {
    /// The best move as a hint in steps, and on the way the scores that it goes by.
    Hint,
    /// Every move's score, as far as a budget allows.
    Scores,
    /// The winning chances, the scores, the plan and the hint.
    Overview,
    /// The scores that the overview left as estimates. It may never end.
    Proofs,
    /// Ever better reviews of this move, until it has a grade. It may never end.
    Grade(Move, KnownScores),
}

/// It remembers the positions that it has left, so that walking back to one shows it at once.
pub struct Research {
    findings: Findings,
    /// How many moves led to the position.
    moves_played: usize,
    jobs: Vec<(Inquiry, Stream<Discovery>)>,
    remembered: HashMap<Situation, Findings>,
}

/// What is known of one position so far. Chances are those of the player to move.
pub struct Findings {
    situation: Situation,
    answered: Vec<Inquiry>,
    pub chance: Option<Chance>,
    /// By column.
    pub chances: Vec<Option<Chance>>,
    pub scores: BTreeMap<Move, Evaluation>,
    /// Follow-up, where that is what proves the result.
    pub plan: Option<Plan>,
    pub guide: Option<Guide>,
    pub review: Option<MoveReview>,
}

/// One finding on its way from a job.
enum Discovery {
    Chance(Chance),
    ColumnChance(Column, Chance),
    Score(Move, Evaluation),
    Plan(Plan),
    Guide(Box<Guide>),
    Review(Box<MoveReview>),
}

impl Research {
    pub fn new(game: &Game) -> Self {
        Self {
            findings: Findings::new(game.into()),
            moves_played: game.moves().len(),
            jobs: Vec::new(),
            remembered: HashMap::new(),
        }
    }

    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn moves_played(&self) -> usize {
        self.moves_played
    }

    pub fn is_of(&self, game: &Game) -> bool {
        self.findings.situation == game.into()
    }

    pub fn has_answered(&self, inquiry: Inquiry) -> bool {
        self.findings.position().is_over() || self.findings.answered.contains(&inquiry)
    }

    pub fn is_at_work(&self) -> bool {
        self.jobs.iter().any(|(_, job)| job.is_at_work())
    }

    /// What to show in place of a missing finding: `waiting`, or why it will not come.
    pub fn status<'s>(&'s self, waiting: &'s str) -> &'s str {
        self.jobs.iter().fold(waiting, |words, (_, job)| job.status(words))
    }

    /// Goes on with what is `wanted` of the position after `game`.
    pub fn tick(&mut self, game: &Game, wanted: &[Inquiry], cx: &mut Context) {
        if !self.is_of(game) {
            self.turn_to(game.into());
        }
        self.moves_played = game.moves().len();
        self.jobs.retain(|(inquiry, _)| wanted.contains(inquiry));
        for &inquiry in wanted {
            if self.has_work_for(inquiry) {
                self.pursue(inquiry, cx);
            }
        }
    }

    fn has_work_for(&self, inquiry: Inquiry) -> bool {
        let is_running = self.jobs.iter().any(|&(asked, _)| asked == inquiry);
        let has_estimates = self.has_answered(Inquiry::Overview) && !self.findings.is_all_proven();
        is_running || !self.has_answered(inquiry) && (inquiry != Inquiry::Proofs || has_estimates)
    }

    fn pursue(&mut self, inquiry: Inquiry, cx: &mut Context) {
        let place =
            self.jobs.iter().position(|&(asked, _)| asked == inquiry).unwrap_or_else(|| {
                self.jobs.push((inquiry, job(inquiry, &self.findings)));
                self.jobs.len() - 1
            });
        let (_, job) = &mut self.jobs[place];
        for discovery in job.poll(cx) {
            self.findings.add(discovery);
        }
        if job.has_finished() {
            self.findings.answered.push(inquiry);
            self.jobs.remove(place);
        }
    }

    fn turn_to(&mut self, situation: Situation) {
        self.jobs.clear();
        let next = self.remembered.remove(&situation).unwrap_or_else(|| Findings::new(situation));
        let left = mem::replace(&mut self.findings, next);
        if self.remembered.len() >= MOST_REMEMBERED {
            self.remembered.clear();
        }
        if !left.answered.is_empty() {
            self.remembered.insert(left.situation.clone(), left);
        }
    }
}

impl Findings {
    fn new(situation: Situation) -> Self {
        Self {
            chances: vec![None; situation.position().size().width()],
            situation,
            answered: Vec::new(),
            chance: None,
            scores: BTreeMap::new(),
            plan: None,
            guide: None,
            review: None,
        }
    }

    pub fn position(&self) -> Position {
        self.situation.position()
    }

    /// How the game ends for the player to move. A draw is no result while another move may yet win.
    pub fn result(&self) -> Option<Forecast> {
        let best = self.scores.get(&self.best_move()?)?.forecast()?;
        (matches!(best, Forecast::Win(_)) || self.is_all_proven()).then_some(best)
    }

    /// The best score so far, once it is a win or every move has one.
    pub fn best_score(&self) -> Option<Evaluation> {
        let best = self.scores.values().copied().max_by_key(|score| score.rank())?;
        let is_complete = self.scores.len() == self.position().legal_moves().count();
        (is_complete || matches!(best.forecast(), Some(Forecast::Win(_)))).then_some(best)
    }

    pub fn has_a_draw(&self) -> bool {
        self.scores.values().any(|score| score.forecast() == Some(Forecast::Draw))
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

    fn is_proven(&self, made: Move) -> bool {
        self.scores.get(&made).is_some_and(|it| it.score().is_some())
    }

    fn is_all_proven(&self) -> bool {
        self.position().legal_moves().all(|made| self.is_proven(made))
    }

    fn add(&mut self, discovery: Discovery) {
        match discovery {
            Discovery::Chance(chance) => self.chance = Some(chance),
            Discovery::ColumnChance(column, chance) => self.chances[column.index()] = Some(chance),
            // A second job begins with estimates again.
            Discovery::Score(scored, Evaluation::Estimated(_)) if self.is_proven(scored) => {}
            Discovery::Score(scored, score) => _ = self.scores.insert(scored, score),
            Discovery::Plan(plan) => self.plan = Some(plan),
            Discovery::Guide(guide) => {
                let result = guide.hint.evaluation.forecast();
                self.plan.take_if(|plan| !accounts_for(plan, result));
                self.guide = Some(*guide);
            }
            Discovery::Review(review) => self.review = Some(*review),
        }
    }
}

fn job(inquiry: Inquiry, known: &Findings) -> Stream<Discovery> {
    let situation = known.situation.clone();
    match inquiry {
        Inquiry::Hint => Stream::short(move |tools, stop, send| {
            let send_score = |scored, score| send(Discovery::Score(scored, score));
            let scores = evaluations_for_hint(&mut tools.solver, &situation, stop, send_score)?;
            let guide = guide_by(&mut tools.solver, &situation, &scores, stop)?;
            send(Discovery::Guide(Box::new(guide)));
            Ok(())
        }),
        Inquiry::Scores => Stream::new(move |tools, stop, send| {
            let send_score = |scored, score| send(Discovery::Score(scored, score));
            evaluate_moves(&mut tools.solver, &situation, stop, send_score)?;
            Ok(())
        }),
        Inquiry::Overview => overview(situation),
        Inquiry::Proofs => proofs(situation, known.scores.clone()),
        Inquiry::Grade(made, scores) => Stream::endless(move |tools, stop, send| {
            let send_review = |review| send(Discovery::Review(Box::new(review)));
            prove_move(&mut tools.solver, &situation, made, scores, stop, &send_review)
                .ok_or("the move could not be proven")?;
            Ok(())
        }),
    }
}

fn overview(situation: Situation) -> Stream<Discovery> {
    let position = situation.position();
    Stream::new(move |tools, stop, send| {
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
        send(Discovery::Guide(Box::new(guide_by(&mut tools.solver, &situation, &scores, stop)?)));
        Ok(())
    })
}

/// Sends each further proof, and the guide that goes by it.
fn proofs(situation: Situation, first_scores: BTreeMap<Move, Evaluation>) -> Stream<Discovery> {
    // The work is paused and begun again for other jobs, and is not to prove a move twice.
    let latest_scores = Mutex::new(first_scores.clone());
    Stream::endless(move |tools, stop, send| {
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
    })
}

/// Whether the plan is the reason for the result. One that only draws explains no win.
fn accounts_for(plan: &Plan, result: Option<Forecast>) -> bool {
    match result {
        Some(Forecast::Win(moves) | Forecast::Loss(moves)) => plan.wins() && moves > SHORT_WIN,
        Some(Forecast::Draw) | None => true,
    }
}
