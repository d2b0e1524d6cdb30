//! All that is fixed before a game begins.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::{Code, Feedback, FeedbackKind, PegNames, RulesError, Size};

/// A game's codes, how many guesses it allows, how much an answer tells, and what the pegs are called.
///
/// ```
/// use pegfall::rules::mastermind::{FeedbackKind, PegNames, Preset};
///
/// let names = PegNames::Own("pink,black,white,teal".parse()?);
/// let rules = Preset::Starter.rules().with_feedback(FeedbackKind::PerPeg).with_names(names);
/// let secret = rules.parse_code("pink black white teal")?;
/// let guess = rules.parse_code("pink teal teal black")?;
/// assert_eq!(rules.answer(secret, guess).to_string(), "BW-W");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    guess_limit: Option<usize>,
    feedback: FeedbackKind,
    names: PegNames,
    /// Only the rules that hints and reviews go by have this, and never those of a game.
    assumes_the_worst: bool,
}

impl Rules {
    /// The limits on guesses that a game may have.
    pub const GUESS_LIMITS: RangeInclusive<usize> = 1..=99;

    /// Rules with a limit on guesses, or `None` to guess until the code is solved.
    pub fn new(size: Size, guess_limit: Option<usize>) -> Result<Self, RulesError> {
        match guess_limit {
            Some(limit) if !Self::GUESS_LIMITS.contains(&limit) => Err(RulesError::Guesses(limit)),
            _ => Ok(Self { guess_limit, ..Self::from(size) }),
        }
    }

    /// Which codes there are.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The most guesses allowed, if there is a limit.
    pub const fn guess_limit(self) -> Option<usize> {
        self.guess_limit
    }

    /// The preset with exactly these rules.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules().in_variant_of(self) == self)
    }

    /// How much an answer tells.
    pub const fn feedback(self) -> FeedbackKind {
        self.feedback
    }

    /// What the pegs are called.
    pub const fn names(self) -> PegNames {
        self.names
    }

    /// These rules with another kind of answer.
    pub const fn with_feedback(self, feedback: FeedbackKind) -> Self {
        Self { feedback, ..self }
    }

    /// These rules with other names for the pegs. A palette with too few gives way to the usual colors.
    pub fn with_names(self, names: PegNames) -> Self {
        match names {
            PegNames::Own(palette) if palette.count() < self.size.colors() => {
                Self { names: PegNames::Colors, ..self }
            }
            _ => Self { names, ..self },
        }
    }

    /// The answer that `secret` gives to `guess`.
    pub fn answer(self, secret: Code, guess: Code) -> Feedback {
        self.feedback.answer(secret, guess)
    }

    pub(crate) fn is_per_peg(self) -> bool {
        self.feedback == FeedbackKind::PerPeg
    }

    pub(crate) fn is_variant(self) -> bool {
        self.is_per_peg() || self.names != PegNames::Colors
    }

    /// These codes and this limit, with the feedback and the names of `other`.
    pub(crate) fn in_variant_of(self, other: Self) -> Self {
        self.with_feedback(other.feedback).with_names(other.names)
    }

    /// The rules by which to choose and grade guesses against the evil codemaker: each by its worst
    /// answer. A limit is a matter of chances, and there are none.
    pub fn against_evil(self) -> Self {
        Self { guess_limit: None, assumes_the_worst: true, ..self }
    }

    pub(crate) fn assumes_the_worst(self) -> bool {
        self.assumes_the_worst
    }

    /// These rules with this many colors, if that is a game.
    pub(crate) fn with_colors(self, colors: usize) -> Result<Self, RulesError> {
        let size = Size::new(self.size.pegs(), colors, self.size.repeats())?;
        Ok(Self { size, ..self }.with_names(self.names))
    }

    /// Bulls and Cows is shown in digits, although it is stored in colors, as scripts get it.
    pub(crate) fn on_screen(self) -> Self {
        let is_bulls = self.names == PegNames::Colors && self.preset() == Some(Preset::Bulls);
        if is_bulls { self.with_names(PegNames::Digits) } else { self }
    }
}

/// The usual feedback and colors, with no limit on guesses.
impl From<Size> for Rules {
    fn from(size: Size) -> Self {
        Self {
            size,
            guess_limit: None,
            feedback: FeedbackKind::Counts,
            names: PegNames::Colors,
            assumes_the_worst: false,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Preset::Starter.rules()
    }
}

/// A well-known set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// 4 pegs, 4 colors, unlimited guesses.
    Starter,
    /// 4 pegs, 6 colors, 10 guesses.
    Classic,
    /// 5 pegs, 8 colors, 12 guesses.
    Super,
    /// Bulls and Cows: 4 pegs, 10 colors, 10 guesses, no repeats.
    Bulls,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The preset's rules.
    pub fn rules(self) -> Rules {
        let (pegs, colors, repeats, guess_limit) = match self {
            Self::Starter => (4, 4, true, None),
            Self::Classic => (4, 6, true, Some(10)),
            Self::Super => (5, 8, true, Some(12)),
            Self::Bulls => (4, 10, false, Some(10)),
        };
        let size = Size::new(pegs, colors, repeats).expect("presets are legal");
        Rules { guess_limit, ..Rules::from(size) }
    }
}
