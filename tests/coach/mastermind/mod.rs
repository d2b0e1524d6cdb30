mod hints;
mod puzzles;
mod review;

use pegfall::rules::mastermind::{Clue, Code, Size};

fn size(pegs: usize, colors: usize, repeats: bool) -> Size {
    Size::new(pegs, colors, repeats).unwrap()
}

fn fitting(size: Size, clues: &[Clue]) -> Vec<Code> {
    size.codes().filter(|&code| clues.iter().all(|clue| clue.allows(code))).collect()
}
