//! The form that starts a game of Mastermind.

use ratatui::layout::Rect;

use super::picture::draw_sample_picture;
use super::rules_rows::RulesRow;
use super::{DIRECTIONS, begin_against_evil, begin_solo};
use crate::model::{BreakerPlay, MastermindSetup, Mode, Play, Settings, Setups};
use crate::screens::form::Choices;
use crate::screens::{Context, Request, Route, SecretUse, Title};
use crate::solvers::mastermind::Strength;
use crate::ui::{Canvas, Field, Message, cycled, text};

const MODES: [Mode; 5] =
    [Mode::Solo, Mode::TwoPlayers, Mode::ComputerAsks, Mode::ComputerPlays, Mode::Evil];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Mode,
    Strength,
    Rules(RulesRow),
}

pub struct SetupForm {
    setup: MastermindSetup,
    settings: Settings,
}

impl SetupForm {
    pub fn new(last: MastermindSetup, settings: &Settings) -> Self {
        let setup = MastermindSetup { rules: settings.with_whole_set(last.rules), ..last };
        Self { setup, settings: settings.clone() }
    }
}

impl Choices for SetupForm {
    type Row = Row;

    const DIRECTIONS: &'static str = DIRECTIONS;
    const BUTTON: Option<&'static str> = Some("Start");

    fn title(&self) -> Title {
        Title { name: "Mastermind", detail: "new game".into() }
    }

    fn rows(&self) -> Vec<Row> {
        let has_strength = matches!(self.setup.mode, Mode::ComputerAsks | Mode::ComputerPlays);
        let strength = has_strength.then_some(Row::Strength);
        [Row::Mode].into_iter().chain(strength).chain(RulesRow::ALL.map(Row::Rules)).collect()
    }

    fn field(&self, row: Row) -> Field<'_> {
        match row {
            Row::Mode => {
                let note = match self.setup.mode {
                    Mode::Solo => "You break the computer's code.",
                    Mode::TwoPlayers => "One enters a secret, and the other breaks it.",
                    Mode::ComputerAsks => {
                        "It breaks a code in your head, or helps you at a real board."
                    }
                    Mode::ComputerPlays => "Enter a code, and watch the computer break it.",
                    Mode::Evil => {
                        "It hides no code, and gives the true answer that helps you least."
                    }
                };
                Field::choice("Mode", self.setup.mode.name(), note)
            }
            Row::Strength => {
                let strength = self.setup.strength;
                let note = match strength {
                    Strength::Casual => "It forgets older answers, as people do.",
                    Strength::Careful => "Each guess fits every answer so far.",
                    _ => "It plays the best guess that it can find.",
                };
                Field::choice("Strength", text::capitalized(strength.name()), note)
            }
            Row::Rules(row) => row.field(self.setup.rules),
        }
    }

    fn change(&mut self, row: Row, step: isize) -> Result<(), Message> {
        let setup = &mut self.setup;
        match row {
            Row::Mode => setup.mode = cycled(MODES, setup.mode, step),
            Row::Strength => {
                setup.strength = cycled(Strength::ALL.iter().copied(), setup.strength, step)
            }
            Row::Rules(row) => setup.rules = row.changed(setup.rules, step, &self.settings)?,
        }
        Ok(())
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Message> {
        cx.request(Request::SaveSetups(Setups {
            mastermind: self.setup,
            ..cx.model.setups.clone()
        }));
        let MastermindSetup { rules, mode, strength } = self.setup;
        match mode {
            Mode::Solo => begin_solo(rules, cx),
            Mode::Evil => begin_against_evil(rules, cx),
            Mode::TwoPlayers | Mode::ComputerPlays => {
                cx.open(Route::MastermindSecret(SecretUse::Game(self.setup)))
            }
            Mode::ComputerAsks => {
                let play = BreakerPlay::new(rules, strength, cx.seed(), None);
                cx.open_new_game(Play::Breaker(play));
            }
        }
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_sample_picture(canvas, area, self.setup.rules);
    }
}
