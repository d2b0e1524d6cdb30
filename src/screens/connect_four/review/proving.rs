//! Goes on with the moves that the review left ungraded, for as long as the player stays.

use super::finding::Finding;
use super::findings::Findings;
use crate::coach::Grade;
use crate::coach::connect_four::{KnownScores, MoveReview, prove_move};
use crate::rules::connect_four::{Game, Situation};
use crate::screens::Context;
use crate::screens::jobs::Stream;
use crate::solvers::connect_four::Reach;

/// The number of the move that is being proven, and the job.
#[derive(Default)]
pub struct Proving(Option<(usize, Stream<Finding>)>);

impl Proving {
    /// The number of the move that it is at work on.
    pub fn number(&self) -> Option<usize> {
        self.0.as_ref().filter(|(_, job)| job.is_at_work()).map(|&(number, _)| number)
    }

    pub fn tick(
        &mut self,
        game: &Game,
        shown: Option<usize>,
        findings: &mut Findings,
        cx: &mut Context,
    ) {
        self.take_findings(findings, cx);
        let wanted = wanted(game, shown, findings);
        if wanted != self.0.as_ref().map(|&(number, _)| number) {
            self.0 = wanted.map(|number| (number, job(game, number, findings)));
            self.take_findings(findings, cx);
        }
    }

    fn take_findings(&mut self, findings: &mut Findings, cx: &mut Context) {
        let Some((number, job)) = &mut self.0 else { return };
        for found in job.poll(cx) {
            // A first round can know less than the whole game's review did.
            if findings.of(*number).is_none_or(|known| proofs(&found) > proofs(known)) {
                findings.put(found);
            }
        }
    }
}

/// How many of the move's score, the best score and its grade are proven.
fn proofs(found: &Finding) -> usize {
    let MoveReview { played, best, grade, .. } = found.review;
    let are_proven = [played.score().is_some(), best.score().is_some(), grade != Grade::Unknown];
    are_proven.into_iter().filter(|&is_proven| is_proven).count()
}

/// The move shown, if it is ungraded. Otherwise the last one that is, if there is hope for it.
fn wanted(game: &Game, shown: Option<usize>, findings: &Findings) -> Option<usize> {
    if !findings.is_complete() {
        return None;
    }
    let is_ungraded = |&number: &usize| {
        findings.of(number).is_some_and(|found| found.review.grade == Grade::Unknown)
    };
    let has_hope = |&number: &usize| {
        let before = game.truncated(number - 1).position();
        !game.rules().has_pops() && Reach::of(game.rules()).is_worth_solving_from_the_end(&before)
    };
    let last = || (1..=findings.total()).rfind(is_ungraded).filter(has_hope);
    shown.filter(is_ungraded).or_else(last)
}

fn job(game: &Game, number: usize, findings: &Findings) -> Stream<Finding> {
    // The score of a position is told by the move that was made in it, or by the one before.
    let score_after = |moves: usize| {
        let best = findings.of(moves + 1).and_then(|found| found.review.best.score());
        best.or_else(|| Some(-findings.of(moves)?.review.played.score()?))
    };
    let known = KnownScores { before: score_after(number - 1), after: score_after(number) };
    let before = Situation::from(&game.truncated(number - 1));
    let made = game.moves()[number - 1];
    Stream::endless(move |tools, stop, send| {
        let send = |mut review: MoveReview| {
            review.number = number;
            send(Finding::new(review, &before.position()));
        };
        prove_move(&mut tools.solver, &before, made, known, stop, &send)
            .ok_or("the move could not be proven")?;
        Ok(())
    })
}
