//! The form that starts a game of Mastermind.

use ratatui::layout::Rect;

use super::picture::draw_sample_picture;
use super::{DIRECTIONS, begin_solo};
use crate::model::{BreakerPlay, MastermindSetup, Mode, Play, Setups};
use crate::rules::mastermind::{Preset, Rules, Size};
use crate::rules::words::grouped;
use crate::screens::form::Choices;
use crate::screens::{Context, Request, Route, Title};
use crate::solvers::mastermind::Strength;
use crate::ui::{Canvas, Field, Message, cycled, text};

const MODES: [Mode; 4] = [Mode::Solo, Mode::TwoPlayers, Mode::ComputerAsks, Mode::ComputerPlays];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Mode,
    Strength,
    Preset,
    Pegs,
    Colors,
    Guesses,
    Repeats,
}

const ROWS: [Row; 7] =
    [Row::Mode, Row::Strength, Row::Preset, Row::Pegs, Row::Colors, Row::Guesses, Row::Repeats];

pub struct SetupForm {
    setup: MastermindSetup,
}

impl SetupForm {
    pub fn new(setup: MastermindSetup) -> Self {
        Self { setup }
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
        ROWS.into_iter().filter(|&row| row != Row::Strength || has_strength).collect()
    }

    fn field(&self, row: Row) -> Field<'_> {
        let rules = self.setup.rules;
        let size = rules.size();
        let codes = format!("{} possible codes.", grouped(size.code_count()));
        match row {
            Row::Mode => {
                let note = match self.setup.mode {
                    Mode::Solo => "You break the computer's code.",
                    Mode::TwoPlayers => "One enters a secret, and the other breaks it.",
                    Mode::ComputerAsks => {
                        "It breaks a code in your head, or helps you at a real board."
                    }
                    Mode::ComputerPlays => "Enter a code, and watch the computer break it.",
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
            Row::Preset => Field::choice(
                "Preset",
                text::capitalized(rules.preset().map_or("custom", Preset::name)),
                codes,
            ),
            Row::Pegs => Field::choice("Pegs", size.pegs(), codes),
            Row::Colors => Field::choice("Colors", size.colors(), codes),
            Row::Guesses => {
                let value =
                    rules.guess_limit().map_or("Unlimited".to_owned(), |limit| limit.to_string());
                Field::choice("Guesses", value, "From 1 to 99, or until it is solved.")
            }
            Row::Repeats => {
                let value = if size.repeats() { "Allowed" } else { "Not allowed" };
                let note = "Whether a color may stand twice in the secret or a guess.";
                Field::choice("Repeats", value, note)
            }
        }
    }

    fn change(&mut self, row: Row, step: isize) -> Result<(), Message> {
        let setup = &mut self.setup;
        let mut pegs = setup.rules.size().pegs();
        let mut colors = setup.rules.size().colors();
        let mut repeats = setup.rules.size().repeats();
        let mut limit = setup.rules.guess_limit();
        match row {
            Row::Mode => setup.mode = cycled(MODES, setup.mode, step),
            Row::Strength => {
                setup.strength = cycled(Strength::ALL.iter().copied(), setup.strength, step)
            }
            Row::Preset => {
                let next = setup
                    .rules
                    .preset()
                    .map(|preset| cycled(Preset::ALL.iter().copied(), preset, step));
                setup.rules = next.unwrap_or(Preset::Starter).rules();
                return Ok(());
            }
            Row::Pegs => pegs = cycled(Size::PEGS, pegs, step),
            Row::Colors => colors = cycled(Size::COLORS, colors, step),
            Row::Guesses => {
                limit = cycled(Rules::GUESS_LIMITS.map(Some).chain([None]), limit, step)
            }
            Row::Repeats => repeats = !repeats,
        }
        setup.rules = Rules::new(Size::new(pegs, colors, repeats)?, limit)?;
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
            Mode::TwoPlayers | Mode::ComputerPlays => cx.open(Route::MastermindSecret(self.setup)),
            Mode::ComputerAsks => {
                let play = BreakerPlay::new(rules, strength, cx.seed(), None);
                cx.open_new_game(Play::Breaker(play));
            }
        }
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_sample_picture(canvas, area, self.setup.rules.size());
    }
}
