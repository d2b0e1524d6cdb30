//! Entering a code for another person, or the computer, to break.

use ratatui::style::Style;
use ratatui::text::Span;

use super::board::{Action, Board, Entered};
use super::diagram::{Diagram, Place};
use super::stage::Stage;
use super::{DIRECTIONS, words};
use crate::model::{BreakerPlay, Maker, MastermindPlay, MastermindSetup, Mode, Model, Notes, Play};
use crate::rules::mastermind::Game;
use crate::screens::{Context, Scene, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Spots};

pub struct SecretScreen {
    setup: MastermindSetup,
    board: Board,
}

impl SecretScreen {
    pub fn new(setup: MastermindSetup) -> Self {
        Self { setup, board: Board::new(setup.rules.size()) }
    }

    fn is_for_a_person(&self) -> bool {
        self.setup.mode == Mode::TwoPlayers
    }
}

impl View for SecretScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Mastermind", detail: words::rules(self.setup.rules) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = self.board.keys(if self.is_for_a_person() { "hide it" } else { "start" });
        if !self.board.is_modal() {
            keys.back("back");
        }
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let Some(Entered::Code(secret)) = self.board.act(action)? else { return Ok(()) };
        let MastermindSetup { rules, strength, .. } = self.setup;
        let play = if self.is_for_a_person() {
            Play::Mastermind(MastermindPlay::new(Game::new(rules, secret)?, Maker::Person))
        } else {
            Play::Breaker(BreakerPlay::new(rules, strength, cx.seed(), Some(secret)))
        };
        let id = cx.open_new_game(play);
        cx.model.games.store(&id);
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        self.board.paste(text)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let mut diagram = Diagram::new(self.setup.rules.size(), &[]);
        diagram.secret = Some(self.board.entry.faces());
        diagram.limit = self.setup.rules.guess_limit();
        diagram.active = Some(Place::Secret);
        let aside = if self.is_for_a_person() {
            "Guesser: look away until it is hidden."
        } else {
            "The computer will not peek."
        };
        let mut stage = Stage {
            diagram,
            board: Some(&self.board),
            notes: Notes::default(),
            lead: vec![Span::styled("Enter the secret code", Style::new().bold())],
            message: scene.message.cloned(),
            asides: vec![Span::styled(aside, canvas.theme.faint())],
            earlier_hints: Vec::new(),
        };
        stage.draw(canvas, scene.area, spots);
    }
}
