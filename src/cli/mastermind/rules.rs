use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::TypedValueParser;

use super::values::{NUMBERS, offering};
use crate::rules::mastermind::{Preset, Rules, RulesError, Size};
use crate::rules::words::listed;

/// The flags that choose a game's rules.
#[derive(clap::Args)]
pub(super) struct RulesFlags {
    /// starter (4 pegs, 4 colors), classic (4, 6), super (5, 8) or bulls (4, 10, no repeats)
    #[arg(long, global = true, value_name = "NAME", default_value = "starter")]
    #[arg(value_parser = offering(preset_names(), preset), hide_possible_values = true)]
    preset: Preset,
    /// The number of pegs in a code, 2 to 8
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = number_from(Size::PEGS), hide_possible_values = true)]
    pegs: Option<usize>,
    /// The number of colors, 2 to 10
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = number_from(Size::COLORS), hide_possible_values = true)]
    colors: Option<usize>,
    /// The most guesses allowed: 1 to 99, or unlimited
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = offering(["unlimited"], guess_limit), hide_possible_values = true)]
    guesses: Option<GuessLimit>,
    /// Use each color at most once, in the secret and in a guess
    #[arg(long, global = true)]
    no_repeats: bool,
}

#[derive(Clone, Copy)]
struct GuessLimit(Option<usize>);

impl RulesFlags {
    pub(super) fn rules(&self) -> Result<Rules, RulesError> {
        let base = self.preset.rules();
        let size = Size::new(
            self.pegs.unwrap_or(base.size().pegs()),
            self.colors.unwrap_or(base.size().colors()),
            base.size().repeats() && !self.no_repeats,
        )?;
        Rules::new(size, self.guesses.map_or(base.guess_limit(), |limit| limit.0))
    }
}

/// Offers these numbers but takes any, as the rules say best what is wrong with one.
fn number_from(numbers: RangeInclusive<usize>) -> impl TypedValueParser<Value = usize> {
    offering(numbers.map(|number| NUMBERS[number]), usize::from_str)
}

fn preset_names() -> impl Iterator<Item = &'static str> {
    Preset::ALL.iter().map(|preset| preset.name())
}

fn preset(name: &str) -> Result<Preset, String> {
    let found = Preset::ALL.iter().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| format!("the presets are {}", listed(preset_names(), "and")))
}

fn guess_limit(text: &str) -> Result<GuessLimit, &'static str> {
    if text.trim().eq_ignore_ascii_case("unlimited") {
        return Ok(GuessLimit(None));
    }
    let limit = text.trim().parse().map_err(|_| "give a number from 1 to 99, or unlimited")?;
    Ok(GuessLimit(Some(limit)))
}
