//! Puts into words what a move of PopOut allowed, missed or achieved.

use crate::coach::connect_four::evaluation::{Evaluation, Forecast};
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::hint::{Guide, Hint, columns_around, nudge, range_of};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::tactics::{WinningLine, to_block};
use crate::coach::connect_four::words::{achievement, line, side};
use crate::rules::connect_four::{Move, Player, Position};
use crate::rules::words::listed;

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
pub fn guide_to(best: Variation, hint: Hint) -> Guide {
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
