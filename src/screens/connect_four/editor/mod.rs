//! The position editor: a board set up disc by disc, for the analysis board.

mod draft;
mod draw;

use super::board::columns_label;
use super::{ordering, sizing};
use crate::model::{Model, Names, Sheet};
use crate::rules::connect_four::{
    Cell, Column, Game, Grid, Pasted, Player, Rules, Size, Transcript,
};
use crate::screens::jobs::Pending;
use crate::screens::{Context, Question, Request, Scene, Title, View};
use crate::solvers::connect_four::OrderError;
use crate::ui::{Canvas, Key, KeyTable, Message, Rank, Shortcut, Spots, cycled};
use draft::Draft;

const DIRECTIONS: &str = include_str!("../../../../assets/directions/editor.txt");

pub struct EditorScreen {
    /// The board that the screen opened with.
    start: Grid,
    draft: Draft,
    /// The board that `reachability` is about, which is the draft's after each tick.
    judged: Grid,
    reachability: Reachability,
    /// The latest game that was pasted. While the board is its own, its moves and names are kept.
    pasted: Option<Transcript>,
    size_on_offer: Option<Rules>,
    /// Whether the player has asked to analyze, and only the order of moves is missing.
    is_waiting: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    GoTo(Cell),
    GoToColumn(Column),
    Put(Player),
    Delete,
    /// Makes a cell red, then yellow, then empty.
    Cycle(Cell),
    Undo,
    Redo,
    SwapColors,
    Clear,
    OfferSize(Rules),
    TakeSize(Rules),
    KeepSize,
    Analyze,
    Leave,
    Quit,
}

impl EditorScreen {
    pub fn new(grid: Grid) -> Self {
        let mut screen = Self {
            start: grid,
            draft: Draft::new(grid),
            judged: grid,
            reachability: Reachability::of(grid),
            pasted: None,
            size_on_offer: None,
            is_waiting: false,
        };
        screen.go_to_fault();
        screen
    }

    fn go_to_fault(&mut self) {
        if let Err(cause) = self.draft.grid().check()
            && let Some(&cell) = cause.cells().first()
        {
            self.draft.go_to(cell);
        }
    }

    /// The board as it is drawn: with the size on offer, if there is one.
    fn shown(&self) -> Grid {
        let grid = self.draft.grid();
        self.size_on_offer.map_or(grid, |rules| grid.resized(rules))
    }

    /// The game that is known to end on this board: a pasted one, or the analysis board's own.
    fn known_game(&self, model: &Model) -> Option<Transcript> {
        let analyzed = Transcript {
            game: model.analysis.tree().game(),
            names: model.analysis.names().clone(),
        };
        let mut games = self.pasted.clone().into_iter().chain([analyzed]);
        games.find(|known| Grid::from(known.game.position()) == self.draft.grid())
    }

    fn analyze(&mut self, cx: &mut Context) {
        let found = match &self.reachability {
            Reachability::Searching(_) => return,
            Reachability::Possible(game) => {
                Transcript { game: game.clone(), names: Names::default() }
            }
            Reachability::Refused(cause) => {
                cx.say(Message::refusal(cause));
                self.is_waiting = false;
                return self.go_to_fault();
            }
        };
        let sheet = match self.known_game(cx.model) {
            Some(Transcript { game, names }) => Sheet::of_game(game, names),
            None => Sheet::of_position(found.game),
        };
        let analysis = &mut cx.model.analysis;
        if sheet.tree.game() != analysis.tree().game() || sheet.names != *analysis.names() {
            analysis.replace(sheet);
        }
        cx.request(Request::Back);
    }
}

impl View for EditorScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Set up a position", detail: super::words::board(self.shown().rules()) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        match self.size_on_offer {
            Some(rules) => {
                sizing::keys(rules, Action::OfferSize, Action::TakeSize(rules), Action::KeepSize)
            }
            None => key_table(self),
        }
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let grid = self.draft.grid();
        let has_work = grid != self.start && grid.discs().next().is_some();
        let question = Question { text: "Throw this position away?", yes: "throw away" };
        (matches!(action, Action::Leave | Action::Quit) && has_work).then_some(question)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let draft = &mut self.draft;
        let grid = draft.grid();
        self.is_waiting = false;
        self.size_on_offer = None;
        match action {
            Action::GoTo(cell) => draft.go_to(cell),
            Action::GoToColumn(column) => draft.go_to_column(column),
            Action::Put(player) => {
                draft.set(Some(player));
                draft.go_to(Cell { row: draft.cursor().row + 1, ..draft.cursor() });
            }
            Action::Delete => draft.set(None),
            Action::Cycle(cell) => {
                draft.go_to(cell);
                draft.set(match grid.at(cell) {
                    None => Some(Player::Red),
                    Some(Player::Red) => Some(Player::Yellow),
                    Some(Player::Yellow) => None,
                });
            }
            Action::Undo if draft.can_undo() => draft.undo(),
            Action::Undo => return Err(Message::refusal("There is nothing to take back")),
            Action::Redo if draft.can_redo() => draft.redo(),
            Action::Redo => return Err(Message::refusal("There is nothing to redo")),
            Action::SwapColors => draft.change(grid.with_colors_swapped()),
            Action::Clear => {
                draft.change(Grid::new(grid.rules()));
                draft.go_to_column(Column::new(0));
            }
            Action::OfferSize(rules) => self.size_on_offer = Some(rules),
            Action::TakeSize(rules) => draft.change(grid.resized(rules)),
            Action::KeepSize => {}
            Action::Analyze => self.is_waiting = true,
            Action::Leave => cx.request(Request::Back),
            Action::Quit => cx.request(Request::Quit),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        match Pasted::read(text, self.shown().rules())? {
            Pasted::Board(grid) => self.draft.change(grid),
            Pasted::Game(transcript) => {
                self.draft.change(transcript.game.position().into());
                self.pasted = Some(transcript);
            }
        }
        self.is_waiting = false;
        self.size_on_offer = None;
        self.go_to_fault();
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.judged != self.draft.grid() {
            self.judged = self.draft.grid();
            self.reachability = Reachability::of(self.judged);
        }
        if let Some(known) = self.known_game(cx.model) {
            self.reachability = Reachability::Possible(known.game);
        }
        self.reachability.poll(cx);
        if self.is_waiting {
            self.analyze(cx);
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        draw::draw(self, scene, canvas, spots);
    }
}

/// Whether a game leads to the board that is being set up.
enum Reachability {
    Searching(Pending<Result<Game, OrderError>>),
    Possible(Game),
    /// The board is impossible, or the search gave up.
    Refused(OrderError),
}

impl Reachability {
    /// What shows at a glance is known at once. The rest takes a job.
    pub fn of(grid: Grid) -> Self {
        if let Err(cause) = grid.check() {
            return Self::Refused(cause.into());
        }
        Self::Searching(ordering::search(grid))
    }

    pub fn poll(&mut self, cx: &mut Context) {
        let Self::Searching(search) = self else { return };
        match search.take(cx) {
            Some(Ok(game)) => *self = Self::Possible(game),
            Some(Err(cause)) => *self = Self::Refused(cause),
            None => {}
        }
    }

    /// The discs to point at.
    pub fn faults(&self) -> &[Cell] {
        match self {
            Self::Refused(OrderError::Grid(cause)) => cause.cells(),
            _ => &[],
        }
    }
}

fn key_table(screen: &EditorScreen) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    bind_discs(&mut keys);
    bind_cursor(screen.draft.cursor(), screen.draft.grid().size(), &mut keys);
    let is_refused = matches!(screen.reachability, Reachability::Refused(_));
    keys.key(Key::Enter, "analyze", Action::Analyze)
        .explain("Put this position on the analysis board. So does o")
        .rank(Rank::Essential)
        .listed_if(!is_refused);
    keys.also([(Shortcut::Analyze.key(), Action::Analyze)]);
    bind_whole_board(screen, &mut keys);
    keys.key(Key::Esc, "back", Action::Leave)
        .explain("Back to the analysis board as it was")
        .rank(Rank::Back);
    keys.quit_by(Action::Quit);
    keys
}

fn bind_discs(keys: &mut KeyTable<Action>) {
    keys.key(Key::Char('r'), "red", Action::Put(Player::Red))
        .explain("Put a red disc, and go up")
        .rank(Rank::Essential);
    keys.key(Key::Char('y'), "yellow", Action::Put(Player::Yellow))
        .explain("Put a yellow disc, and go up")
        .rank(Rank::Essential);
    keys.shortcut(Shortcut::Delete, Action::Delete).explain("Empty the cell. So does Delete");
    keys.also([(Key::Delete, Action::Delete)]);
}

fn bind_cursor(cursor: Cell, size: Size, keys: &mut KeyTable<Action>) {
    let beside = |step| Column::new(cursor.column.index().saturating_add_signed(step));
    let across = |step| Action::GoTo(Cell { column: beside(step), ..cursor });
    let up = |step| Action::GoTo(Cell { row: cursor.row.saturating_add_signed(step), ..cursor });
    let arrows =
        [(Key::Left, across(-1)), (Key::Right, across(1)), (Key::Up, up(1)), (Key::Down, up(-1))];
    keys.group("←→ ↑↓", "cell", arrows).explain("Choose a cell").rank(Rank::Unlisted);

    let next = |step| Action::GoToColumn(cycled(size.columns(), cursor.column, step));
    keys.key(Key::Tab, "next column", next(1)).explain("The next column's lowest empty cell");
    keys.also([(Key::BackTab, next(-1))]);
    let jumps =
        size.columns().map(|column| (Key::Char(column.symbol()), Action::GoToColumn(column)));
    keys.group(&columns_label(size), "column", jumps)
        .explain("That column's lowest empty cell")
        .rank(Rank::Unlisted);
    keys.key(Key::Char(' '), "change", Action::Cycle(cursor))
        .explain("Red, yellow, empty in turn. So does a click")
        .rank(Rank::Unlisted);
}

fn bind_whole_board(screen: &EditorScreen, keys: &mut KeyTable<Action>) {
    let grid = screen.draft.grid();
    let has_discs = grid.discs().next().is_some();
    let needs_swapping =
        matches!(&screen.reachability, Reachability::Refused(cause) if cause.suggests_swapping());
    keys.shortcut(Shortcut::Undo, Action::Undo)
        .explain("Take back any change. So does Backspace")
        .listed_if(screen.draft.can_undo());
    keys.also([(Key::Backspace, Action::Undo)]);
    keys.shortcut(Shortcut::Redo, Action::Redo).listed_if(screen.draft.can_redo());
    keys.shortcut(Shortcut::SwapColors, Action::SwapColors)
        .explain("Swap the colors, for a game that yellow started")
        .rank(if needs_swapping { Rank::Essential } else { Rank::Ordinary })
        .listed_if(has_discs);
    keys.shortcut(Shortcut::New, Action::Clear)
        .called("new")
        .explain("An empty board")
        .listed_if(has_discs);
    keys.shortcut(Shortcut::Size, Action::OfferSize(grid.rules()))
        .explain("Another board size, or other rules");
}
