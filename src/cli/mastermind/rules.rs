//! The flags that choose a game's rules.

use crate::cli::Failure;
use crate::cli::{Shared, players};
use crate::rules::mastermind::{FeedbackKind, OwnPalette, PegNames, Preset, Rules, Size};
use crate::rules::words::{is_same_name, listed};
use crate::storage::load_settings;

/// The flags that choose a game's rules.
#[derive(clap::Args)]
pub struct RulesFlags {
    /// starter (4 pegs, 4 colors), classic (4, 6), super (5, 8) or bulls (4, 10, no repeats)
    /// [default: starter]
    #[arg(long, global = true, value_name = "NAME", value_parser = preset)]
    preset: Option<Preset>,
    /// The number of pegs in a code, 2 to 8
    #[arg(long, global = true, value_name = "N")]
    pegs: Option<usize>,
    /// The number of colors, 2 to 10
    #[arg(long, global = true, value_name = "N")]
    colors: Option<usize>,
    /// The most guesses allowed: 1 to 99, or unlimited
    #[arg(long, global = true, value_name = "N", value_parser = guess_limit)]
    guesses: Option<GuessLimit>,
    /// Use each color at most once, in the secret and in a guess
    #[arg(long, global = true)]
    no_repeats: bool,
    /// Show, print and name the pegs as the digits that enter them
    #[arg(long, global = true)]
    digits: bool,
    /// The colors of your own set, such as pink,black,white,blue. It sets their number too
    #[arg(long, global = true, value_name = "NAMES")]
    palette: Option<OwnPalette>,
    /// counts, or per-peg to mark each peg as right, misplaced or absent [default: counts]
    #[arg(long, global = true, value_name = "KIND", value_parser = feedback)]
    feedback: Option<FeedbackKind>,
}

#[derive(Clone, Copy)]
struct GuessLimit(Option<usize>);

impl RulesFlags {
    pub fn is_any_given(&self) -> bool {
        let Self { preset, pegs, colors, guesses, no_repeats, digits, palette, feedback } = *self;
        let are_given = [preset.is_some(), pegs.is_some(), colors.is_some(), guesses.is_some()];
        are_given.contains(&true) || no_repeats || digits || palette.is_some() || feedback.is_some()
    }

    /// The rules for a scripting command, which follow from the flags alone.
    pub fn rules(&self) -> Result<Rules, Failure> {
        self.rules_over(Rules::default())
    }

    /// The rules of the flags, with those of `usual` for all that no flag or preset sets.
    pub fn rules_over(&self, usual: Rules) -> Result<Rules, Failure> {
        let base = self.preset.map_or(usual, Preset::rules);
        let named = self.palette.map(|palette| palette.count());
        if let Some((named, colors)) = named.zip(self.colors).filter(|(a, b)| a != b) {
            let cause = format!("--palette names {named} colors, and --colors asks for {colors}");
            return Err(Failure::Usage(cause));
        }
        let size = Size::new(
            self.pegs.unwrap_or(base.size().pegs()),
            self.colors.or(named).unwrap_or(base.size().colors()),
            base.size().repeats() && !self.no_repeats,
        );
        let limit = self.guesses.map_or(base.guess_limit(), |limit| limit.0);
        let rules = size.and_then(|size| Rules::new(size, limit)).map_err(Failure::usage)?;
        self.named(rules.with_feedback(self.feedback.unwrap_or(FeedbackKind::Counts)))
    }

    /// The rules for a game on the screen, which also has the palette in the settings.
    pub fn rules_to_play(&self, shared: &Shared) -> Result<Rules, Failure> {
        let rules = self.rules()?;
        if rules.on_screen().names() != PegNames::Colors {
            return Ok(rules);
        } else if self.preset == Some(Preset::Bulls) {
            return Ok(rules.with_names(PegNames::Digits));
        }
        // The screen tells of any mistake in the file.
        let stored = players::known_home_to_play(shared)
            .and_then(|home| load_settings(&home.settings_file()).ok());
        let settings = stored.unwrap_or_default();
        let has_count = self.preset.is_some() || self.colors.is_some();
        Ok(if has_count { settings.with_own_colors(rules) } else { settings.with_whole_set(rules) })
    }

    /// `rules` with the pegs called as `--digits` or `--palette` asks.
    pub fn named(&self, rules: Rules) -> Result<Rules, Failure> {
        let colors = rules.size().colors();
        match self.palette {
            Some(_) if self.digits => Err(Failure::usage("give --digits or --palette, not both")),
            Some(palette) if palette.count() < colors => Err(Failure::Usage(format!(
                "--palette names {} colors, and the game has {colors}",
                palette.count()
            ))),
            Some(palette) => Ok(rules.with_names(PegNames::Own(palette))),
            None if self.digits => Ok(rules.with_names(PegNames::Digits)),
            None => Ok(rules),
        }
    }
}

/// `--feedback` for a command that knows only counts, and so leaves the flag out of its help.
pub(super) fn unlisted_feedback() -> clap::Arg {
    clap::Arg::new("feedback").long("feedback").value_parser(feedback).global(true).hide(true)
}

fn preset_names() -> impl Iterator<Item = &'static str> {
    Preset::ALL.iter().map(|preset| preset.name())
}

fn preset(name: &str) -> Result<Preset, String> {
    let found = Preset::ALL.iter().find(|preset| preset.name().eq_ignore_ascii_case(name.trim()));
    found.copied().ok_or_else(|| format!("the presets are {}", listed(preset_names(), "and")))
}

fn feedback_names() -> [&'static str; 2] {
    FeedbackKind::ALL.map(FeedbackKind::name)
}

fn feedback(name: &str) -> Result<FeedbackKind, String> {
    let found = FeedbackKind::ALL.into_iter().find(|kind| is_same_name(kind.name(), name));
    found.ok_or_else(|| format!("give {}", listed(feedback_names(), "or")))
}

fn guess_limit(text: &str) -> Result<GuessLimit, &'static str> {
    if text.trim().eq_ignore_ascii_case("unlimited") {
        return Ok(GuessLimit(None));
    }
    let limit = text.trim().parse().map_err(|_| "give a number from 1 to 99, or unlimited")?;
    Ok(GuessLimit(Some(limit)))
}
