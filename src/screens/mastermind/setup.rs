//! The form that starts a game of Mastermind, and the rows that other forms share with it.

use ratatui::layout::Rect;

use super::diagram::draw_sample_picture;
use super::{DIRECTIONS, begin_against_evil, begin_solo};
use crate::model::{
    BreakerPlay, MastermindSetup, Match, MatchGame, Mode, Model, Name, Play, Seat, Settings, Terms,
};
use crate::rules::mastermind::{FeedbackKind, PegNames, Preset, Rules, Size};
use crate::rules::words::grouped;
use crate::screens::form::{Choices, name_field};
use crate::screens::{Context, Request, Route, SecretUse, Title};
use crate::solvers::mastermind::Strength;
use crate::ui::{Canvas, Field, Message, TextField, cycled, text};

const MODES: [Mode; 6] = [
    Mode::Solo,
    Mode::TwoPlayers,
    Mode::ComputerAsks,
    Mode::RealBoard,
    Mode::ComputerPlays,
    Mode::Evil,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SetupRow {
    Mode,
    Strength,
    Name(usize),
    Aids,
    Rounds,
    Rules(RulesRow),
}

pub struct SetupForm {
    setup: MastermindSetup,
    settings: Settings,
    /// Whether the mode was chosen on the way here, so that it has no row.
    is_mode_fixed: bool,
    names: [TextField; 2],
    rounds: usize,
    allows_aids: bool,
}

/// The row of a form that chooses the length of a match.
pub fn rounds_field(rounds: usize) -> Field<'static> {
    let note = "In a round each hides a code, and scores a point for each guess at it.";
    Field::choice("Rounds", rounds, note)
}

impl SetupForm {
    pub fn new(model: &Model) -> Self {
        Self::starting_with(model.setups.mastermind, model)
    }

    pub fn for_two(rules: Rules, model: &Model) -> Self {
        let setup = MastermindSetup { rules, mode: Mode::TwoPlayers, ..model.setups.mastermind };
        Self { is_mode_fixed: true, ..Self::starting_with(setup, model) }
    }

    fn starting_with(setup: MastermindSetup, model: &Model) -> Self {
        let Model { settings, setups, .. } = model;
        let (_, rounds) = setups.friend.mastermind();
        Self {
            setup: MastermindSetup { rules: settings.with_whole_set(setup.rules), ..setup },
            settings: settings.clone(),
            is_mode_fixed: false,
            names: model.usual_names().map(name_field),
            rounds,
            allows_aids: setups.friend.terms.allows_aids,
        }
    }

    fn terms(&self) -> Terms {
        let game = MatchGame::Mastermind { rules: self.setup.rules, rounds: self.rounds };
        Terms::new(game, self.allows_aids)
    }
}

impl Choices for SetupForm {
    type RowId = SetupRow;

    const DIRECTIONS: &'static str = DIRECTIONS;
    const BUTTON: Option<&'static str> = Some("Start");
    const WAY_BACK: &'static str = "back";

    fn title(&self) -> Title {
        let detail = if self.is_mode_fixed { "two players" } else { "new game" };
        Title { name: "Mastermind", detail: detail.into() }
    }

    fn rows(&self) -> Vec<SetupRow> {
        let mode = (!self.is_mode_fixed).then_some(SetupRow::Mode);
        let of_the_mode = match self.setup.mode {
            Mode::ComputerAsks | Mode::ComputerPlays => vec![SetupRow::Strength],
            Mode::TwoPlayers => {
                vec![SetupRow::Name(0), SetupRow::Name(1), SetupRow::Aids, SetupRow::Rounds]
            }
            Mode::Solo | Mode::RealBoard | Mode::Evil => Vec::new(),
        };
        mode.into_iter().chain(of_the_mode).chain(RulesRow::ALL.map(SetupRow::Rules)).collect()
    }

    fn field(&self, row: SetupRow) -> Field<'_> {
        match row {
            SetupRow::Mode => {
                let note = match self.setup.mode {
                    Mode::Solo => "You break the computer's code.",
                    Mode::TwoPlayers => {
                        "A match: you hide codes by turns, and the harder ones win."
                    }
                    Mode::ComputerAsks => "It breaks a code that you keep in your head.",
                    Mode::RealBoard => "You play on a real board, and it suggests each guess.",
                    Mode::ComputerPlays => "Enter a code, and watch the computer break it.",
                    Mode::Evil => {
                        "It hides no code, and gives the true answer that helps you least."
                    }
                };
                Field::choice("Mode", self.setup.mode.name(), note)
            }
            SetupRow::Strength => {
                let strength = self.setup.strength;
                let note = match strength {
                    Strength::Casual => "It forgets older answers, as people do.",
                    Strength::Careful => "Each guess fits every answer so far.",
                    _ => "It plays the best guess that it can find.",
                };
                Field::choice("Strength", text::capitalized(strength.name()), note)
            }
            SetupRow::Name(0) => {
                Field::text("Player 1", &self.names[0], "name", "Hides the first code.")
            }
            SetupRow::Name(_) => Field::text("Player 2", &self.names[1], "name", "Guesses first."),
            SetupRow::Aids => {
                let value = if self.allows_aids { "Allowed" } else { "Off" };
                Field::choice("Aids", value, "Hints and the count of codes, for both.")
            }
            SetupRow::Rounds => rounds_field(self.rounds),
            SetupRow::Rules(row) => row.field(self.setup.rules),
        }
    }

    fn change(&mut self, row: SetupRow, step: isize) -> Result<(), Message> {
        let setup = &mut self.setup;
        match row {
            SetupRow::Mode => setup.mode = cycled(MODES, setup.mode, step),
            SetupRow::Strength => {
                setup.strength = cycled(Strength::ALL.iter().copied(), setup.strength, step)
            }
            SetupRow::Name(_) => {}
            SetupRow::Aids => self.allows_aids = !self.allows_aids,
            SetupRow::Rounds => self.rounds = cycled(MatchGame::ROUNDS, self.rounds, step),
            SetupRow::Rules(row) => setup.rules = row.changed(setup.rules, step, &self.settings)?,
        }
        Ok(())
    }

    fn text_mut(&mut self, row: SetupRow) -> Option<&mut TextField> {
        if let SetupRow::Name(place) = row { Some(&mut self.names[place]) } else { None }
    }

    fn seat_name(&self, row: SetupRow) -> Option<&str> {
        if let SetupRow::Name(place) = row { Some(self.names[place].text()) } else { None }
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Message> {
        let mut setups = cx.model.setups.clone();
        if !self.is_mode_fixed {
            setups.mastermind = self.setup;
        }
        let MastermindSetup { rules, mode, strength } = self.setup;
        match mode {
            Mode::Solo => begin_solo(rules, cx),
            Mode::Evil => begin_against_evil(rules, cx),
            Mode::TwoPlayers => {
                let [first, second] = self.names.each_ref().map(|it| Name::optional(it.text()));
                let (seats, terms) = ([first?, second?].map(Seat::Here), self.terms());
                setups.friend.terms = self.terms();
                // These are the setups of the player who filled the form in, who may not take part.
                cx.request(Request::SaveSetups(setups));
                cx.begin_with_seats(seats, move |seats, cx| {
                    let now = cx.clock.timestamp();
                    let mut played =
                        Match::at_one_keyboard(terms, [None, None], now, &mut rand::rng());
                    played.seats = seats;
                    cx.open_match(played);
                });
                return Ok(());
            }
            Mode::ComputerPlays => cx.open(Route::MastermindSecret(SecretUse::Game(self.setup))),
            Mode::ComputerAsks => {
                let play = BreakerPlay::new(rules, strength, cx.seed(), None);
                cx.open_new_game(Play::Breaker(play));
            }
            Mode::RealBoard => {
                let play = BreakerPlay::new(rules, Strength::Expert, cx.seed(), None);
                cx.open_new_game(Play::Breaker(BreakerPlay { is_at_real_board: true, ..play }));
            }
        }
        cx.request(Request::SaveSetups(setups));
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        draw_sample_picture(canvas, area, self.setup.rules);
    }
}

/// A row that chooses one of the rules.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RulesRow {
    Preset,
    Pegs,
    Colors,
    Guesses,
    Repeats,
    Feedback,
    Names,
}

impl RulesRow {
    pub const ALL: [Self; 7] = [
        Self::Preset,
        Self::Pegs,
        Self::Colors,
        Self::Guesses,
        Self::Repeats,
        Self::Feedback,
        Self::Names,
    ];

    pub fn field(self, rules: Rules) -> Field<'static> {
        let size = rules.size();
        let names = rules.on_screen().names();
        let codes = format!("{} possible codes.", grouped(size.code_count()));
        match self {
            Self::Preset => {
                let name = rules.preset().map_or("custom", Preset::name);
                Field::choice("Preset", text::capitalized(name), codes)
            }
            Self::Pegs => Field::choice("Pegs", size.pegs(), codes),
            Self::Colors => {
                let label = if names == PegNames::Digits { "Digits" } else { "Colors" };
                Field::choice(label, size.colors(), codes)
            }
            Self::Guesses => {
                let value =
                    rules.guess_limit().map_or("Unlimited".to_owned(), |limit| limit.to_string());
                Field::choice("Guesses", value, "From 1 to 99, or until it is solved.")
            }
            Self::Repeats => {
                let value = if size.repeats() { "Allowed" } else { "Not allowed" };
                let note = "Whether a color may stand twice in the secret or a guess.";
                Field::choice("Repeats", value, note)
            }
            Self::Feedback if rules.is_per_peg() => {
                let note = "Each peg is marked right, misplaced or absent. Good for a child.";
                Field::choice("Feedback", "Per peg", note)
            }
            Self::Feedback => Field::choice(
                "Feedback",
                "Counts",
                "An answer tells how many are right, not which.",
            ),
            Self::Names => {
                let (value, note) = match names {
                    PegNames::Colors => ("Colors", "For those of your own set, see the settings."),
                    PegNames::Digits => ("Digits", "As in Bulls and Cows, or a lock puzzle."),
                    PegNames::Own(_) => ("My colors", "Those that you named in the settings."),
                };
                Field::choice("Show as", value, note)
            }
        }
    }

    pub fn changed(self, rules: Rules, step: isize, settings: &Settings) -> Result<Rules, Message> {
        let mut pegs = rules.size().pegs();
        let mut colors = rules.size().colors();
        let mut repeats = rules.size().repeats();
        let mut limit = rules.guess_limit();
        let mut variant = rules;
        match self {
            Self::Preset => {
                let next = rules.preset().map(|it| cycled(Preset::ALL.iter().copied(), it, step));
                let next = next.unwrap_or(Preset::Starter).rules();
                let own = settings.with_own_colors(next.with_feedback(rules.feedback()));
                let is_in_digits = rules.names() == PegNames::Digits;
                return Ok(if is_in_digits { next.in_variant_of(rules) } else { own });
            }
            Self::Pegs => pegs = cycled(Size::PEGS, pegs, step),
            Self::Colors => colors = cycled(Size::COLORS, colors, step),
            Self::Guesses => {
                limit = cycled(Rules::GUESS_LIMITS.map(Some).chain([None]), limit, step)
            }
            Self::Repeats => repeats = !repeats,
            Self::Feedback => {
                variant = rules.with_feedback(cycled(FeedbackKind::ALL, rules.feedback(), step));
            }
            Self::Names if rules.on_screen().names() != PegNames::Digits => {
                variant = rules.with_names(PegNames::Digits);
            }
            Self::Names if rules.preset() == Some(Preset::Bulls) => {
                return Err(Message::refusal("Bulls and Cows is played in digits"));
            }
            Self::Names => variant = rules.with_names(PegNames::Colors),
        }
        // Bulls and Cows of another length, or with another limit, is still played in digits.
        if matches!(self, Self::Pegs | Self::Guesses) {
            variant = variant.on_screen();
        }
        let changed = Rules::new(Size::new(pegs, colors, repeats)?, limit)?;
        Ok(settings.with_own_colors(changed.in_variant_of(variant)))
    }
}
