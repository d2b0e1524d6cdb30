//! The review of a game of Connect Four: step through it, see what was better, and try it.

mod draw;
mod explorer;
mod findings;
mod graph;
mod keys;
mod overview;
mod panel;

use std::time::Duration;

use super::board::{self, Board};
use super::{REVIEW_DIRECTIONS, play_of};
use crate::model::{Model, Play, Purpose, Record};
use crate::rules::connect_four::Game;
use crate::screens::{Context, Route, Scene, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Spots};
use explorer::Explorer;
use findings::Findings;

pub struct ReviewScreen {
    record: Record,
    findings: Findings,
    /// The number of moves on the board. The text is about the last of them.
    shown: usize,
    board: Board,
    /// Other moves that are being tried, in place of the game's.
    explorer: Option<Explorer>,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// A move on the game's board opens the explorer with it.
    Board(board::Action),
    Step(isize),
    Show(usize),
    NextFault(isize),
    /// Shows best play in place of the move shown, or from the explorer's position.
    BestLine,
    TakeBack,
    Threats,
    LeaveExplorer,
    Retry,
    Copy,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl ReviewScreen {
    pub fn new(record: Record) -> Self {
        let game = &play_of(&record).game;
        Self {
            findings: Findings::new(game),
            shown: game.moves().len(),
            board: Board::new(game),
            explorer: None,
            record,
        }
    }

    fn game_after(&self, moves: usize) -> Game {
        play_of(&self.record).game.truncated(moves)
    }

    fn show(&mut self, moves: usize, cx: &Context) {
        let game = self.game_after(moves);
        if game.moves().len() == self.shown + 1 {
            self.board.follow(&game, cx);
        } else {
            self.board = Board::new(&game);
        }
        self.shown = game.moves().len();
        self.explorer = None;
    }

    fn next_fault(&self, step: isize) -> Result<usize, Message> {
        self.findings.next_fault(self.shown, step).ok_or_else(|| {
            if self.findings.is_complete() {
                Message::plain("No mistake was found in this game.")
            } else {
                Message::plain("No mistake has been found yet.")
            }
        })
    }

    fn retry(&self, cx: &mut Context) {
        let play = play_of(&self.record).retry(self.shown, cx.seed());
        let id = cx.new_game(Play::ConnectFour(play), Purpose::Tryout);
        cx.open(Route::Retry(id));
    }
}

impl View for ReviewScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        let detail = match &self.explorer {
            Some(_) => "review · other moves".to_owned(),
            None => format!("review · move {} of {}", self.shown, self.findings.total()),
        };
        Title { name: "Connect Four", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(REVIEW_DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        match &self.explorer {
            Some(explorer) => keys::of_the_explorer(explorer),
            None => keys::of_the_game(&self.board),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.explorer) {
            (Action::Step(step), _) => self.show(self.shown.saturating_add_signed(step), cx),
            (Action::Show(moves), _) => self.show(moves, cx),
            (Action::NextFault(step), _) => self.show(self.next_fault(step)?, cx),
            (Action::Retry, _) => self.retry(cx),
            (Action::Copy, _) => cx.copy(self.record.play.notation()),
            (Action::LeaveExplorer, _) => self.explorer = None,

            (Action::Board(action), Some(explorer)) => explorer.act(action, cx)?,
            (Action::BestLine, Some(explorer)) => explorer.find_best_line(),
            (Action::TakeBack, Some(explorer)) => explorer.take_back(cx)?,
            (Action::Threats, Some(explorer)) => explorer.toggle_threats(),

            (Action::Board(action @ board::Action::Drop(_)), None) => {
                let mut explorer = Explorer::new(self.game_after(self.shown));
                explorer.act(action, cx)?;
                self.explorer = Some(explorer);
            }
            (Action::BestLine, None) => {
                let before = self.game_after(self.shown.saturating_sub(1));
                self.explorer.insert(Explorer::new(before)).find_best_line();
            }
            (Action::Board(_) | Action::TakeBack | Action::Threats, None) => {}
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(explorer) = &mut self.explorer {
            explorer.tick(cx);
        }
        if let Some(summary) = self.findings.poll(cx) {
            cx.model.games.note_review(&self.record, summary);
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        self.explorer.as_ref().map_or(&self.board, |explorer| &explorer.board).next_frame(now)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
