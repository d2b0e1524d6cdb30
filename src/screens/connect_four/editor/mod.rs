//! The position editor: a board set up disc by disc, for the analysis board.

mod draft;
mod draw;
mod keys;
mod reachability;

use super::sizing;
use crate::model::{Model, Names};
use crate::rules::connect_four::{Cell, Column, Grid, Pasted, Player, Rules, Transcript};
use crate::screens::{Context, Question, Request, Scene, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Spots};
use draft::Draft;
use reachability::Reachability;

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
        let Transcript { game, names } = self.known_game(cx.model).unwrap_or(found);
        if game != cx.model.analysis.tree().game() || names != *cx.model.analysis.names() {
            cx.model.analysis.replace(game, names);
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
            None => keys::table(self),
        }
    }

    fn question(&self, action: Action, _: &Model) -> Option<Question> {
        let grid = self.draft.grid();
        let has_work = grid != self.start && grid.discs().next().is_some();
        let question = Question { text: "Throw this position away?", yes: "throw away" };
        (matches!(action, Action::Leave) && has_work).then_some(question)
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
                draft.change(Grid::under(grid.rules()));
                draft.go_to_column(Column::new(0));
            }
            Action::OfferSize(rules) => self.size_on_offer = Some(rules),
            Action::TakeSize(rules) => draft.change(grid.resized(rules)),
            Action::KeepSize => {}
            Action::Analyze => self.is_waiting = true,
            Action::Leave => cx.request(Request::Back),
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
