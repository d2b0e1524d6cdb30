//! The analysis board: any position, with every column's worth and a tree of variations.
//!
//! The tree is the model's, which is stored, so leaving loses nothing.

mod acting;
mod draw;
mod field;
mod intake;
mod keys;
mod move_list;
mod page;
mod practice;
mod sections;
mod shelf;
mod start;
mod studying;
mod words;

use std::time::Duration;

use derive_more::From;

pub use start::AnalysisStart;

use super::board::{self, Board};
use super::map_aid::MapAid;
use super::playout::{self, Playout};
use super::research::{Inquiry, Research};
use crate::coach::connect_four::Idea;
use crate::model::{Analysis, Change, Model, MoveTree, OPENING_MOVES, OwnGames, Sheet, TreeError};
use crate::rules::connect_four::{Archived, Game, Grid, Rules, Size};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Request, Scene, Shareable, Title, View};
use crate::solvers::connect_four::OrderError;
use crate::storage::EncodedFile;
use crate::ui::{Canvas, Edit, KeyTable, Message, Spots};
use field::Field;
use page::Page;
use practice::Practice;
use shelf::Shelf;
use studying::{Library, Subject};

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
    research: Research,
    /// While its page is open.
    map: Option<MapAid>,
    /// The search for the moves of a pasted board.
    ordering: Option<Pending<Result<Game, OrderError>>>,
    /// A pasted board that has not got onto this one, and that the editor can mend.
    pasted_board: Option<Grid>,
    /// The game that was pasted last, with what its text says of its date and its result.
    pasted_game: Option<Archived>,
    /// `None` until an opening is on the board.
    own_games: Option<Pending<OwnGames>>,
    library: Library,
    /// The first row that is shown of a comment too long for its page.
    comment_scroll: usize,
}

/// What the keys are for at the moment.
enum Mode {
    Moves,
    Typing(Field, Subject),
    /// The next column is to be popped.
    Popping,
    /// These rules are on offer.
    Sizing(Rules),
    BestLine(Box<Playout>),
    Studies(Shelf),
    /// This game against the computer is on offer.
    Practice(Practice),
}

#[derive(Clone, Copy, From)]
pub enum Action {
    #[from]
    Board(board::Action),
    /// Asks for the column to pop.
    BeginPop,
    PlayBest,
    BestLine,
    #[from]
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
    /// Keeps the main line as a game of the player's own.
    KeepGame,
    OpenLesson(Idea),
    WinIt,
    CopyMoves,
    CopyRecord,
    /// Opens the position editor.
    SetUp,
    OpenField,
    Comment,
    ScrollComment(isize),
    /// Keeps the moves as a study, or renames it.
    Name,
    ListStudies,
    #[from]
    Shelf(shelf::Action),
    /// Offers to play on against the computer.
    PlayOn,
    OfferPractice(Practice),
    BeginPractice(Practice),
    Edit(Edit),
    EndLine,
    OfferSize(Rules),
    TakeSize(Rules),
    /// Stops the search for an order of moves, or else returns to [`Mode::Moves`].
    Cancel,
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
            research: Research::new(&game),
            map: None,
            ordering: None,
            pasted_board: None,
            pasted_game: None,
            own_games: None,
            library: Library::default(),
            comment_scroll: 0,
            game,
        }
    }

    fn begin(&mut self, start: AnalysisStart, cx: &mut Context) {
        let analysis = &mut cx.model.analysis;
        if let Some(game) = start.game {
            let had_variations = analysis.tree().lines().len() > 1;
            if analysis.open(game, start.names) && had_variations {
                *cx.message = Some(Message::plain(words::WAY_BACK));
            }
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
        self.comment_scroll = 0;
        self.pasted_board = None;
        self.game = game;
    }

    /// The game that was pasted, while it is the line on the board.
    fn pasted_line(&self, analysis: &Analysis) -> Option<&Archived> {
        self.pasted_game.as_ref().filter(|it| it.transcript.game == *analysis.tree().line())
    }

    fn is_in_opening(&self) -> bool {
        self.game.moves().len() <= OPENING_MOVES
    }

    /// Keeps the map for as long as its page is open and the moves follow it.
    fn follow_map(&mut self, cx: &mut Context) {
        self.map.take_if(|map| self.page != Page::Map || !map.holds_in(&self.game));
        if self.page == Page::Map {
            self.map.get_or_insert_with(|| MapAid::new(&self.game)).tick(cx);
        }
    }

    /// A long history takes a while, and jobs run one at a time, so the first scores go ahead of it.
    fn read_own_games(&mut self, cx: &mut Context) {
        if self.own_games.is_none()
            && self.is_in_opening()
            && self.research.has_answered(Inquiry::Overview)
        {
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
        let detail = match self.mode {
            Mode::Studies(_) => "studies".to_owned(),
            _ => words::title(&model.analysis),
        };
        Title { name: "Analysis", detail }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        keys::table(self, &model.analysis)
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let is_own = matches!(&self.mode, Mode::Studies(it) if it.chosen_repertoire().is_none());
        (is_own && matches!(action, Action::Shelf(shelf::Action::Delete)))
            .then_some(Question { text: "Delete this study for good?", yes: "delete" })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        acting::obey(self, action, cx)
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        match &mut self.mode {
            Mode::Typing(field, _) => field.paste(text),
            _ => intake::read(self, text, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(start) = self.start.take() {
            self.begin(start, cx);
        }
        studying::tick(self, cx);
        if let Err(refusal) = intake::take_entered(self, cx) {
            cx.say(refusal);
        }
        // What was entered may have asked for the studies.
        studying::tick(self, cx);
        if let Mode::BestLine(line) = &mut self.mode {
            line.tick(cx);
            if line.is_complete() && line.moves().is_empty() {
                self.mode = Mode::Moves;
                cx.say(Message::plain("No line can be proven from here. Go by the estimates."));
            }
        }
        intake::take_order(self, cx);
        self.follow_tree(cx);
        self.research.tick(&self.game, &[Inquiry::Overview, Inquiry::Proofs], cx);
        self.read_own_games(cx);
        self.follow_map(cx);
        if let Some(unsaved) = cx.model.analysis.take_unsaved() {
            cx.request(Request::Save(EncodedFile::of(&unsaved)));
        }
    }

    fn next_change(&self, now: Duration) -> Option<Duration> {
        match &self.mode {
            Mode::Typing(field, subject) if studying::is_ready_for(subject, &self.library) => {
                self.board.next_frame(now).or(field.entered_at())
            }
            Mode::BestLine(line) => line.next_change(now).or(self.board.next_frame(now)),
            _ => self.board.next_frame(now),
        }
    }

    fn shareable(&self, model: &Model) -> Option<Shareable> {
        let tree = model.analysis.tree();
        let comment = tree.comment_on(tree.game().moves()).map(ToString::to_string);
        Some(Shareable { comment, ..Shareable::game(model.analysis.record_of(tree.game())) })
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}

/// Adds all the moves of `line` to `tree`, and goes to the one that it shows.
fn add_line(tree: &mut MoveTree, line: &Playout) -> Result<(), TreeError> {
    for &made in line.moves() {
        tree.play(made)?;
    }
    tree.go_to(tree.current(), line.game().moves().len());
    Ok(())
}

/// The moves of `game` under other rules, or no moves if they cannot all be played there.
fn on_board_of(rules: Rules, game: &Game) -> Game {
    Game::parse(rules, &game.to_string()).unwrap_or_else(|_| Game::new(rules))
}

fn show(screen: &mut AnalysisScreen, sheet: Sheet, remark: &str, cx: &mut Context) {
    screen.mode = Mode::Moves;
    screen.pasted_board = None;
    let was_a_study = cx.model.analysis.label().is_some();
    let has_replaced_moves = cx.model.analysis.replace(sheet);
    *cx.message = words::remark(remark, has_replaced_moves && !was_a_study);
}
