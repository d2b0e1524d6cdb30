//! The form that starts a game of Mastermind.

use ratatui::layout::Rect;

use super::picture::sample_clues;
use super::{DIRECTIONS, begin_solo, draw_game_picture, words};
use crate::rules::mastermind::{Preset, Rules, RulesError, Size};
use crate::screens::{Context, Request, Route, Title, View};
use crate::solvers::mastermind::Strength;
use crate::storage::{BreakerPlay, MastermindSetup, Mode, Play, Setups};
use crate::ui::canvas::Canvas;
use crate::ui::flow::Remark;
use crate::ui::form::{self, Action, Field, Form, cycled};
use crate::ui::key_table::KeyTable;
use crate::ui::spots::Spots;
use crate::ui::text;

const MODES: [Mode; 4] = [Mode::Solo, Mode::TwoPlayers, Mode::ComputerAsks, Mode::ComputerPlays];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Mode,
    Strength,
    Preset,
    Pegs,
    Colors,
    Guesses,
    Repeats,
}

pub struct SetupScreen {
    setup: MastermindSetup,
    focus: Row,
    remark: Option<Remark>,
}

impl SetupScreen {
    pub fn new(setup: MastermindSetup) -> Self {
        Self { setup, focus: Row::Mode, remark: None }
    }

    fn rows(&self) -> Vec<Row> {
        let has_strength = matches!(self.setup.mode, Mode::ComputerAsks | Mode::ComputerPlays);
        let rows = [
            Row::Mode,
            Row::Strength,
            Row::Preset,
            Row::Pegs,
            Row::Colors,
            Row::Guesses,
            Row::Repeats,
        ];
        rows.into_iter().filter(|&row| row != Row::Strength || has_strength).collect()
    }

    fn field(&self, row: Row) -> Field<'_> {
        let (rules, size) = (self.setup.rules, self.setup.rules.size());
        let codes = format!("{} possible codes.", text::grouped(size.code_count().into()));
        match row {
            Row::Mode => {
                let (value, note) = match self.setup.mode {
                    Mode::Solo => ("You guess", "The computer hides a code, and you break it."),
                    Mode::TwoPlayers => {
                        ("Two players", "One enters a secret, and the other breaks it.")
                    }
                    Mode::ComputerAsks => (
                        "Computer guesses",
                        "It breaks a code in your head, or helps you at a real board.",
                    ),
                    Mode::ComputerPlays => {
                        ("Watch the computer", "Enter a code, and watch the computer break it.")
                    }
                };
                Field::choice("Mode", value, note)
            }
            Row::Strength => {
                let strength = words::strength(self.setup.strength);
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
                Field::choice(
                    "Repeats",
                    value,
                    "Whether a color may stand twice in the secret or a guess.",
                )
            }
        }
    }

    fn form(&self) -> Form<'_> {
        let rows = self.rows();
        Form {
            fields: rows.iter().map(|&row| self.field(row)).collect(),
            focus: rows.iter().position(|&row| row == self.focus).unwrap_or(0),
            button: Some("Start"),
            remark: self.remark.as_ref(),
        }
    }

    fn change(&mut self, step: isize) -> Result<(), RulesError> {
        let setup = &mut self.setup;
        let (size, mut limit) = (setup.rules.size(), setup.rules.guess_limit());
        let (mut pegs, mut colors, mut repeats) = (size.pegs(), size.colors(), size.repeats());
        match self.focus {
            Row::Mode => setup.mode = cycled(MODES, setup.mode, step),
            Row::Strength => setup.strength = cycled(BreakerPlay::STRENGTHS, setup.strength, step),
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
            Row::Repeats => repeats ^= true,
        }
        setup.rules = Rules::new(Size::new(pegs, colors, repeats)?, limit)?;
        Ok(())
    }

    fn start(&self, cx: &mut Context) {
        cx.request(Request::SaveSetups(Setups { mastermind: self.setup, ..cx.setups.clone() }));
        let MastermindSetup { rules, mode, strength } = self.setup;
        match mode {
            Mode::Solo => begin_solo(rules, cx),
            Mode::TwoPlayers | Mode::ComputerPlays => cx.open(Route::MastermindSecret(self.setup)),
            Mode::ComputerAsks => {
                let play = BreakerPlay {
                    rules,
                    strength,
                    seed: cx.seed(),
                    secret: None,
                    clues: Vec::new(),
                };
                cx.begin(Play::Breaker(play));
            }
        }
    }
}

impl View for SetupScreen {
    type Action = Action;

    fn title(&self) -> Title {
        Title { name: "Mastermind", detail: "new game".into() }
    }

    fn directions(&self) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self) -> KeyTable<Action> {
        self.form().keys()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.remark = None;
        match action {
            Action::Step(step) => self.focus = cycled(self.rows(), self.focus, step),
            Action::Focus(index) => self.focus = self.rows()[index],
            Action::Change(step) => self.remark = self.change(step).err().map(Remark::refusal),
            Action::Pick(index, step) => {
                self.act(Action::Focus(index), cx);
                self.act(Action::Change(step), cx);
            }
            Action::Edit(_) => {}
            Action::Submit => self.start(cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, spots: &mut Spots<Action>) {
        let form = self.form();
        let (place, picture) = form::arrange(area, form.height());
        form.draw(canvas, place, spots);
        if let Some(picture) = picture {
            draw_game_picture(
                canvas,
                picture,
                self.setup.rules,
                &sample_clues(self.setup.rules.size()),
            );
        }
    }
}
