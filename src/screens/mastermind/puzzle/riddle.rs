//! Either kind of puzzle, as the screen needs it. Both are answered with a code, in the top row.

use crate::coach::mastermind::{Idea, Puzzle, SureGuessPuzzle};
use crate::model::{PuzzleKind, PuzzleLevel};
use crate::rules::mastermind::{Clue, Code, PegNames, Rules, Size, score};
use crate::screens::jobs::Failure;
use crate::screens::mastermind::diagram::{Diagram, Row, faces};
use crate::screens::mastermind::hints::Hint;
use crate::screens::mastermind::words;
use crate::solvers::Stop;
use crate::solvers::mastermind::first_contradicted;
use crate::ui::Role;

#[derive(Clone)]
pub enum Riddle {
    FindCode(Puzzle),
    SureGuess(SureGuessPuzzle),
}

impl Riddle {
    pub fn new(level: PuzzleLevel, seed: u64, stop: &Stop) -> Result<Self, Failure> {
        if level.kind() == PuzzleKind::SureGuess {
            let puzzle = SureGuessPuzzle::new(level.number(), seed);
            return Ok(Self::SureGuess(puzzle.ok_or("there is no such level")?));
        }
        Ok(Self::FindCode(Puzzle::of_level(level.number(), seed, stop)?))
    }

    /// Every hint, in the order that they are given.
    pub fn hints(&self, stop: &Stop) -> Result<Vec<Hint>, Failure> {
        Ok(match self {
            Self::FindCode(puzzle) => {
                let cited = puzzle.cited_hints(stop)?;
                let hint =
                    |it| Hint::citing(it, puzzle.clues(), &PegNames::Colors, "clue", "clues");
                cited.iter().map(hint).collect()
            }
            Self::SureGuess(puzzle) => puzzle.hints().into_iter().map(Hint::plain).collect(),
        })
    }

    pub fn size(&self) -> Size {
        match self {
            Self::FindCode(puzzle) => puzzle.size(),
            Self::SureGuess(puzzle) => puzzle.size,
        }
    }

    pub fn rules(&self) -> Rules {
        Rules::unlimited(self.size())
    }

    pub fn solution(&self) -> Code {
        match self {
            Self::FindCode(puzzle) => puzzle.solution(),
            Self::SureGuess(puzzle) => puzzle.solution,
        }
    }

    pub fn rating(&self) -> i32 {
        match self {
            Self::FindCode(puzzle) => puzzle.rating(),
            Self::SureGuess(puzzle) => puzzle.rating(),
        }
    }

    pub fn idea(&self) -> Idea {
        match self {
            Self::FindCode(_) => Idea::Contradiction,
            Self::SureGuess(puzzle) => puzzle.idea(),
        }
    }

    /// What is wrong with `answer`, or `None` if it solves the puzzle.
    pub fn why_not(&self, answer: Code) -> Option<String> {
        match self {
            Self::FindCode(puzzle) => Some(format!("Not that one. {}", puzzle.why_not(answer)?)),
            Self::SureGuess(puzzle) => Some(format!("Not sure. {}", puzzle.why_not(answer)?)),
        }
    }

    pub fn question(&self) -> &'static str {
        match self {
            Self::FindCode(_) => "Which code fits every clue?",
            Self::SureGuess(_) => "Which guess is sure to win in time?",
        }
    }

    pub fn directions(&self) -> &'static str {
        match self {
            Self::FindCode(_) => "Exactly one does. Put it in the top row. Colors may repeat.",
            Self::SureGuess(_) => {
                "The secret is one of these codes, and you have two guesses left."
            }
        }
    }

    /// Why `answer`, which solves the puzzle, does so.
    pub fn explanation(&self, answer: Code) -> String {
        let names = words::in_names(answer, self.rules());
        match self {
            Self::FindCode(_) => format!("The code was {names}. Any other breaks a clue."),
            Self::SureGuess(puzzle) if puzzle.idea() == Idea::Probe => format!(
                "It takes a probe. Each code answers {names} in its own way, so the next guess wins."
            ),
            Self::SureGuess(_) => {
                format!("Each code answers {names} in its own way, so the next guess wins.")
            }
        }
    }

    /// The clues or the codes. With an answer that was `tried`, it shows what comes of that.
    pub fn diagram(&self, tried: Option<Code>) -> Diagram {
        let (mut diagram, faults) = match (self, tried) {
            (Self::FindCode(puzzle), _) => {
                let broken = tried.and_then(|it| first_contradicted(puzzle.clues(), it));
                (Diagram::new(self.rules(), puzzle.clues()), Vec::from_iter(broken))
            }
            (Self::SureGuess(puzzle), Some(tried)) => {
                let answered = |&code: &Code| Clue { guess: code, feedback: score(code, tried) };
                let rows: Vec<Clue> = puzzle.codes.iter().map(answered).collect();
                (Diagram::new(self.rules(), &rows), puzzle.confused_by(tried))
            }
            (Self::SureGuess(puzzle), None) => {
                let mut diagram = Diagram::new(self.rules(), &[]);
                diagram.rows.extend(puzzle.codes.iter().map(|&code| Row::open(faces(code))));
                (diagram, Vec::new())
            }
        };
        for row in faults {
            diagram.rows[row].flag = Some(("✗", Role::Bad));
        }
        diagram.limit = Some(diagram.rows.len());
        diagram
    }
}
