mod evil;
mod exercises;
mod hints;
mod ideas;
#[cfg(feature = "program")]
mod lessons;
mod per_peg;
mod puzzles;
mod reasoning;
mod review;
mod story;

use pegfall::coach::mastermind::Deduction;
use pegfall::rules::mastermind::{Clue, Code, Size};

fn size(pegs: usize, colors: usize, repeats: bool) -> Size {
    Size::new(pegs, colors, repeats).unwrap()
}

fn fitting(size: Size, clues: &[Clue]) -> Vec<Code> {
    size.codes().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect()
}

fn holds(deduction: Deduction, code: Code) -> bool {
    let count = |color| code.colors().iter().filter(|&&peg| peg == color).count();
    match deduction {
        Deduction::SlotIs { slot, color } => code.colors()[slot] == color,
        Deduction::SlotIsNot { slot, color } => code.colors()[slot] != color,
        Deduction::SlotIsEither { slot, colors } => colors.contains(&code.colors()[slot]),
        Deduction::Absent { color } => count(color) == 0,
        Deduction::Exactly { color, pegs } => count(color) == pegs,
        Deduction::AtLeast { color, pegs } => count(color) >= pegs,
        Deduction::AtMost { color, pegs } => count(color) <= pegs,
        _ => panic!("{deduction:?} needs a check"),
    }
}
