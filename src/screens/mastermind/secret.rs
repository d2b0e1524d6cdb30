//! Entering a code for the computer to break, or for a challenge.

use ratatui::style::Style;
use ratatui::text::Span;

use super::board::{Action, Board, Entered};
use super::stage::Stage;
use super::words;
use crate::model::{BreakerPlay, Challenge, MastermindSetup, Model, Play};
use crate::rules::mastermind::Rules;
use crate::screens::{Context, Route, Scene, SecretUse, Title, View};
use crate::ui::{Canvas, KeyTable, Message, Spots};

pub struct SecretScreen {
    usage: SecretUse,
    rules: Rules,
    board: Board,
}

impl SecretScreen {
    pub fn new(usage: SecretUse) -> Self {
        let (SecretUse::Game(MastermindSetup { rules, .. }) | SecretUse::Challenge(rules)) = usage;
        Self { usage, rules, board: Board::new(rules) }
    }

    /// What `Enter` is called, and what is said beside the board.
    fn wording(&self) -> (&'static str, &'static str) {
        match self.usage {
            SecretUse::Game(_) => ("start", "The computer will not peek."),
            SecretUse::Challenge(_) => ("hide it", "It will be hidden in a word to send."),
        }
    }
}

impl View for SecretScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: "Mastermind", detail: words::rules(self.rules) }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(words::guessing_directions(self.rules, false))
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let (submit, _) = self.wording();
        let mut keys = self.board.keys(submit);
        if !self.board.is_modal() {
            keys.back("back");
        }
        keys
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let Some(Entered::Code(secret)) = self.board.act(action)? else { return Ok(()) };
        let rules = self.rules;
        let play = match self.usage {
            SecretUse::Game(setup) => {
                Play::Breaker(BreakerPlay::new(rules, setup.strength, cx.seed(), Some(secret)))
            }
            SecretUse::Challenge(_) => {
                let word = Challenge { rules, secret }.word(cx.seed() as u8);
                cx.open(Route::Challenge(word));
                return Ok(());
            }
        };
        let id = cx.open_new_game(play);
        cx.model.games.store(&id);
        Ok(())
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Result<(), Message> {
        self.board.paste(text)
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let (_, aside) = self.wording();
        let mut stage = Stage::for_a_secret(self.rules, Some(&self.board));
        stage.lead.push(Span::styled("Enter the secret code", Style::new().bold()));
        stage.asides.push(Span::styled(aside, canvas.theme.faint()));
        stage.draw(scene, canvas, spots);
    }
}
