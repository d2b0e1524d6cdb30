//! The analyst of PopOut. It has the grades and the short tactical ideas. Waiting, parity and
//! follow-up mean nothing where discs can leave the board.

use super::analyst::Analyst;
use super::evaluation::{Evaluation, Evaluations, Forecast};
use super::explanation::{Continuation, Explanation};
use super::hint::{Guide, Hint, columns_around, nudge, range_of};
use super::idea::Idea;
use super::move_review::{CLEARLY_BETTER, INACCURATE_BY, KnownScores, MoveReview, PLAIN_TO_SEE};
use super::tactics::{WinningLine, natural_moves, to_block};
use super::words::{achievement, line, side};
use crate::coach::Grade;
use crate::rules::connect_four::{Move, Player, Position, Situation};
use crate::rules::words::listed;
use crate::solvers::Stop;
use crate::solvers::connect_four::{
    Aim, Bounds, Estimate, Limits, PopOutEngine, Score, Solver, pop_out_estimates,
};

/// For first estimates, to show at once, and for those of a review.
const GLANCE_NODES: u64 = 20_000;
/// For better estimates of the moves that are not proven.
const ESTIMATE_NODES: u64 = 200_000;
/// For the short proofs, which are shown before the long ones.
const QUICK_NODES: u64 = 50_000;
/// For the best move. It is enough for the empty 7x6 board.
const PROOF_NODES: u64 = 1_500_000;

pub(super) struct PopOutAnalyst<'s> {
    engine: &'s mut PopOutEngine,
    stop: &'s Stop,
    /// The bounds of the position before the move that was reviewed last.
    later: Option<Bounds>,
}

/// What is known of one move.
#[derive(Clone, Copy)]
struct Rated {
    made: Move,
    bounds: Bounds,
    estimate: Estimate,
}

impl Analyst for PopOutAnalyst<'_> {
    fn evaluate_moves(&mut self, situation: &Situation, known: &mut Evaluations) -> Option<()> {
        let moves = natural_moves(&situation.position());
        let rounds = [
            (Aim::Every, QUICK_NODES, Some(GLANCE_NODES)),
            (Aim::Best, PROOF_NODES, None),
            (Aim::Every, PROOF_NODES, Some(ESTIMATE_NODES)),
        ];
        for (aim, proof_nodes, estimate_nodes) in rounds {
            for (made, bounds) in self.score(situation, &moves, aim, proof_nodes) {
                known.add_if_exact(made, bounds);
            }
            if known.is_all_proven() {
                break;
            }
            if let Some(nodes) = estimate_nodes {
                for (made, estimate) in pop_out_estimates(situation, nodes, self.stop)? {
                    known.add(made, Evaluation::Estimated(estimate));
                }
            }
        }
        Some(())
    }

    fn best_line(&mut self, start: &Situation) -> Vec<Move> {
        let mut situation = start.clone();
        let mut line = Vec::new();
        while let Some((best, score)) = self.best_move(&situation) {
            line.push(best);
            match situation.after(best) {
                Ok(next) if score != Score::DRAW => situation = next,
                _ => break,
            }
        }
        line
    }

    fn guide(
        &mut self,
        situation: &Situation,
        hint: Hint,
        _: &[(Move, Evaluation)],
    ) -> Option<Guide> {
        Some(guide_to(self.variation(situation, hint.advised, hint.evaluation)?, hint))
    }

    fn review_move(&mut self, situation: &Situation, made: Move) -> Option<MoveReview> {
        let moves = self.rate_moves(situation, made)?;
        self.later = Some(bounds_of_best(&moves));
        self.judge(situation, made, &moves)
    }

    fn prove_move(
        &mut self,
        situation: &Situation,
        made: Move,
        _: KnownScores,
        on_review: &dyn Fn(MoveReview),
    ) -> Option<()> {
        let estimates = pop_out_estimates(situation, GLANCE_NODES, self.stop)?;
        let moves: Vec<Move> = estimates.iter().map(|&(other, _)| other).collect();
        let mut nodes = PROOF_NODES;
        loop {
            nodes = nodes.saturating_mul(3);
            let start = self.engine.nodes();
            let scores = self.score(situation, &moves, Aim::Every, nodes);
            let could_go_deeper = self.engine.nodes() - start >= nodes / 2;
            let rate = |((made, bounds), &(_, estimate))| Rated { made, bounds, estimate };
            let rated: Vec<Rated> = scores.into_iter().zip(&estimates).map(rate).collect();
            let review = self.judge(situation, made, &rated)?;
            let is_graded = review.grade != Grade::Unknown;
            on_review(review);
            if is_graded || !could_go_deeper {
                return Some(());
            }
        }
    }
}

impl<'s> PopOutAnalyst<'s> {
    pub fn new(solver: &'s mut Solver, stop: &'s Stop) -> Self {
        Self { engine: solver.fresh_pop_out(), stop, later: None }
    }

    /// The bounds of each of `moves`, as far as `nodes` go.
    fn score(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        aim: Aim,
        nodes: u64,
    ) -> Vec<(Move, Bounds)> {
        let limits = Limits::until(self.stop).with_nodes(nodes);
        moves.iter().copied().zip(self.engine.score_moves(situation, moves, aim, &limits)).collect()
    }

    fn best_move(&mut self, situation: &Situation) -> Option<(Move, Score)> {
        let moves = natural_moves(&situation.position());
        let scores = self.score(situation, &moves, Aim::Best, PROOF_NODES);
        let best = scores.iter().map(|(_, bounds)| bounds.upper()).max()?;
        let (first, _) = scores.iter().find(|(_, bounds)| bounds.exact() == Some(best))?;
        Some((*first, best))
    }

    /// A move, and perfect play after it if its score is proven.
    fn variation(
        &mut self,
        situation: &Situation,
        made: Move,
        evaluation: Evaluation,
    ) -> Option<Variation> {
        let after = situation.after(made).ok()?;
        let mut moves = vec![made];
        if evaluation.score().is_some() {
            moves.extend(self.best_line(&after));
        }
        let (before, after) = (situation.position(), after.position());
        Some(Variation { before, made, after, evaluation, moves })
    }

    /// Every move, the best-looking first, with as much proven as it takes to know the best one and
    /// the one that was `made`.
    fn rate_moves(&mut self, situation: &Situation, made: Move) -> Option<Vec<Rated>> {
        let played = match self.later {
            Some(next) => next.a_move_earlier(),
            None => self.score(situation, &[made], Aim::Every, PROOF_NODES)[0].1,
        };
        let estimates = pop_out_estimates(situation, GLANCE_NODES, self.stop)?;
        let moves: Vec<Move> = estimates.iter().map(|&(other, _)| other).collect();
        let scores = self.score(situation, &moves, Aim::Best, PROOF_NODES);
        let rated =
            scores.into_iter().zip(estimates).map(|((other, mut bounds), (_, estimate))| {
                if other == made {
                    let upper = bounds.upper().min(played.upper());
                    bounds = Bounds::between(bounds.lower().max(played.lower()), upper);
                }
                Rated { made: other, bounds, estimate }
            });
        Some(rated.collect())
    }

    fn judge(&mut self, situation: &Situation, made: Move, moves: &[Rated]) -> Option<MoveReview> {
        let position = situation.position();
        let evaluation = |bounds: Bounds, estimate| match bounds.exact() {
            Some(score) => Evaluation::proven(score, &position),
            None => Evaluation::Estimated(estimate),
        };
        let own = *moves.iter().find(|it| it.made == made)?;
        // The best move. One that is not proven ranks as a draw, and of equals the best-looking is first.
        let top = *moves.iter().rev().max_by_key(|it| it.bounds.exact().unwrap_or(Score::DRAW))?;
        let played = evaluation(own.bounds, own.estimate);
        let best = evaluation(bounds_of_best(moves), top.estimate);
        let top_evaluation = evaluation(top.bounds, top.estimate);

        let shortfall = top.bounds.lower().value() - own.bounds.upper().value();
        let is_plain_to_see = matches!(played.forecast(), Some(Forecast::Loss(..=PLAIN_TO_SEE)))
            || matches!(best.forecast(), Some(Forecast::Win(..=PLAIN_TO_SEE)));
        let mut review = MoveReview::new(situation, made, played, best);
        review.is_proven_worse = shortfall > 0;
        if review.grade == Grade::Unknown && is_plain_to_see && shortfall >= INACCURATE_BY {
            review.grade = Grade::Blunder;
        }
        let looks_worse = review.grade == Grade::Unknown
            && played.score().is_none()
            && top.estimate.lead() - own.estimate.lead() >= CLEARLY_BETTER;

        let variation = self.variation(situation, made, played)?;
        if review.is_proven_worse || looks_worse {
            let better = self.variation(situation, top.made, top_evaluation)?;
            let explanation = explain_fault(&variation, &better);
            review.better_line = better.moves;
            review.refutation = explanation.played.moves[1..].to_vec();
            review.explanation = Some(explanation);
        } else {
            review.explanation = praise(&variation);
        }
        (!self.stop.is_raised()).then_some(review)
    }
}

fn bounds_of_best(moves: &[Rated]) -> Bounds {
    Bounds::of_best(moves.iter().map(|it| it.bounds))
}

/// A move, and all that is proven to follow from it.
pub struct Variation {
    pub before: Position,
    pub made: Move,
    pub after: Position,
    pub evaluation: Evaluation,
    /// The move and then perfect play.
    pub moves: Vec<Move>,
}

impl Variation {
    fn player(&self) -> Player {
        self.before.to_move()
    }

    fn saying(&self, words: String, lines: Vec<WinningLine>) -> Continuation {
        Continuation { words, lines, moves: self.moves.clone(), ..Continuation::default() }
    }

    /// How the move wins, if that can be shown.
    fn own_win(&self) -> Option<Win> {
        if self.after.winner() != Some(self.player()) {
            return Win::in_line(&self.before, &self.moves);
        }
        let lines = WinningLine::held_by(&self.after, self.player());
        let deed = format!("completes the {}", line(lines.first()?));
        Some(Win { idea: Some(Idea::WinInOne), deed, lines })
    }

    /// The opponent's win at once that the move stops.
    fn stopped_win(&self) -> Option<Win> {
        let opponent = self.player().opponent();
        let (threat, won) = *self.before.wins_at_once(opponent).first()?;
        if self.after.is_over() || !self.after.wins_at_once(opponent).is_empty() {
            return None;
        }
        let named_line = line(WinningLine::held_by(&won, opponent).first()?);
        let opponent = side(opponent);
        let (idea, deed) = match self.made {
            Move::Drop(_) => (Some(Idea::Block), format!("blocks {opponent}'s {named_line}")),
            _ => (
                None,
                format!("shifts the discs, so that {opponent} cannot win by {}", threat.words()),
            ),
        };
        Some(Win { idea, deed, lines: Vec::new() })
    }

    /// What the move lets happen at once: to the opponent's line, or to the game.
    fn fault_at_once(&self) -> Option<(Option<Idea>, Continuation)> {
        let opponent = self.player().opponent();
        let name = side(opponent);
        if self.after.winner() == Some(opponent) {
            let lines = WinningLine::held_by(&self.after, opponent);
            let words = format!("The pop slides a disc into {name}'s {}.", line(lines.first()?));
            return Some((None, self.saying(words, lines)));
        }
        let (win, won) = *self.after.wins_at_once(opponent).first()?;
        let lines = WinningLine::held_by(&won, opponent);
        let named_line = line(lines.first()?);
        let stood_before = WinningLine::at_once(&self.before, opponent).contains(&lines[0]);
        let (idea, words) = match (self.made, win) {
            (_, Move::Drop(_)) if stood_before => (
                Some(Idea::Block),
                format!("It does not block, and {name} completes the {named_line}."),
            ),
            (Move::Drop(_), Move::Drop(_)) => (
                Some(Idea::UnderThreat),
                format!(
                    "It plays right under {name}'s threat, and {name} completes the {named_line}."
                ),
            ),
            _ if stood_before => (
                None,
                format!(
                    "{name} still completes the {named_line} by {}. Only a pop can stop a pop.",
                    win.words()
                ),
            ),
            _ => (
                None,
                format!(
                    "The pop shifts the column, and {name}'s {} completes the {named_line}.",
                    win.noun()
                ),
            ),
        };
        let moves = vec![self.made, win];
        Some((idea, Continuation { moves, ..self.saying(words, lines) }))
    }

    /// How the opponent wins after the move, if that can be shown.
    fn allowed_win(&self) -> Option<(Option<Idea>, Continuation)> {
        let replies = &self.moves[1..];
        let win = Win::in_line(&self.after, replies)?;
        let opponent = side(self.player().opponent());
        let words = format!("Now {opponent}'s {} {}.", replies[0].noun(), win.deed);
        // The lines are drawn before the reply, where a pop has not yet moved their discs.
        let lines = if matches!(replies[0], Move::Drop(_)) { win.lines } else { Vec::new() };
        Some((win.idea, self.saying(words, lines)))
    }

    /// What there is to say against the move when no idea shows.
    fn plain_fault(&self, better: &Self) -> String {
        let player = side(self.player());
        let opponent = side(self.player().opponent());
        let reply = self.moves.get(1).map_or(String::new(), |it| it.words());
        match (self.evaluation.forecast(), better.evaluation.forecast()) {
            (_, Some(Forecast::Win(1))) => format!("{player} could have won at once."),
            (Some(Forecast::Draw), _) if self.made == Move::TakeDraw => {
                "A pop was better.".to_owned()
            }
            (Some(Forecast::Draw), _) if self.after.is_over() && !self.after.is_full() => {
                "It brings a position about for the third time, which is a draw.".to_owned()
            }
            (Some(Forecast::Win(_)), _) => "There was a faster win.".to_owned(),
            (_, Some(Forecast::Loss(_))) => {
                format!("{player} was lost already, and now loses sooner.")
            }
            (Some(Forecast::Loss(_)), _) if !reply.is_empty() => {
                format!("{opponent}'s win starts with {reply}, and no short tactic shows it.")
            }
            (None, Some(Forecast::Win(_))) => {
                "Another move is proven to win, and this one is not.".to_owned()
            }
            (_, Some(Forecast::Win(_))) => "It passes up a win.".to_owned(),
            _ => "Too little is proven to give a reason.".to_owned(),
        }
    }
}

/// Says what differs between the move that was `played` and a `better` one.
pub fn explain_fault(played: &Variation, better: &Variation) -> Explanation {
    let missed = better.own_win();
    let can_win_at_once = better.after.winner() == Some(better.player());
    let allowed = played.fault_at_once().or_else(|| played.allowed_win());
    let (idea, after_played) = match allowed.filter(|_| played.after.is_over() || !can_win_at_once)
    {
        Some(fault) => fault,
        None => {
            let idea = missed.as_ref().and_then(|win| win.idea);
            (idea, played.saying(played.plain_fault(better), Vec::new()))
        }
    };
    let name = better.made.opening_words();
    let result = achievement(better.evaluation);
    let after_better = match (missed, better.stopped_win()) {
        (Some(win), _) => better.saying(format!("{name} {}.", win.deed), win.lines),
        (None, Some(it)) => better.saying(format!("{name} {}, and {result}.", it.deed), it.lines),
        (None, None) if better.made == Move::TakeDraw => {
            better.saying("The draw was there to take.".to_owned(), Vec::new())
        }
        (None, None) => better.saying(format!("{name} {result}."), Vec::new()),
    };
    Explanation::of_fault(idea, after_played, after_better)
}

/// What a good move does, if that can be shown: it wins, or it stops a win.
pub fn praise(good: &Variation) -> Option<Explanation> {
    let Win { idea, deed, lines } = good.own_win().or_else(|| good.stopped_win())?;
    let played = good.saying(format!("It {deed}."), lines);
    Some(Explanation { idea, played, better: None, rule: idea.map(Idea::rule) })
}

/// The steps of a hint for the `best` move.
fn guide_to(best: Variation, hint: Hint) -> Guide {
    let position = &best.before;
    let (idea, continuation) = match praise(&best) {
        Some(explanation) => (explanation.idea, explanation.played),
        None => (None, best.saying(String::new(), Vec::new())),
    };
    let nudge = match idea {
        Some(_) => nudge(idea, &continuation, position),
        None => plain_nudge(position, hint.evaluation),
    };
    let columns = hint.advised.column().map_or(Vec::new(), |it| columns_around(position, it));
    let pointer = match &columns[..] {
        [] => "The board is full, so you need not pop.".to_owned(),
        columns if position.is_full() => format!("Look at {}.", range_of(columns)),
        columns => format!("Look at {}, for a drop or a pop.", range_of(columns)),
    };
    Guide { idea, nudge, pointer, columns, line: None, hint, continuation }
}

/// What to look for where the best move, which has this `evaluation`, has no named idea.
fn plain_nudge(position: &Position, evaluation: Evaluation) -> String {
    let player = side(position.to_move());
    let opponent = position.to_move().opponent();
    if to_block(position).is_some() {
        format!("{} threatens four.", side(opponent))
    } else if !position.wins_at_once(opponent).is_empty() {
        format!("{} threatens to win with a pop.", side(opponent))
    } else if let Some(Forecast::Win(moves)) = evaluation.forecast() {
        format!("{player} can force a win in {moves} moves.")
    } else {
        "No named idea decides here. Keep discs in the bottom row.".to_owned()
    }
}

/// How a proven win comes about, where a few moves show it.
struct Win {
    idea: Option<Idea>,
    /// What the winner's move does, to follow its name: `makes a double threat …`.
    deed: String,
    /// The lines that it threatens to complete.
    lines: Vec<WinningLine>,
}

impl Win {
    /// `line` is perfect play from `start`, and begins with the winner's move. `None` unless it
    /// ends the game, and the loser has no move to spare.
    fn in_line(start: &Position, line: &[Move]) -> Option<Self> {
        let winner = start.to_move();
        let loser = side(winner.opponent());
        let mut positions = vec![*start];
        for &made in line {
            positions.push(positions.last()?.play(made).ok()?);
        }
        if line.len() < 3 || positions.pop()?.winner() != Some(winner) {
            return None;
        }
        let threats: Vec<Move> = positions[1].wins_at_once(winner).iter().map(|it| it.0).collect();
        let mut losers_turns = positions.iter().skip(1).step_by(2);
        let (idea, deed) = match threats[..] {
            _ if line.len() > 3 => {
                if losers_turns.any(|turn| turn.wins_at_once(winner).is_empty()) {
                    return None;
                }
                let moves = listed(line.iter().step_by(2), "and");
                let deed =
                    format!("starts a series of threats. Against the best defense, {moves} win");
                (Some(Idea::ForcingSequence), deed)
            }
            [] => (None, format!("leaves {loser} no safe move")),
            [Move::Drop(column)] => {
                let deed =
                    format!("makes stacked threats in column {column}: a block opens the second");
                (Some(Idea::StackedThreats), deed)
            }
            [pop] => {
                (None, format!("threatens to win by {}, and no drop blocks a pop", pop.words()))
            }
            _ => {
                let ways = listed(threats.iter().map(|it| format!("by {}", it.words())), "and");
                (Some(Idea::DoubleThreat), format!("makes a double threat, {ways}"))
            }
        };
        Some(Self { idea, deed, lines: WinningLine::at_once(&positions[1], winner) })
    }
}
