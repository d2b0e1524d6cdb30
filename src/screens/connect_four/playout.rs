//! Plays a list of moves out with real discs: by itself, or step by step.

use std::time::Duration;

use super::board::Board;
use super::diagram::Diagram;
use crate::coach::connect_four::WinningLine;
use crate::model::Animation;
use crate::rules::connect_four::{Game, Move};
use crate::screens::Context;
use crate::ui::{Key, KeyTable, Rank, text};

/// The time from one move to the next, at the normal speed.
const PACE_MILLIS: u64 = 750;

#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    /// Shows the board after this many of the moves.
    Show(usize),
    /// Pauses or goes on. At the end it starts again.
    PlayOrPause,
}

pub struct Playout {
    /// Lines to watch. Each stays joined until the other side takes one of its cells.
    pub lines: Vec<WinningLine>,
    /// The game with all of the moves.
    whole: Game,
    /// How many moves there were before the first of them.
    start: usize,
    /// The game as far as it is on the board.
    game: Game,
    board: Board,
    /// When the next move is due, unless it is paused.
    due: Option<Duration>,
}

impl Playout {
    /// Makes the first of `moves` in `game`. The rest follow by themselves, unless animation is off.
    pub fn new(game: &Game, moves: &[Move], cx: &Context) -> Self {
        let mut playout = Self {
            lines: Vec::new(),
            whole: game.clone(),
            start: game.moves().len(),
            game: game.clone(),
            board: Board::new(game),
            due: None,
        };
        playout.extend(moves);
        playout.play_from(0, cx);
        playout
    }

    /// Adds moves at the end, as far as they are legal.
    pub fn extend(&mut self, moves: &[Move]) {
        for &made in moves {
            if self.whole.play(made).is_err() {
                break;
            }
        }
    }

    /// The game as far as it is on the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game after the last of the moves.
    pub fn whole(&self) -> &Game {
        &self.whole
    }

    pub fn moves(&self) -> &[Move] {
        &self.whole.moves()[self.start..]
    }

    /// How many of the moves are on the board.
    pub fn shown(&self) -> usize {
        self.game.moves().len() - self.start
    }

    pub fn is_at_end(&self) -> bool {
        self.shown() == self.moves().len()
    }

    pub fn is_paused(&self) -> bool {
        self.due.is_none() && !self.is_at_end()
    }

    /// What has just happened on the board: `Move 19: Red plays column 2.`
    pub fn caption(&self) -> String {
        let position = self.game.position();
        let number = self.game.moves().len();
        let mover = text::capitalized(position.to_move().opponent());
        let length = position.rules().variant().line_word();
        match (self.game.moves().last(), position.winner()) {
            (Some(_), Some(winner)) if winner == position.to_move() => {
                format!("Move {number}: {mover} gives {length} away.")
            }
            (Some(_), Some(_)) => format!("Move {number}: {mover} makes {length}."),
            (Some(_), None) if position.is_over() => format!("Move {number}: a draw."),
            (Some(Move::Drop(column)), None) if self.shown() > 0 => {
                format!("Move {number}: {mover} plays column {column}.")
            }
            (Some(Move::Pop(column)), None) if self.shown() > 0 => {
                format!("Move {number}: {mover} pops column {column}.")
            }
            _ => format!("{} to move.", text::capitalized(position.to_move())),
        }
    }

    /// Binds `←→`, `Home` and `End`. A screen that has `Enter` to spare gives it
    /// [`Action::PlayOrPause`], under the name of [`Playout::play_or_pause`].
    pub fn bind<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>) {
        keys.left_right("step", |step| Action::Step(step).into())
            .explain("Step through the line")
            .rank(Rank::Essential);
        let ends =
            [(Key::Home, Action::Show(0).into()), (Key::End, Action::Show(usize::MAX).into())];
        keys.group("Home End", "ends", ends).explain("Its start, its end").rank(Rank::Unlisted);
    }

    /// What [`Action::PlayOrPause`] would do now.
    pub fn play_or_pause(&self) -> &'static str {
        match self.due {
            _ if self.is_at_end() => "replay",
            Some(_) => "pause",
            None => "play",
        }
    }

    /// The same, where "play" would be taken for making a move.
    pub fn follow_or_pause(&self) -> &'static str {
        match self.play_or_pause() {
            "play" => "follow",
            brief => brief,
        }
    }

    pub fn act(&mut self, action: Action, cx: &Context) {
        let was_playing = self.due.take().is_some();
        match action {
            Action::Step(step) => self.show(self.shown().saturating_add_signed(step), cx),
            Action::Show(count) => self.show(count, cx),
            Action::PlayOrPause if self.is_at_end() => self.play_from(0, cx),
            Action::PlayOrPause if was_playing => {}
            Action::PlayOrPause => self.play_from(self.shown(), cx),
        }
    }

    /// Lets the next move follow after as long as so many `moves` take, unless animation is off.
    pub fn go_on_after(&mut self, moves: u64, cx: &Context) {
        self.due = (cx.animation != Animation::Off).then(|| cx.motion(moves * PACE_MILLIS).end());
    }

    /// Puts the falling disc down at once, where it was already seen to fall.
    pub fn land(&mut self) {
        self.board = Board::new(&self.game);
    }

    pub fn tick(&mut self, cx: &Context) {
        if self.due.is_some_and(|due| due <= cx.now) && !self.is_at_end() {
            self.play_from(self.shown(), cx);
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.board.next_frame(now).or(self.due.filter(|_| !self.is_at_end()))
    }

    pub fn diagram(&self) -> Diagram<'_> {
        let mut diagram = self.board.diagram(&self.game);
        let position = self.game.position();
        if !position.is_over() {
            diagram.lines.extend(self.lines.iter().filter(|line| line.is_open_in(&position)));
        }
        diagram
    }

    /// Drops the move that follows the first `count`, and sets the time for the next.
    fn play_from(&mut self, count: usize, cx: &Context) {
        self.show(count, cx);
        self.show(count + 1, cx);
        self.go_on_after(1, cx);
    }

    fn show(&mut self, count: usize, cx: &Context) {
        self.game = self.whole.truncated(self.start.saturating_add(count));
        self.board.jump_to(&self.game, cx);
    }
}
