//! `pegfall::rules::mastermind`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use pegfall::rules::mastermind::{
    Clue, ClueError, Code, CodeError, Color, Feedback, FeedbackError, Game, GuessError, Outcome,
    Preset, Rules, RulesError, Size, score,
};
use rand::Rng;

implements! { Code: Copy + Ord + Hash + Display + Debug }
functions! { Code::colors(&Code) -> &[Color]; }

implements! { CodeError: Clone + Eq + Error }
open_enum! {
    CodeError {
        UnknownColor { word: String, colors: usize },
        ColorNotInGame { color: Color, colors: usize },
        WrongLength { expected: usize, found: usize },
        Repeated(Color),
    }
}

implements! { Color: Copy + Debug + Ord + Hash + Display }
closed_enum! { Color { Red, Blue, Green, Yellow, Orange, Purple, Cyan, White, Magenta, Silver } }
const _: [Color; 10] = Color::ALL;
const_functions! {
    Color::index(Color) -> usize;
    Color::name(Color) -> &'static str;
    Color::letter(Color) -> char;
    Color::digit(Color) -> char;
}
functions! { Color::from_symbol(char) -> Option<Color>; }

implements! { Clue: Copy + Debug + Eq + Hash + Display }
closed_struct! { Clue { guess: Code, feedback: Feedback } }
functions! {
    Clue::allows(&Clue, Code) -> bool;
    Clue::is_win(&Clue) -> bool;
}

implements! { Feedback: Copy + Debug + Ord + Hash + Display }
const_functions! {
    Feedback::perfect(Feedback) -> usize;
    Feedback::other(Feedback) -> usize;
}
functions! { Feedback::in_words(Feedback) -> String; }

implements! { FeedbackError: Copy + Eq + Error }
open_enum! { FeedbackError { TooMany { pegs: usize }, OneMisplaced } }

implements! { Game: Clone + Debug + Eq }
functions! {
    Game::new(Rules, Code) -> Result<Game, CodeError>;
    Game::rules(&Game) -> Rules;
    Game::secret(&Game) -> Code;
    Game::clues(&Game) -> &[Clue];
    Game::guess(&mut Game, Code) -> Result<Feedback, GuessError>;
    Game::outcome(&Game) -> Outcome;
}

implements! { GuessError: Clone + Eq + Error + From<CodeError> }
open_enum! { GuessError { Illegal(CodeError), GameOver } }

implements! { Outcome: Copy + Debug + Eq }
closed_enum! { Outcome { InProgress, Solved, OutOfGuesses } }

implements! { ClueError: Clone + Eq + Error + From<CodeError> + From<FeedbackError> }
open_enum! { ClueError { Malformed(String), Guess(CodeError), Feedback(FeedbackError) } }

implements! { Preset: Copy + Debug + Eq + Hash }
open_enum! { Preset { Starter, Classic, Super, Bulls } }
const _: &[Preset] = Preset::ALL;
const_functions! { Preset::name(Preset) -> &'static str; }
functions! { Preset::rules(Preset) -> Rules; }

implements! { Rules: Copy + Debug + Eq + Hash + Default }
const _: RangeInclusive<usize> = Rules::GUESS_LIMITS;
const_functions! {
    Rules::size(Rules) -> Size;
    Rules::guess_limit(Rules) -> Option<usize>;
}
functions! {
    Rules::new(Size, Option<usize>) -> Result<Rules, RulesError>;
    Rules::preset(Rules) -> Option<Preset>;
}

implements! { RulesError: Clone + Eq + Error }
open_enum! {
    RulesError {
        Pegs(usize),
        Colors(usize),
        TooFewColors { pegs: usize, colors: usize },
        Guesses(usize),
    }
}

implements! { Size: Copy + Debug + Eq + Hash }
const _: RangeInclusive<usize> = Size::PEGS;
const _: RangeInclusive<usize> = Size::COLORS;
const_functions! {
    Size::pegs(Size) -> usize;
    Size::colors(Size) -> usize;
    Size::repeats(Size) -> bool;
}
functions! {
    Size::feedback(Size, usize, usize) -> Result<Feedback, FeedbackError>;
    Size::parse_code(Size, &str) -> Result<Code, CodeError>;
    Size::parse_clue(Size, &str) -> Result<Clue, ClueError>;
    Size::new(usize, usize, bool) -> Result<Size, RulesError>;
    Size::palette(Size) -> &'static [Color];
    Size::code(Size, &[Color]) -> Result<Code, CodeError>;
    Size::code_count(Size) -> u32;
}

fn calls_size_codes(size: Size) -> impl ExactSizeIterator<Item = Code> + Clone + Send + Sync {
    Size::codes(size)
}

fn calls_size_random_code<R: Rng + ?Sized>(size: Size, rng: &mut R) -> Code {
    Size::random_code(size, rng)
}

functions! { score(Code, Code) -> Feedback; }
