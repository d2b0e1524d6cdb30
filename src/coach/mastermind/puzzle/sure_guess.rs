//! Two guesses are left, and the next has to make the win certain.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::rating::rating_for;
use crate::coach::mastermind::Idea;
use crate::rules::mastermind::{Clue, Code, Size, score};
use crate::rules::words::listed;
use crate::rules::{SeededRng, seeded_rng};

/// What the puzzles of one level are like.
struct Recipe {
    pegs: usize,
    colors: usize,
    /// How many codes are left. More than eight would not fit on the smallest screen.
    codes: usize,
    idea: Idea,
    /// At most one guess in this many is sure, so that luck seldom finds one.
    rarity: usize,
}

const RECIPES: [Recipe; 8] = [
    Recipe { pegs: 3, colors: 4, codes: 3, idea: Idea::Probe, rarity: 2 },
    Recipe { pegs: 4, colors: 4, codes: 4, idea: Idea::GuessLimit, rarity: 3 },
    Recipe { pegs: 4, colors: 5, codes: 4, idea: Idea::Probe, rarity: 6 },
    Recipe { pegs: 4, colors: 6, codes: 6, idea: Idea::GuessLimit, rarity: 8 },
    Recipe { pegs: 4, colors: 6, codes: 6, idea: Idea::Probe, rarity: 20 },
    Recipe { pegs: 4, colors: 6, codes: 7, idea: Idea::Probe, rarity: 30 },
    Recipe { pegs: 4, colors: 6, codes: 8, idea: Idea::Probe, rarity: 40 },
    Recipe { pegs: 5, colors: 6, codes: 8, idea: Idea::Probe, rarity: 200 },
];

/// The codes that a game is down to, with two guesses left. A guess is sure to win in time exactly
/// if each of them would answer it differently, since the last guess then has one to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct SureGuessPuzzle {
    pub size: Size,
    pub codes: Vec<Code>,
    /// One of the sure guesses. It is among the codes if any is.
    pub solution: Code,
    sure_guesses: usize,
}

impl SureGuessPuzzle {
    pub const LEVELS: RangeInclusive<u8> = 1..=RECIPES.len() as u8;

    /// The puzzle of a level and a seed, the same on every platform. `None` if there is no such level.
    pub fn new(level: u8, seed: u64) -> Option<Self> {
        let recipe = Recipe::of(level)?;
        let size = Size::new(recipe.pegs, recipe.colors, true).ok()?;
        let every_code = size.codes().collect_vec();
        let rng = &mut seeded_rng(seed ^ u64::from(level) << 56);
        std::iter::repeat_with(|| Self::draft(recipe, size, &every_code, rng)).flatten().next()
    }

    /// What the puzzles of a level turn on.
    pub fn idea_of(level: u8) -> Option<Idea> {
        Some(Recipe::of(level)?.idea)
    }

    /// Plays a game with guesses that fit, until few codes are left.
    fn draft(
        recipe: &Recipe,
        size: Size,
        every_code: &[Code],
        rng: &mut SeededRng,
    ) -> Option<Self> {
        let secret = size.random_code(rng);
        let mut codes = every_code.to_vec();
        while codes.len() > recipe.codes {
            let guess = *codes.choose(rng)?;
            let clue = Clue { guess, feedback: score(secret, guess) };
            codes.retain(|&code| clue.allows(code));
        }
        if codes.len() < recipe.codes {
            return None;
        }
        let is_sure = |guess: &Code| tells_apart(*guess, &codes);
        let sure_codes = codes.iter().copied().filter(is_sure).collect_vec();
        let needs_probe = sure_codes.is_empty();
        if needs_probe != (recipe.idea == Idea::Probe) || 2 * sure_codes.len() > codes.len() {
            return None;
        }
        let sure = every_code.iter().copied().filter(is_sure).collect_vec();
        let solution = *sure_codes.first().or(sure.first())?;
        let puzzle = Self { size, codes, solution, sure_guesses: sure.len() };
        (recipe.rarity * sure.len() <= every_code.len()).then_some(puzzle)
    }

    /// [`Idea::Probe`] if none of the codes is a sure guess.
    pub fn idea(&self) -> Idea {
        if self.codes.contains(&self.solution) { Idea::GuessLimit } else { Idea::Probe }
    }

    /// Trying a guess takes two steps a code: finding its answer, and comparing that with the
    /// others. Each try is taken to halve the search for a sure one.
    pub fn rating(&self) -> i32 {
        let tries = (f64::from(self.size.code_count()) / self.sure_guesses as f64).log2();
        rating_for(2.0 * self.codes.len() as f64 * tries)
    }

    /// The places of the most codes that would answer `guess` alike. Empty if it is a sure one.
    pub fn confused_by(&self, guess: Code) -> Vec<usize> {
        let answers = self.codes.iter().map(|&code| score(code, guess)).collect_vec();
        let groups = answers.iter().map(|answer| answers.iter().positions(move |it| it == answer));
        let groups = groups.map(Itertools::collect_vec).filter(|group| group.len() > 1);
        groups.min_by_key(|group| Reverse(group.len())).unwrap_or_default()
    }

    /// A sentence that names the codes which `guess` leaves together, or `None` for a sure one.
    pub fn why_not(&self, guess: Code) -> Option<String> {
        let confused = self.confused_by(guess);
        let numbers = listed(confused.iter().map(|place| place + 1), "and");
        let words = format!("Codes {numbers} answer it alike, so the last guess is a gamble.");
        (!confused.is_empty()).then_some(words)
    }

    /// Hints to be given in order: where the codes differ, whether to probe, and how to begin.
    pub fn hints(&self) -> Vec<String> {
        let differs = |&slot: &usize| !self.codes.iter().map(|it| it.colors()[slot]).all_equal();
        let slots = (0..self.size.pegs()).filter(differs).map(|slot| slot + 1).collect_vec();
        let difference = match slots[..] {
            [only] => format!("The codes differ only in slot {only}."),
            _ if slots.len() == self.size.pegs() => "The codes differ in every slot.".to_owned(),
            _ => format!("The codes differ only in slots {}.", listed(slots, "and")),
        };
        let kind = match self.idea() {
            Idea::Probe => "None of the codes will do: it takes a probe, which cannot win at once.",
            _ => "One of the codes will do.",
        };
        let pegs = self.solution.colors();
        let start = pegs[..pegs.len() - 2].iter().map(|color| color.name()).join(" ");
        vec![
            format!("Each code must give a different answer. {difference}"),
            kind.to_owned(),
            format!("One sure guess starts with {start}."),
        ]
    }
}

impl Recipe {
    fn of(level: u8) -> Option<&'static Self> {
        RECIPES.get(usize::from(level).checked_sub(1)?)
    }
}

fn tells_apart(guess: Code, codes: &[Code]) -> bool {
    let mut answers_seen = 0_u128;
    codes.iter().all(|&code| {
        let answer = score(code, guess);
        let bit = 1 << (answer.perfect() * (guess.colors().len() + 1) + answer.other());
        let is_new = answers_seen & bit == 0;
        answers_seen |= bit;
        is_new
    })
}
