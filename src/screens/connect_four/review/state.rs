//! Where the player is in a review, and the ways from there.

use super::finding::{Finding, Future};
use super::findings::Findings;
use super::proving::Proving;
use super::retry::{self, Retry};
use crate::coach::connect_four::Idea;
use crate::model::{ConnectFourPlay, Play, Purpose, Record, Topic};
use crate::rules::connect_four::{Game, Move};
use crate::screens::connect_four::board::{self, Board};
use crate::screens::connect_four::played_line::PlayedLine;
use crate::screens::connect_four::{AnalysisStart, play_of, playout};
use crate::screens::{Context, Route};
use crate::ui::{Message, Stops, turn_beside};

pub struct ReviewScreen {
    pub(super) record: Record,
    pub(super) findings: Findings,
    pub(super) proving: Proving,
    /// The number of the move that is shown, from 1. Without one, the game's story is.
    pub(super) shown: Option<usize>,
    /// Which future of that move is on the board.
    pub(super) future: Future,
    pub(super) mode: Mode,
    pub(super) board: Board,
    pub(super) shows_threats: bool,
}

pub enum Mode {
    Reading,
    /// All that there is to say, scrolled down by so many rows.
    InFull {
        scroll: usize,
    },
    Following(Box<PlayedLine>),
    Retrying(Box<Retry>),
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Outside a retry, a drop opens the analysis board with that move.
    Board(board::Action),
    Playout(playout::Action),
    Retry(retry::Action),
    Story,
    Step(isize),
    Show(usize),
    /// Shows a move by the future that has its idea.
    Study(usize),
    NextMoment(isize),
    NextSlip(isize),
    Look(Future),
    Follow(Future),
    Explain,
    ScrollTo(usize),
    BeginRetry,
    PlayOn,
    Close,
    Threats,
    Analyze,
    OpenLesson(Idea),
    Copy,
}

impl From<board::Action> for Action {
    fn from(action: board::Action) -> Self {
        Self::Board(action)
    }
}

impl From<playout::Action> for Action {
    fn from(action: playout::Action) -> Self {
        Self::Playout(action)
    }
}

impl ReviewScreen {
    pub fn new(record: Record) -> Self {
        let game = &play_of(&record).game;
        Self {
            findings: Findings::new(game),
            proving: Proving::default(),
            shown: None,
            future: Future::Played,
            mode: Mode::Reading,
            board: Board::new(game),
            shows_threats: false,
            record,
        }
    }

    pub(super) fn play(&self) -> &ConnectFourPlay {
        play_of(&self.record)
    }

    /// What was found of the move that is shown.
    pub(super) fn finding(&self) -> Option<&Finding> {
        self.findings.of(self.shown?)
    }

    /// The idea of the move that is shown, unless a retry hides it.
    pub(super) fn named_idea(&self) -> Option<Idea> {
        let is_hidden = matches!(&self.mode, Mode::Retrying(retry) if !retry.is_over());
        self.finding()?.idea.filter(|_| !is_hidden)
    }

    pub(super) fn line(&self) -> Option<&PlayedLine> {
        match &self.mode {
            Mode::Following(line) => Some(line),
            Mode::Retrying(retry) => retry.line(),
            Mode::Reading | Mode::InFull { .. } => None,
        }
    }

    pub(super) fn game_on_board(&self) -> Game {
        match &self.mode {
            Mode::Following(line) => line.playout.game().clone(),
            Mode::Retrying(retry) => retry.game().clone(),
            Mode::Reading | Mode::InFull { .. } => self.game_of_the_page(),
        }
    }

    fn game_of_the_page(&self) -> Game {
        let mut game = self.play().game.truncated(self.shown.unwrap_or(usize::MAX));
        let continuation = self.finding().map(|found| found.continuation(self.future));
        if let Some(&first) = continuation.and_then(|it| it.moves.first()) {
            game.undo();
            game.play(first).expect("the coach's moves are legal");
        }
        game
    }

    pub(super) fn obey(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match (action, &mut self.mode) {
            (Action::Board(action), Mode::Retrying(retry)) => retry.use_board(action, cx)?,
            (Action::Retry(action), Mode::Retrying(retry)) => retry.act(action, cx),
            (Action::PlayOn, Mode::Retrying(retry)) => play_on(play_of(&self.record), retry, cx),
            (Action::Playout(action), Mode::Retrying(retry)) => {
                if let Some(line) = retry.line_mut() {
                    line.playout.act(action, cx);
                }
            }
            (Action::Playout(action), Mode::Following(line)) => line.playout.act(action, cx),
            (Action::Board(board::Action::Make(chosen)), _) => self.analyze(Some(chosen), cx)?,
            (Action::Board(_) | Action::Playout(_) | Action::Retry(_) | Action::PlayOn, _) => {}

            (Action::Story, _) => self.show(None, Future::Played, cx),
            (Action::Step(step), _) => {
                let number = turn_beside(self.shown, step, 1..self.findings.total() + 1);
                self.show(number, Future::Played, cx);
            }
            (Action::Show(number), _) => self.show_move(number, cx),
            (Action::Study(number), _) => self.study(number, cx),
            (Action::NextMoment(step), _) => {
                self.jump(self.findings.moments(), "key moment", step, cx)?
            }
            (Action::NextSlip(step), _) => self.jump(self.findings.slips(), "slip", step, cx)?,
            (Action::Look(future), _) => {
                self.require(future)?;
                self.show(self.shown, future, cx);
            }
            (Action::Follow(future), _) => self.follow(future, cx)?,
            (Action::Explain, _) => self.mode = Mode::InFull { scroll: 0 },
            (Action::ScrollTo(scroll), _) => self.mode = Mode::InFull { scroll },
            (Action::BeginRetry, _) => self.begin_retry()?,
            (Action::Close, _) => self.show(self.shown, self.future, cx),
            (Action::Threats, _) => self.shows_threats = !self.shows_threats,
            (Action::Analyze, _) => self.analyze(None, cx)?,
            (Action::OpenLesson(idea), _) => cx.open(Route::Lesson(Topic::ConnectFour(idea))),
            (Action::Copy, _) => cx.copy(self.record.play.notation()),
        }
        Ok(())
    }

    fn show(&mut self, shown: Option<usize>, future: Future, cx: &Context) {
        self.shown = shown;
        self.future = future;
        self.mode = Mode::Reading;
        self.board.jump_to(&self.game_of_the_page(), cx);
    }

    fn show_move(&mut self, number: usize, cx: &Context) {
        let last = self.findings.total();
        self.show((last > 0).then(|| number.clamp(1, last)), Future::Played, cx);
    }

    fn study(&mut self, number: usize, cx: &Context) {
        let future = self.findings.of(number).map_or(Future::Played, Finding::main_future);
        self.show(Some(number), future, cx);
    }

    fn jump(
        &mut self,
        turns: Vec<usize>,
        name: &'static str,
        step: isize,
        cx: &Context,
    ) -> Result<(), Message> {
        let stops = Stops { turns, name, is_complete: self.findings.is_complete() };
        match stops.jump(self.shown, step)? {
            Some(number) => self.study(number, cx),
            None => self.show(None, Future::Played, cx),
        }
        Ok(())
    }

    /// What was found of the move shown, if it has this future.
    fn require(&self, future: Future) -> Result<&Finding, Message> {
        match self.finding() {
            None if self.shown.is_none() => Err(Message::refusal("Choose a move first")),
            None => Err(Message::plain("This move has not been reviewed yet.")),
            Some(found) if future == Future::Better && found.better.is_none() => {
                let made = found.review.made.words();
                Err(Message::plain(format!("No move is known to be better than {made}.")))
            }
            Some(found) => Ok(found),
        }
    }

    fn follow(&mut self, future: Future, cx: &Context) -> Result<(), Message> {
        let found = self.require(future)?;
        let before = self.play().game.truncated(found.review.number - 1);
        let ends_the_game = self.play().game.truncated(found.review.number).position().is_over();
        if future == Future::Played && ends_the_game {
            return Err(Message::plain("The game ended with this move."));
        }
        let line = PlayedLine::new(&before, found.continuation(future).clone(), cx);
        self.future = future;
        self.mode = Mode::Following(Box::new(line));
        Ok(())
    }

    fn begin_retry(&mut self) -> Result<(), Message> {
        let found = self.require(Future::Played)?;
        let before = self.play().game.truncated(found.review.number - 1);
        self.mode = Mode::Retrying(Box::new(Retry::new(found.clone(), before)));
        self.shows_threats = false;
        Ok(())
    }

    /// Opens the analysis board on the position that is shown, with `tried` played there.
    fn analyze(&self, tried: Option<Move>, cx: &mut Context) -> Result<(), Message> {
        let mut game = self.game_on_board();
        if let Some(tried) = tried {
            game.play(tried)?;
        }
        let pairs = game.moves().iter().zip(self.play().game.moves());
        let shared = pairs.take_while(|(here, played)| here == played).count();
        let start = AnalysisStart::of_record(&self.record).showing(shared);
        let start = game.moves()[shared..].iter().copied().fold(start, AnalysisStart::trying);
        cx.open(Route::Analysis(Box::new(start)));
        Ok(())
    }
}

/// Opens a game against the computer from the retried position, or from its answer once that is known.
fn play_on(play: &ConnectFourPlay, retry: &Retry, cx: &mut Context) {
    let moves = retry.before.moves().len() + 1;
    let answered = retry.line().map(|line| line.playout.whole().truncated(moves));
    let game = match answered {
        Some(game) if retry.is_over() && !game.position().is_over() => game,
        _ => retry.before.clone(),
    };
    let play = play.played_on(game, retry.original.review.player, cx.seed());
    let id = cx.new_game(Play::ConnectFour(play), Purpose::Exercise);
    cx.open(Route::PlayOn(id));
}
