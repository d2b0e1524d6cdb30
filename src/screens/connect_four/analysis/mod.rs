//! The analysis board: any position, with every column's worth and a tree of variations.
//!
//! The tree is the model's, so leaving the screen loses nothing.

mod actions;
mod best_line;
mod draw;
mod field;
mod keys;
mod move_list;
mod page;
mod panel;
mod reading;
mod sections;
mod start;
mod study;
mod words;

use std::time::Duration;

pub use start::AnalysisStart;

use super::board::{self, Board};
use super::playout;
use crate::coach::connect_four::Idea;
use crate::model::{Change, Model, OPENING_MOVES, OwnGames};
use crate::rules::connect_four::{Game, Grid, Rules, Size};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Scene, Title, View};
use crate::solvers::connect_four::OrderError;
use crate::ui::{Canvas, Edit, KeyTable, Message, Spots};
use best_line::BestLine;
use field::Field;
use page::Page;
use study::Study;

pub const DIRECTIONS: &str = include_str!("../../../../assets/directions/analysis.txt");

pub struct AnalysisScreen {
    /// What the first tick is to put on the board.
    start: Option<AnalysisStart>,
    /// The moves on the board, as of the latest tick.
    game: Game,
    board: Board,
    /// Whether the mouse has pointed at a column since the board last changed.
    is_aiming: bool,
    mode: Mode,
    page: Page,
    shows_figures: bool,
    shows_threats: bool,
    study: Study,
    /// The search for the moves of a pasted board.
    ordering: Option<Pending<Result<Game, OrderError>>>,
    /// A pasted board that has not got onto this one, and that the editor can mend.
    pasted_board: Option<Grid>,
    /// `None` until an opening is on the board.
    own_games: Option<Pending<OwnGames>>,
}

/// What the keys are for at the moment.
enum Mode {
    Moves,
    Typing(Field),
    /// The next column is to be popped.
    Popping,
    /// These rules are on offer.
    Sizing(Rules),
    BestLine(Box<BestLine>),
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(board::Action),
    /// Asks for the column to pop.
    BeginPop,
    PlayBest,
    BestLine,
    Playout(playout::Action),
    /// Adds the best line to the tree.
    KeepLine,
    Step(isize),
    Switch(isize),
    GoTo {
        line: usize,
        moves: usize,
    },
    MainLine,
    Promote,
    Delete,
    Undo,
    Redo,
    Clear,
    TurnPage(isize),
    ShowPage(Page),
    Figures,
    Threats,
    Review,
    OpenLesson(Idea),
    CopyMoves,
    CopyRecord,
    /// Opens the position editor.
    SetUp,
    OpenField,
    Edit(Edit),
    EndLine,
    OfferSize(Rules),
    TakeSize(Rules),
    /// Stops the search for an order of moves, or else returns to [`Mode::Moves`].
    Cancel,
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

impl AnalysisScreen {
    pub fn new(start: AnalysisStart) -> Self {
        let game = Game::new(Size::STANDARD);
        Self {
            start: Some(start),
            board: Board::new(&game),
            is_aiming: false,
            mode: Mode::Moves,
            page: Page::Overview,
            shows_figures: true,
            shows_threats: false,
            study: Study::new((&game).into()),
            ordering: None,
            pasted_board: None,
            own_games: None,
            game,
        }
    }

    fn begin(&mut self, start: AnalysisStart, cx: &mut Context) {
        let analysis = &mut cx.model.analysis;
        if let Some(game) = start.game {
            analysis.open(game, start.names);
            let line = analysis.tree().current();
            analysis.walk().go_to(line, start.shown);
        }
        self.game = analysis.tree().game();
        self.board = Board::new(&self.game);
        let play = |tried| analysis.change(Change::Move, |tree| tree.play(tried)).map(drop);
        if let Err(cause) = start.tried.into_iter().try_for_each(play) {
            cx.say(cause.into());
        }
    }

    fn follow_tree(&mut self, cx: &Context) {
        let game = cx.model.analysis.tree().game();
        if game == self.game {
            return;
        }
        if game.rules() == self.game.rules() {
            self.board.jump_to(&game, cx);
        } else {
            self.board = Board::new(&game);
        }
        self.is_aiming = false;
        self.pasted_board = None;
        self.game = game;
    }

    fn is_in_opening(&self) -> bool {
        self.game.moves().len() <= OPENING_MOVES
    }

    /// A long history takes a while, and jobs run one at a time, so the first scores go ahead of it.
    fn read_own_games(&mut self, cx: &mut Context) {
        if self.own_games.is_none() && self.is_in_opening() && self.study.is_complete() {
            let read = Pending::new(|tools, _| Ok(OwnGames::of(&tools.files.history().games)));
            self.own_games = Some(read);
        }
        if let Some(own_games) = &mut self.own_games {
            own_games.poll(cx);
        }
    }
}

impl View for AnalysisScreen {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        Title { name: "Analysis", detail: words::title(&model.analysis) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        match &self.mode {
            _ if self.ordering.is_some() => keys::of_waiting(),
            Mode::BestLine(line) => keys::of_the_best_line(line),
            Mode::Moves => keys::of_the_moves(self, &model.analysis),
            Mode::Popping => keys::of_a_pop(self),
            Mode::Typing(_) => keys::of_the_field(),
            Mode::Sizing(rules) => keys::of_the_size(*rules),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        actions::act(self, action, cx)
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        match &mut self.mode {
            Mode::Typing(field) => field.paste(text),
            _ => reading::read(self, text, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(start) = self.start.take() {
            self.begin(start, cx);
        }
        if let Mode::Typing(field) = &mut self.mode
            && let Some(text) = field.take_entered(cx.now)
            && let Err(refusal) = reading::read(self, &text, cx)
        {
            cx.say(refusal);
        }
        if let Mode::BestLine(line) = &mut self.mode
            && let Err(no_line) = line.tick(&self.game, cx)
        {
            self.mode = Mode::Moves;
            cx.say(no_line);
        }
        reading::tick(self, cx);
        self.follow_tree(cx);
        self.study.tick((&self.game).into(), cx);
        self.read_own_games(cx);
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        match &self.mode {
            Mode::Typing(field) => self.board.next_frame(now).or(field.entered_at()),
            Mode::BestLine(line) => line.next_change(now).or(self.board.next_frame(now)),
            Mode::Moves | Mode::Popping | Mode::Sizing(_) => self.board.next_frame(now),
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}
