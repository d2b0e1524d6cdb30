//! The rows of a form that choose the rules.

use crate::model::Settings;
use crate::rules::mastermind::{FeedbackKind, PegNames, Preset, Rules, Size};
use crate::rules::words::grouped;
use crate::ui::{Field, Message, cycled, text};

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
