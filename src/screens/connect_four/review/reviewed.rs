//! The coach's review of a game as far as it has arrived, and the moves that its story tells of.

use std::cmp::Reverse;

use crate::coach::Grade;
use crate::coach::connect_four::{
    Continuation, Explanation, Forecast, Idea, KnownScores, MoveReview, Plan, key_moments, review,
};
use crate::model::{ReviewSummary, SideSummary};
use crate::rules::connect_four::{Game, Player, Position, Variant};
use crate::screens::Context;
use crate::screens::connect_four::research::{Inquiry, Research};
use crate::screens::jobs::Stream;
use crate::solvers::connect_four::Reach;

/// Which way the board goes at a reviewed move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Branch {
    Played,
    Better,
}

impl Branch {
    pub fn other(self) -> Self {
        if self == Self::Played { Self::Better } else { Self::Played }
    }
}

/// One move, with what is shown of each branch.
#[derive(Clone)]
pub struct ReviewedMove {
    pub review: MoveReview,
    pub idea: Option<Idea>,
    pub variant: Variant,
    pub played: Continuation,
    pub better: Option<Continuation>,
}

impl ReviewedMove {
    /// `before` is the position in which the move was made.
    pub fn new(review: MoveReview, before: &Position) -> Self {
        let variant = before.rules().variant();
        if let Some(Explanation { idea, played, better, .. }) = review.explanation.clone() {
            return Self { review, idea, variant, played, better };
        }
        let played = plain_continuation(&review, before);
        let better = review.advice().map(|words| Continuation {
            words,
            moves: review.better_line.clone(),
            ..Continuation::default()
        });
        Self { review, idea: None, variant, played, better }
    }

    /// The name of its idea. Where PopOut has lines to show and no such name, a pop makes them.
    pub fn title(&self) -> Option<&'static str> {
        let is_by_a_pop = self.variant == Variant::PopOut && !self.played.lines.is_empty();
        self.idea.map(Idea::title).or(is_by_a_pop.then_some("A pop decides"))
    }

    /// What to take from the move to the next game.
    pub fn rule(&self) -> Option<&'static str> {
        self.idea.and(self.review.explanation.as_ref()?.rule)
    }

    /// Whether it has an idea that a player can see on the board.
    pub fn has_lesson(&self) -> bool {
        self.idea.and(self.review.explanation.as_ref()).is_some_and(Explanation::is_telling)
    }

    pub fn continuation(&self, branch: Branch) -> &Continuation {
        match (branch, &self.better) {
            (Branch::Better, Some(better)) => better,
            _ => &self.played,
        }
    }

    /// How many of the move's score, the best score and its grade are proven.
    fn proofs(&self) -> usize {
        let MoveReview { played, best, grade, .. } = self.review;
        let are_proven =
            [played.score().is_some(), best.score().is_some(), grade != Grade::Unknown];
        are_proven.into_iter().filter(|&is_proven| is_proven).count()
    }

    /// The branch that shows the idea.
    pub fn main_branch(&self) -> Branch {
        match &self.review.explanation {
            Some(explanation) if *explanation.main() != self.played => Branch::Better,
            _ => Branch::Played,
        }
    }
}

/// What comes of a move, told by its result alone.
fn plain_continuation(review: &MoveReview, before: &Position) -> Continuation {
    let proves_the_result = |plan: &Plan| match review.played.forecast() {
        Some(Forecast::Draw) => true,
        _ => plan.wins(),
    };
    let plan = before.play(review.made).ok().and_then(|after| Plan::of(&after));
    Continuation {
        words: review.effect(),
        moves: review.moves_with_refutation(),
        plan: plan.filter(proves_the_result),
        ..Continuation::default()
    }
}

pub struct ReviewedGame {
    game: Game,
    pub reviewing: Stream<ReviewedMove>,
    /// One place for each move of the game.
    moves: Vec<Option<ReviewedMove>>,
    /// Looks for the idea of a slip that the whole game's review passed over to stay quick.
    closer_look: Research,
    /// Goes on with a move that was left ungraded, for as long as the player stays.
    proof: Research,
}

impl ReviewedGame {
    pub fn new(game: &Game) -> Self {
        let played = game.clone();
        let reviewing = Stream::new(move |tools, stop, send| {
            let send = |review: &MoveReview| {
                let before = played.truncated(review.number - 1).position();
                send(ReviewedMove::new(review.clone(), &before));
            };
            review(&mut tools.solver, &played, stop, send)?;
            Ok(())
        });
        Self {
            game: game.clone(),
            reviewing,
            moves: vec![None; game.moves().len()],
            closer_look: Research::new(game),
            proof: Research::new(game),
        }
    }

    /// Collects what has arrived, and returns the summary if that completed the review. After that
    /// it finds out more, of the move that is `shown` first.
    pub fn tick(&mut self, shown: Option<usize>, cx: &mut Context) -> Option<ReviewSummary> {
        let was_complete = self.is_complete();
        if !was_complete {
            self.reviewing.poll(cx).into_iter().for_each(|found| self.put(found));
        }
        if !self.is_complete() {
            return None;
        }
        let sides = || Player::BOTH.map(|player| self.side(player)).to_vec();
        let summary = (!was_complete).then(|| ReviewSummary { sides: sides() });
        self.look_closer(shown, cx);
        while self.prove(shown, cx) {}
        summary
    }

    fn put(&mut self, found: ReviewedMove) {
        let index = found.review.number - 1;
        self.moves[index] = Some(found);
    }

    fn look_closer(&mut self, shown: Option<usize>, cx: &mut Context) {
        let was_passed_over = |it: &&ReviewedMove| it.review.grade.is_fault() && it.idea.is_none();
        let found = shown.and_then(|number| self.of(number)).filter(was_passed_over);
        let Some(found) = found.filter(|_| !self.game.rules().has_pops()) else { return };
        let mut review = found.review.clone();
        let before = self.game.truncated(review.number - 1);
        self.closer_look.tick(&before, &[Inquiry::Review(review.made)], cx);
        let closer = self.closer_look.findings().review.as_ref();
        if let Some(explanation) = closer.and_then(|it| it.explanation.clone()) {
            review.explanation = Some(explanation);
            self.put(ReviewedMove::new(review, &before.position()));
        }
    }

    /// Works on the next move to prove, and says whether more has just been proven of it.
    fn prove(&mut self, shown: Option<usize>, cx: &mut Context) -> bool {
        let Some(number) = self.move_to_prove(shown) else {
            self.proof.tick(&self.game, &[], cx);
            return false;
        };
        // The score of a position is told by the move that was made in it, or by the one before.
        let score_after = |moves: usize| {
            let best = self.of(moves + 1).and_then(|found| found.review.best.score());
            best.or_else(|| Some(-self.of(moves)?.review.played.score()?))
        };
        let known = KnownScores { before: score_after(number - 1), after: score_after(number) };
        let before = self.game.truncated(number - 1);
        self.proof.tick(&before, &[Inquiry::Grade(self.game.moves()[number - 1], known)], cx);
        let Some(mut review) = self.proof.findings().review.clone() else { return false };
        review.number = number;
        let found = ReviewedMove::new(review, &before.position());
        // A first round can know less than the whole game's review did.
        let is_news = self.of(number).is_none_or(|known| found.proofs() > known.proofs());
        if is_news {
            self.put(found);
        }
        is_news
    }

    /// The move shown, if it is ungraded. Otherwise the last one that is, if there is hope for it.
    fn move_to_prove(&self, shown: Option<usize>) -> Option<usize> {
        let rules = self.game.rules();
        let is_ungraded = |&number: &usize| {
            self.of(number).is_some_and(|found| found.review.grade == Grade::Unknown)
        };
        let has_hope = |&number: &usize| {
            let before = self.game.truncated(number - 1).position();
            !rules.has_pops() && Reach::of(rules).is_worth_solving_from_the_end(&before)
        };
        let last = || (1..=self.total()).rfind(is_ungraded).filter(has_hope);
        shown.filter(is_ungraded).or_else(last)
    }

    /// The number of the move whose proof is being looked for.
    pub fn move_being_proven(&self) -> Option<usize> {
        self.proof.is_at_work().then(|| self.proof.moves_played() + 1)
    }

    /// The number of moves in the game.
    pub fn total(&self) -> usize {
        self.moves.len()
    }

    pub fn is_complete(&self) -> bool {
        self.moves.iter().all(Option::is_some)
    }

    pub fn has_chances(&self) -> bool {
        self.game.rules().variant() == Variant::Standard
    }

    pub fn loser(&self) -> Option<Player> {
        self.game.position().winner().map(Player::opponent)
    }

    /// What was found of the move with this number, from 1.
    pub fn of(&self, number: usize) -> Option<&ReviewedMove> {
        self.moves.get(number.checked_sub(1)?)?.as_ref()
    }

    /// The reviews that have arrived, in playing order.
    pub fn reviews(&self) -> impl Iterator<Item = &MoveReview> {
        self.moves.iter().flatten().map(|found| &found.review)
    }

    pub fn key_moments(&self) -> Vec<usize> {
        key_moments(self.reviews())
    }

    /// The moves of the loser, or of both if nobody lost.
    fn concerned(&self) -> impl Iterator<Item = &ReviewedMove> {
        let moves = self.moves.iter().flatten();
        moves.filter(|found| self.loser().is_none_or(|loser| found.review.player == loser))
    }

    /// The costliest slip, if the loser, or else the game, has no key moment. One with a lesson
    /// counts first.
    fn nearest_to_a_key_moment(&self) -> Option<&ReviewedMove> {
        let key_moments = self.key_moments();
        if self.concerned().any(|it| key_moments.contains(&it.review.number)) {
            return None;
        }
        let weight = |found: &&ReviewedMove| {
            let review = &found.review;
            let is_telling = found.has_lesson() && review.weight() > 0;
            (is_telling, review.weight(), review.needs_attention(), Reverse(review.number))
        };
        self.concerned().filter(|found| found.better.is_some()).max_by_key(weight)
    }

    /// The slip that the story tells of in place of a key moment.
    pub fn stand_in(&self) -> Option<usize> {
        let slip = self.nearest_to_a_key_moment().filter(|_| self.is_complete())?;
        self.winning_idea().is_none().then_some(slip.review.number)
    }

    /// The winner's first move that is praised for the line that won, if no moment of the loser's
    /// has a lesson. A game that slips away a little at a time is understood by how it was won.
    pub fn winning_idea(&self) -> Option<usize> {
        let key_moments = self.key_moments();
        let is_key_moment = |found: &&ReviewedMove| key_moments.contains(&found.review.number);
        let mut told = self.concerned().filter(is_key_moment).chain(self.nearest_to_a_key_moment());
        if !self.is_complete() || told.any(ReviewedMove::has_lesson) {
            return None;
        }
        let [earlier @ .., Some(last)] = &self.moves[..] else { return None };
        let won_by = &last.played.lines;
        let builds_it = |found: &&ReviewedMove| {
            let is_praised = found.better.is_none() && found.review.player == last.review.player;
            is_praised && found.played.lines.iter().any(|line| won_by.contains(line))
        };
        self.loser().and(earlier.iter().flatten().find(builds_it)).map(|found| found.review.number)
    }

    /// The numbers of the moves that the story tells of, in playing order.
    pub fn moments(&self) -> Vec<usize> {
        let mut moments = self.key_moments();
        moments.extend(self.stand_in());
        moments.extend(self.winning_idea());
        moments.sort_unstable();
        moments
    }

    /// The numbers of the moments and of every lesser fault, in playing order.
    pub fn slips(&self) -> Vec<usize> {
        let moments = self.moments();
        let is_slip = |it: &&MoveReview| it.needs_attention() || moments.contains(&it.number);
        self.reviews().filter(is_slip).map(|review| review.number).collect()
    }

    pub fn side(&self, player: Player) -> SideSummary {
        SideSummary::of_moves(self.reviews(), player)
    }
}
