//! A line of moves that is played out with real discs: by itself, or step by step.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::Board;
use super::diagram::Diagram;
use crate::coach::connect_four::{Continuation, best_line};
use crate::model::Animation;
use crate::rules::connect_four::{Game, Move, Situation};
use crate::screens::Context;
use crate::screens::jobs::Pending;
use crate::ui::{Key, KeyTable, Need, Panel, Rank, Role, Shortcut, Theme, text};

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
    /// The first moves, and what the coach says and draws of them.
    pub continuation: Continuation,
    /// The game with all of the moves.
    whole: Game,
    /// How many moves there were before the first of them.
    start: usize,
    /// The game as far as it is on the board.
    game: Game,
    board: Board,
    /// When the next move is due, unless it is paused.
    due: Option<Duration>,
    /// The search for the moves that follow those of the continuation.
    rest: Option<Pending<Vec<Move>>>,
}

impl Playout {
    /// The moves of `continuation` from `before`, paused in front of the first.
    pub fn new(before: &Game, continuation: Continuation) -> Self {
        let mut playout = Self {
            continuation,
            whole: before.clone(),
            start: before.moves().len(),
            game: before.clone(),
            board: Board::new(before),
            due: None,
            rest: None,
        };
        playout.extend(&playout.continuation.moves.clone());
        playout
    }

    /// The moves of `continuation`, and then best play as far as it can be proven.
    pub fn to_the_end(before: &Game, continuation: Continuation) -> Self {
        let mut playout = Self::new(before, continuation);
        let end = Situation::from(&playout.whole);
        if !end.position().is_over() {
            let search =
                Pending::new(move |tools, stop| Ok(best_line(&mut tools.solver, &end, stop)));
            playout.rest = Some(search);
        }
        playout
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

    pub fn is_paused(&self) -> bool {
        self.due.is_none() && !self.is_at_end()
    }

    /// Whether all the moves have been found.
    pub fn is_complete(&self) -> bool {
        self.rest.is_none()
    }

    /// Drops the next move. The rest follow by themselves, unless animation is off.
    pub fn play(&mut self, cx: &Context) {
        self.show(self.shown() + 1, cx);
        self.go_on_after(1, cx);
    }

    /// Pauses after `count` moves, with no falling disc, as the player has seen those played.
    pub fn skip(&mut self, count: usize) {
        self.game = self.whole.truncated(self.start.saturating_add(count));
        self.board = Board::new(&self.game);
        self.due = None;
    }

    /// Lets the next move follow after as long as so many `moves` take, unless animation is off.
    pub fn go_on_after(&mut self, moves: u64, cx: &Context) {
        self.due = (cx.animation != Animation::Off).then(|| cx.motion(moves * PACE_MILLIS).end());
    }

    pub fn act(&mut self, action: Action, cx: &Context) {
        let was_playing = self.due.take().is_some();
        match action {
            Action::Step(step) => self.show(self.shown().saturating_add_signed(step), cx),
            Action::Show(count) => self.show(count, cx),
            Action::PlayOrPause if self.is_at_end() => {
                self.show(0, cx);
                self.play(cx);
            }
            Action::PlayOrPause if was_playing => {}
            Action::PlayOrPause => self.play(cx),
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let Some(moves) = self.rest.as_mut().and_then(|rest| rest.take(cx)) {
            let had_nothing_to_play = self.moves().is_empty();
            self.rest = None;
            self.extend(&moves);
            if had_nothing_to_play {
                self.play(cx);
            }
        }
        if self.due.is_some_and(|due| due <= cx.now) && !self.is_at_end() {
            self.play(cx);
        }
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.board.next_frame(now).or(self.due.filter(|_| !self.is_at_end()))
    }

    /// Binds the key that plays the moves or pauses them.
    pub fn bind_follow<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>) {
        let brief = match self.due {
            _ if self.is_at_end() => "replay",
            Some(_) => "pause",
            None => "follow",
        };
        keys.shortcut(Shortcut::Follow, Action::PlayOrPause.into())
            .called(brief)
            .explain("Play the moves out, or pause");
    }

    /// Binds the keys that play the moves and step through them.
    pub fn bind<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>) {
        self.bind_follow(keys);
        keys.left_right("step", |step| Action::Step(step).into())
            .explain("Step through the line")
            .rank(Rank::Essential);
        let ends =
            [(Key::Home, Action::Show(0).into()), (Key::End, Action::Show(usize::MAX).into())];
        keys.group("Home End", "ends", ends).explain("Its start, its end").rank(Rank::Unlisted);
    }

    /// The board. The continuation's lines stay joined until the other side takes a cell of theirs,
    /// and its labels stay until a pop moves the discs.
    pub fn diagram(&self) -> Diagram<'_> {
        let mut diagram = self.board.diagram(&self.game);
        let position = self.game.position();
        let has_shifted =
            self.moves()[..self.shown()].iter().skip(1).any(|it| matches!(it, Move::Pop(_)));
        // The coach's words speak of the board after the first move.
        if self.shown() == 1 && !self.continuation.words.is_empty() {
            diagram.show(&self.continuation);
            return diagram;
        }
        if !position.is_over() {
            let lines = self.continuation.lines.iter();
            diagram.lines.extend(lines.filter(|line| line.is_open_in(&position)));
        }
        if !has_shifted {
            diagram.labels.clone_from(&self.continuation.labels);
        }
        diagram
    }

    /// What has just happened, or why the line stops before the game does.
    pub fn progress(&self) -> String {
        if !self.is_at_end() || self.game.position().is_over() {
            return self.caption();
        }
        match &self.rest {
            Some(rest) => rest.status("Looking for the rest of the line…").to_owned(),
            None => "No more is proven from here.".to_owned(),
        }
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

    /// Writes the progress, and the moves with the latest picked out.
    pub fn write<A: Copy + From<Action>>(&self, theme: &Theme, panel: &mut Panel<A>) {
        panel.gap();
        panel
            .say(Need::Always, &self.progress(), Style::new().bold())
            .on_click(Action::PlayOrPause.into());
        let mut player = self.whole.truncated(self.start).position().to_move();
        let mut spans = Vec::new();
        for (count, made) in (1..).zip(self.moves()) {
            let style = if count == self.shown() {
                theme.badge(Role::Disc(player))
            } else if count < self.shown() {
                theme.strong(Role::PlayerText(player))
            } else {
                theme.faint()
            };
            spans.push(Span::styled(format!("{made:^3}"), style));
            player = player.opponent();
        }
        let rows = spans.chunks(usize::from(panel.width / 3)).map(|row| Line::from(row.to_vec()));
        panel.lines(Need::Medium, rows.collect());
    }

    fn is_at_end(&self) -> bool {
        self.shown() == self.moves().len()
    }

    /// Adds moves at the end, as far as they are legal.
    fn extend(&mut self, moves: &[Move]) {
        for &made in moves {
            if self.whole.play(made).is_err() {
                break;
            }
        }
    }

    fn show(&mut self, count: usize, cx: &Context) {
        self.game = self.whole.truncated(self.start.saturating_add(count));
        self.board.jump_to(&self.game, cx);
    }
}
