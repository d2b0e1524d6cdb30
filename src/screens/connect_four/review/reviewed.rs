//! The coach's review of a game as far as it has arrived, and its story.

use crate::coach::Grade;
use crate::coach::connect_four::{
    Continuation, Explanation, Forecast, Idea, KnownScores, MoveReview, Plan, Story, review,
    turning_points,
};
use crate::commentary::connect_four::story;
use crate::model::{Ladder, Record, ReviewSummary, SideSummary};
use crate::rules::connect_four::{Cell, Game, Move, Player, Position, Variant};
use crate::screens::Context;
use crate::screens::connect_four::diagram::{Diagram, Mark};
use crate::screens::connect_four::play_of;
use crate::screens::connect_four::research::{Inquiry, Research};
use crate::screens::jobs::{Pending, Stream};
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
    /// Where the better move would have landed, if both moves are drops.
    pub better_cell: Option<Cell>,
}

impl ReviewedMove {
    /// `before` is the position in which the move was made.
    pub fn new(review: MoveReview, before: &Position) -> Self {
        let variant = before.rules().variant();
        let better_cell = match (review.made, review.better()) {
            (Move::Drop(_), Some(Move::Drop(column))) => before.landing(column).ok(),
            _ => None,
        };
        if let Some(Explanation { idea, played, better, .. }) = review.explanation.clone() {
            return Self { review, idea, variant, played, better, better_cell };
        }
        let played = plain_continuation(&review, before);
        let better = review.advice().map(|words| Continuation {
            words,
            moves: review.better_line.clone(),
            ..Continuation::default()
        });
        Self { review, idea: None, variant, played, better, better_cell }
    }

    /// The name of its idea. Where PopOut has lines to show and no such name, a pop makes them.
    pub fn title(&self) -> Option<&'static str> {
        let is_by_a_pop = self.variant == Variant::PopOut && !self.played.lines.is_empty();
        self.idea.map(Idea::title).or(is_by_a_pop.then_some("A pop decides"))
    }

    /// The better move, if it is a drop.
    pub fn better_drop(&self) -> Option<Move> {
        self.review.better().filter(|better| matches!(better, Move::Drop(_)))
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

    /// Draws what the page's words point at, on the board of `branch`.
    pub fn show_on(&self, diagram: &mut Diagram, branch: Branch) {
        let Some(explanation) = &self.review.explanation else { return };
        let shown = self.continuation(branch);
        // A pop moves the discs, so the other board's cells are not those of this one.
        let is_a_pop = |made: Option<Move>| matches!(made, Some(Move::Pop(_)));
        if is_a_pop(Some(self.review.made)) || is_a_pop(self.review.better()) {
            return diagram.show(shown);
        }
        diagram.lines.extend(if shown.lines.is_empty() {
            &explanation.main().lines
        } else {
            &shown.lines
        });
        diagram.labels = explanation.labels();
        if branch == Branch::Better {
            // The opponent's sequence is what the better move prevents.
            diagram.labels.retain(|label| self.played.sequence().all(|it| it != label));
        }
    }

    /// Points at the better move, on the board of the played one.
    pub fn show_better_on(&self, diagram: &mut Diagram) {
        diagram.advised = self.better_drop();
        diagram.marks.extend(self.better_cell.map(|cell| (cell, Mark::Better)));
    }

    /// Whether its line lacks a cell in `position` that has no label, while others have.
    pub fn has_unnamed_gaps(&self, position: &Position) -> bool {
        let Some(explanation) = &self.review.explanation else { return false };
        let labels = explanation.labels();
        let mut gaps = explanation.main().lines.iter().flat_map(|line| line.lacking(position));
        let is_marked =
            |gap| labels.iter().any(|it| it.cell == gap) || self.better_cell == Some(gap);
        !labels.is_empty() && !gaps.all(is_marked)
    }

    /// Adds what only the details speak of.
    pub fn show_details_on(&self, diagram: &mut Diagram, branch: Branch) {
        let shown = self.continuation(branch);
        diagram.lines.extend(&shown.other_lines);
        if let Some(plan) = &shown.plan {
            diagram.show_plan(plan);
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
        words: review.words(),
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
    /// Tells what the player here could have seen.
    ladder: Option<Pending<Ladder>>,
    /// Once every move is reviewed.
    story: Option<Story>,
    turning_points: Vec<usize>,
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
            ladder: None,
            story: None,
            turning_points: Vec::new(),
            proof: Research::new(game),
        }
    }

    /// A game with the review of each move, and its story for a player who stands so on the `ladder`.
    pub fn complete(record: &Record, reviews: &[MoveReview], ladder: &Ladder) -> Self {
        let game = &play_of(record).game;
        let mut reviewed = Self::new(game);
        for review in reviews {
            let before = game.truncated(review.number - 1).position();
            reviewed.put(ReviewedMove::new(review.clone(), &before));
        }
        reviewed.tell_the_story(record, ladder);
        reviewed
    }

    /// Collects what has arrived, and returns the summary if that completed the review. After that
    /// it finds out more, of the move that is `shown` first.
    pub fn tick(
        &mut self,
        record: &Record,
        shown: Option<usize>,
        cx: &mut Context,
    ) -> Option<ReviewSummary> {
        let now = cx.clock.timestamp();
        let read =
            || Pending::new(move |tools, _| Ok(Ladder::after(tools.files.rated_results(), now)));
        let ladder = self.ladder.get_or_insert_with(read);
        if ladder.poll(cx).is_none() && !ladder.has_failed() {
            return None;
        }
        let was_complete = self.is_complete();
        if !was_complete {
            self.reviewing.poll(cx).into_iter().for_each(|found| self.put(found));
        }
        if !self.is_complete() {
            return None;
        }
        let sides = || Player::BOTH.map(|player| self.side(player)).to_vec();
        let summary = (!was_complete).then(|| ReviewSummary { sides: sides() });
        while self.prove(shown, cx) {}
        if self.story.is_none() {
            let ladder = self.ladder.as_ref().and_then(Pending::get).cloned().unwrap_or_default();
            self.tell_the_story(record, &ladder);
        }
        summary
    }

    fn tell_the_story(&mut self, record: &Record, ladder: &Ladder) {
        let reviews: Vec<MoveReview> = self.reviews().cloned().collect();
        self.story = Some(story(record, play_of(record), &reviews, ladder));
        self.turning_points = turning_points(&reviews);
    }

    fn put(&mut self, found: ReviewedMove) {
        let index = found.review.number - 1;
        self.moves[index] = Some(found);
        self.story = None;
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

    /// What was found of the move with this number, from 1.
    pub fn of(&self, number: usize) -> Option<&ReviewedMove> {
        self.moves.get(number.checked_sub(1)?)?.as_ref()
    }

    /// The reviews that have arrived, in playing order.
    pub fn reviews(&self) -> impl Iterator<Item = &MoveReview> {
        self.moves.iter().flatten().map(|found| &found.review)
    }

    pub fn story(&self) -> Option<&Story> {
        self.story.as_ref()
    }

    pub fn is_turning_point(&self, number: usize) -> bool {
        self.turning_points.contains(&number)
    }

    /// The numbers of the moves that the story tells of, in its order.
    pub fn moments(&self) -> &[usize] {
        self.story.as_ref().map_or(&[], |story| &story.moments)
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
