//! The words for PopOut, which has only the short tactics: a pop moves the cells that the other
//! ideas rest on.

use itertools::Itertools;

use super::playouts::Finish;
use crate::coach::connect_four::evaluation::{Evaluation, Forecast};
use crate::coach::connect_four::explanation::{Continuation, Explanation};
use crate::coach::connect_four::hint::{Guide, Hint, columns_around, nudge, range_of};
use crate::coach::connect_four::idea::Idea;
use crate::coach::connect_four::rule::Rule;
use crate::coach::connect_four::tactics::{WinningLine, to_block};
use crate::coach::connect_four::words::{gain, side};
use crate::rules::connect_four::{Move, Player, Position};

/// A sequence of more turns than this is too long to spell out on a page.
const LONGEST_TOLD: usize = 4;

/// A move, and all that is proven to follow from it.
pub struct Variation {
    pub before: Position,
    pub made: Move,
    pub after: Position,
    pub evaluation: Evaluation,
    /// The move and then perfect play.
    pub moves: Vec<Move>,
}

/// What a move does or allows, with its drawing.
struct Point {
    idea: Option<Idea>,
    /// What it is, to follow a verb: `a double threat`.
    name: &'static str,
    shown: Continuation,
}

impl Variation {
    fn player(&self) -> Player {
        self.before.to_move()
    }

    fn saying(&self, words: String) -> Continuation {
        Continuation { words, moves: self.moves.clone(), ..Continuation::default() }
    }

    /// How the move wins, if that can be shown. The words call it `subject`.
    fn own_win(&self, subject: &str) -> Option<Point> {
        if self.after.winner() != Some(self.player()) {
            let mut win = short_win(&self.before, &self.moves)?;
            win.shown.words = format!("{subject} {}.", win.shown.words);
            return Some(win);
        }
        let mut shown = self.saying(format!("{subject} completes four in a row."));
        shown.lines = WinningLine::held_by(&self.after, self.player());
        shown.lines.truncate(1);
        Some(Point { idea: Some(Idea::WinInOne), name: "a win", shown })
    }

    /// The opponent's win at once that the move stops.
    fn stopped_win(&self, subject: &str) -> Option<Point> {
        let opponent = self.player().opponent();
        let (threat, _) = *self.before.wins_at_once(opponent).first()?;
        if self.after.is_over() || !self.after.wins_at_once(opponent).is_empty() {
            return None;
        }
        let name = side(opponent);
        let (idea, deed) = match self.made {
            Move::Drop(_) => (Some(Idea::Block), format!("blocks {name}'s line")),
            _ => (None, format!("shifts the discs, so {name} cannot win by {}", threat.words())),
        };
        Some(Point { idea, name: "a win", shown: self.saying(format!("{subject} {deed}.")) })
    }

    /// What the move lets happen at once, and what it did in a few words.
    fn fault_at_once(&self) -> Option<(Option<Idea>, &'static str, Continuation)> {
        let opponent = self.player().opponent();
        let name = side(opponent);
        if self.after.winner() == Some(opponent) {
            let mut shown = self.saying(format!("The pop slides a disc into {name}'s line."));
            shown.lines = vec![*WinningLine::held_by(&self.after, opponent).first()?];
            return Some((None, "completed their line", shown));
        }
        let (win, won) = *self.after.wins_at_once(opponent).first()?;
        let line = *WinningLine::held_by(&won, opponent).first()?;
        let stood_before = WinningLine::at_once(&self.before, opponent).contains(&line);
        let mut shown =
            Continuation { moves: vec![self.made, win], lines: vec![line], ..Default::default() };
        let Move::Drop(column) = win else {
            let deed = if stood_before { "missed a winning pop" } else { "allowed a winning pop" };
            shown.words =
                format!("{name} can win by {}, which slides four into line.", win.words());
            return Some((None, deed, shown));
        };
        let letter = shown.letter(self.after.landing(column).ok()?, opponent);
        let (idea, deed, words) = match self.made {
            _ if stood_before => (
                Some(Idea::Block),
                "missed a block",
                format!("It does not block {letter}, so {name} can win there."),
            ),
            Move::Drop(_) => (
                Some(Idea::UnderThreat),
                "let them win on top",
                format!("{name} can now play on top of it, at {letter}, and win."),
            ),
            _ => (
                None,
                "popped into a loss",
                format!("The pop shifts the column, and {name} can win at {letter}."),
            ),
        };
        Some((idea, deed, Continuation { words, ..shown }))
    }

    /// How the opponent wins after the move, if that can be shown.
    fn allowed_win(&self) -> Option<Point> {
        let replies = &self.moves[1..];
        let mut win = short_win(&self.after, replies)?;
        let opponent = side(self.player().opponent());
        win.shown.words = format!("{opponent}'s {} {}.", replies[0].noun(), win.shown.words);
        win.shown.moves = self.moves.clone();
        if matches!(replies[0], Move::Pop(_)) {
            // The board is shown before the reply, where a pop has not yet moved the discs.
            win.shown.lines.clear();
        }
        Some(win)
    }

    /// What there is to say against the move when no idea shows.
    fn plain_fault(&self) -> String {
        match (self.evaluation.forecast(), self.moves.get(1)) {
            (Some(Forecast::Draw), _) if self.after.is_over() && !self.after.is_full() => {
                "It repeats a position for the third time, which is a draw.".to_owned()
            }
            (Some(Forecast::Loss(_)), Some(reply)) => {
                format!(
                    "{}'s long win starts with {}.",
                    side(self.player().opponent()),
                    reply.words()
                )
            }
            _ => String::new(),
        }
    }
}

/// Says what differs between the move that was `played` and a `better` one.
pub fn explain_fault(played: &Variation, better: &Variation) -> Explanation {
    let subject = better.made.opening_words();
    let can_win_at_once = better.after.winner() == Some(better.player());
    let allowed = match played.fault_at_once() {
        _ if can_win_at_once && !played.after.is_over() => None,
        Some((idea, deed, shown)) => Some((idea, deed.to_owned(), shown)),
        None => played.allowed_win().map(|it| (it.idea, format!("allowed {}", it.name), it.shown)),
    };
    let plain = || {
        better.saying(match better.made {
            Move::TakeDraw => "The draw was there to take.".to_owned(),
            _ => format!("{subject} {}.", gain(played.evaluation, better.evaluation)),
        })
    };
    let (idea, deed, futures) = match (allowed, better.own_win(&subject)) {
        (Some((idea, deed, shown)), _) => {
            let remedy = better.stopped_win(&subject).map_or_else(plain, |it| it.shown);
            (idea, deed, [shown, remedy])
        }
        (None, Some(win)) => {
            (win.idea, format!("missed {}", win.name), [played.saying(String::new()), win.shown])
        }
        (None, None) => {
            (None, "made a hidden error".to_owned(), [played.saying(played.plain_fault()), plain()])
        }
    };
    let rules: &[Rule] = match (idea, played.made) {
        (Some(Idea::WinInOne), _) => &[Rule::TakeTheWin],
        (Some(Idea::UnderThreat), _) => &[Rule::KeepTheirThreatShut],
        (Some(Idea::DoubleThreat | Idea::StackedThreats), _) => &[Rule::MakeTwoThreats],
        (_, Move::Pop(_)) => &[Rule::Block, Rule::MindThePop],
        _ => &[Rule::Block],
    };
    let rule = Rule::between(rules, &played.before, played.made, better.made);
    Explanation::of_fault(idea, deed, futures, rule)
}

/// What a good move does, if that can be shown: it wins, or it stops a win.
pub fn praise(good: &Variation) -> Option<Explanation> {
    let (verb, point) = match good.own_win("It") {
        Some(win) => ("made", win),
        None => ("stopped", good.stopped_win("It")?),
    };
    let rule = Rule::behind(&[Rule::TakeTheWin, Rule::Block], &good.before, good.made);
    Some(Explanation::of_praise(point.idea, format!("{verb} {}", point.name), point.shown, rule))
}

/// The steps of a hint for the `best` move.
pub fn guide_to_pop(best: Variation, hint: Hint) -> Guide {
    let position = &best.before;
    let (idea, continuation) = match praise(&best) {
        Some(explanation) => (explanation.idea, explanation.played),
        None => (None, best.saying(String::new())),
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
        format!("{player} can force a win in {moves} turns.")
    } else {
        "No tactic is near. Keep discs in the bottom row.".to_owned()
    }
}

/// How `line` wins, in words that follow the name of its first move. It is perfect play from `start`.
/// `None` unless it ends the game, and the loser has no move to spare.
fn short_win(start: &Position, line: &[Move]) -> Option<Point> {
    let winner = start.to_move();
    let mut positions = vec![*start];
    for &made in line {
        positions.push(positions.last()?.play(made).ok()?);
    }
    if line.len() < 3 || positions.pop()?.winner() != Some(winner) {
        return None;
    }
    let mut shown = Continuation { moves: line.to_vec(), ..Continuation::default() };
    if line.len() > 3 {
        let mut losers_turns = positions.iter().skip(1).step_by(2);
        if losers_turns.any(|turn| turn.wins_at_once(winner).is_empty()) {
            return None;
        }
        shown.words = chain_of_threats(&positions, line, &mut shown);
        return Some(Point { idea: Some(Idea::ForcingSequence), name: "a forced win", shown });
    }

    let after = &positions[1];
    let threats = after.wins_at_once(winner).iter().map(|&(threat, _)| threat).collect_vec();
    shown.lines = WinningLine::at_once(after, winner);
    shown.lines.truncate(2);
    let fork = Finish::fork_against(after).filter(|_| matches!(line[0], Move::Drop(_)));
    let (idea, name, words) = match (fork, &threats[..]) {
        (Some(fork @ Finish::Stacked(_)), _) => {
            (Some(Idea::StackedThreats), "a double threat", fork.words(winner, &[], &mut shown))
        }
        (Some(fork), _) => {
            (Some(Idea::DoubleThreat), "a double threat", fork.words(winner, &[], &mut shown))
        }
        (None, []) => (None, "a trap", format!("leaves {} no safe move", side(winner.opponent()))),
        (None, [only]) => (
            None,
            "a trap",
            format!("threatens to win by {}, and nothing stops that", only.words()),
        ),
        (None, [first, second, ..]) => (
            Some(Idea::DoubleThreat),
            "a double threat",
            format!("threatens to win both by {} and by {}", first.words(), second.words()),
        ),
    };
    Some(Point { idea, name, shown: Continuation { words, ..shown } })
}

/// Tells a `line` in which every reply is forced, and numbers it if no pop moves its discs.
/// `positions` are those before its moves.
fn chain_of_threats(positions: &[Position], line: &[Move], shown: &mut Continuation) -> String {
    let disc = |(position, made): (&Position, &Move)| match *made {
        Move::Drop(column) => Some((position.landing(column).ok()?, position.to_move())),
        _ => None,
    };
    if let Some(discs) = positions.iter().zip(line).map(disc).collect::<Option<Vec<_>>>() {
        shown.number(discs);
        return "forces block after block. Follow the numbers: the last one wins".to_owned();
    }
    let told = |made: &Move| match made {
        Move::Pop(column) => format!("pops column {column}"),
        _ => format!("plays {}", made.words()),
    };
    let later = line.iter().step_by(2).skip(1).map(told).collect_vec();
    if later.len() >= LONGEST_TOLD {
        return "starts a win in which every reply is forced".to_owned();
    }
    let winner = side(positions[0].to_move());
    format!("starts a forced win: next {winner} {}", later.join(", and after that "))
}
