//! Either kind of puzzle, as the screen needs it. Both are answered with a code, in the top row.

use crate::coach::mastermind::{Goal, Idea, Puzzle, Ruling};
use crate::model::{PuzzleKind, PuzzleLevel};
use crate::rules::mastermind::{Clue, Code, Rules, Size, score};
use crate::screens::jobs::Failure;
use crate::screens::mastermind::diagram::{Diagram, Row, faces};
use crate::screens::mastermind::hints::Hint;
use crate::solvers::Stop;
use crate::ui::Role;

#[derive(Clone)]
pub struct Riddle {
    puzzle: Puzzle,
    codes: Vec<Code>,
}

impl Riddle {
    pub fn new(level: PuzzleLevel, seed: u64, stop: &Stop) -> Result<Self, Failure> {
        let is_sure_guess = level.kind() == PuzzleKind::SureGuess;
        let make = if is_sure_guess { Puzzle::sure_guess } else { Puzzle::find_code };
        let puzzle = make(level.number(), seed, stop)?;
        Ok(Self { codes: puzzle.exercise().codes(stop)?, puzzle })
    }

    /// Every hint, in the order that they are given.
    pub fn hints(&self, stop: &Stop) -> Result<Vec<Hint>, Failure> {
        Ok(self.puzzle.exercise().hints(stop)?.into_iter().map(Hint::from).collect())
    }

    pub fn size(&self) -> Size {
        self.rules().size()
    }

    pub fn rules(&self) -> Rules {
        self.puzzle.exercise().rules
    }

    pub fn solution(&self) -> Code {
        self.puzzle.solution()
    }

    pub fn rating(&self) -> i32 {
        self.puzzle.rating()
    }

    pub fn idea(&self) -> Idea {
        self.puzzle.idea()
    }

    fn is_sure_guess(&self) -> bool {
        self.puzzle.exercise().goal == Goal::TellApart
    }

    fn judge(&self, answer: Code) -> Ruling {
        self.puzzle.exercise().judge(answer, &Stop::new()).expect("the answer is a legal code")
    }

    /// What is wrong with `answer`, or `None` if it solves the puzzle.
    pub fn why_not(&self, answer: Code) -> Option<String> {
        let lead = if self.is_sure_guess() { "Not sure." } else { "Not that one." };
        Some(self.judge(answer)).filter(|it| !it.is_right).map(|it| format!("{lead} {}", it.words))
    }

    pub fn question(&self) -> &'static str {
        if self.is_sure_guess() {
            "Which guess is sure to win in time?"
        } else {
            "Which code fits every clue?"
        }
    }

    pub fn directions(&self) -> &'static str {
        if self.is_sure_guess() {
            "The secret is one of these codes, and you have two guesses left."
        } else {
            "Exactly one does. Put it in the top row. Colors may repeat."
        }
    }

    /// Why `answer`, which solves the puzzle, does so.
    pub fn explanation(&self, answer: Code) -> String {
        self.judge(answer).words
    }

    /// The clues or the codes. With an answer that was `tried`, it shows what comes of that.
    pub fn diagram(&self, tried: Option<Code>) -> Diagram {
        let faults = tried.map(|it| self.judge(it).rows).unwrap_or_default();
        let mut diagram = match (self.is_sure_guess(), tried) {
            (false, _) => Diagram::new(self.rules(), &self.puzzle.exercise().clues),
            (true, Some(tried)) => {
                let answered = |&code: &Code| Clue { guess: code, feedback: score(code, tried) };
                Diagram::new(self.rules(), &self.codes.iter().map(answered).collect::<Vec<_>>())
            }
            (true, None) => {
                let mut diagram = Diagram::new(self.rules(), &[]);
                diagram.rows.extend(self.codes.iter().map(|&code| Row::open(faces(code))));
                diagram
            }
        };
        for row in faults {
            diagram.rows[row].flag = Some(("✗", Role::Bad));
        }
        diagram.limit = Some(diagram.rows.len());
        diagram
    }
}
