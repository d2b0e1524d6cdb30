//! The length of a puzzle's deduction, which ranks and rates it.
//!
//! It counts each time that a clue, read against the notes, crosses something off. When no clue
//! does, the solver makes a supposition and follows it until a clue breaks. A seed's puzzle depends
//! on these counts, so they stay as they are however the steps are put in words.

use super::notes::{MAX_COLORS, Notes, PerColor};
use crate::rules::mastermind::{Clue, Size};

/// What a supposition costs beyond its steps, as it has to be held in the head and undone.
const SUPPOSITION: u32 = 3;
/// What it costs to go on by cases when no single supposition breaks a clue.
const CASES: u32 = 15;
/// Where counting stops. No one would follow a longer deduction, and finding it takes too long.
const MAX_LENGTH: u32 = 400;

/// The notes cannot be true.
struct Broken;

struct Counter<'a> {
    size: Size,
    clues: &'a [Clue],
}

/// The length of the deduction from `clues` to the one code that fits them, up to [`MAX_LENGTH`].
pub(in crate::coach::mastermind) fn deduction_length(size: Size, clues: &[Clue]) -> u32 {
    let mut length = 0;
    Counter { size, clues }.solve(Notes::blank(size), &mut length);
    length.min(MAX_LENGTH)
}

impl Counter<'_> {
    /// The completed notes, unless these break a clue or the deduction grows too long.
    fn solve(&self, mut notes: Notes, length: &mut u32) -> Option<Notes> {
        while *length < MAX_LENGTH {
            self.take_steps(&mut notes, length).ok()?;
            let open = (0..self.size.pegs()).filter(|&slot| notes.slots[slot].count_ones() > 1);
            let Some(narrowest) = open.clone().min_by_key(|&s| notes.slots[s].count_ones()) else {
                return Some(notes);
            };
            let suppositions =
                open.flat_map(|slot| notes.colors_in(slot).map(move |c| (slot, c.index())));
            let refuted = suppositions.filter_map(|(slot, color)| {
                let mut steps = 0;
                self.take_steps(&mut notes.supposing(slot, color), &mut steps).err()?;
                Some((steps, slot, color))
            });
            let (slot, color) = if let Some((steps, slot, color)) = refuted.min() {
                *length += SUPPOSITION + steps;
                (slot, color)
            } else {
                *length += CASES;
                let color = notes.slots[narrowest].trailing_zeros() as usize;
                if let Some(solved) = self.solve(notes.supposing(narrowest, color), length) {
                    return Some(solved);
                }
                (narrowest, color)
            };
            notes.slots[slot] &= !(1 << color);
        }
        None
    }

    /// Goes round the clues until none crosses anything off.
    fn take_steps(&self, notes: &mut Notes, steps: &mut u32) -> Result<(), Broken> {
        notes.tidy(self.size)?;
        let mut idle = 0;
        for clue in self.clues.iter().cycle() {
            let before = *notes;
            let read = notes.read_matches(clue).and_then(|()| notes.read_colors(clue));
            if read.is_err() || *notes != before {
                *steps += 1;
                idle = 0;
                read.and_then(|()| notes.tidy(self.size))?;
            } else if idle + 1 == self.clues.len() {
                break;
            } else {
                idle += 1;
            }
        }
        Ok(())
    }
}

impl Notes {
    fn supposing(mut self, slot: usize, color: usize) -> Self {
        self.slots[slot] = 1 << color;
        self
    }

    /// If the perfect matches are all known, no other peg is one. If only just enough pegs can be,
    /// they all are.
    fn read_matches(&mut self, clue: &Clue) -> Result<(), Broken> {
        let pegs = clue.guess.colors().iter().map(|color| 1u16 << color.index());
        let certain = pegs.clone().zip(self.slots).filter(|(peg, slot)| slot == peg).count();
        let possible = pegs.clone().zip(self.slots).filter(|(peg, slot)| slot & peg != 0).count();
        let perfect = clue.feedback.perfect();
        require((certain..=possible).contains(&perfect))?;
        for (peg, slot) in pegs.zip(&mut self.slots) {
            if certain == perfect && *slot != peg {
                *slot &= !peg;
            } else if possible == perfect && *slot & peg != 0 {
                *slot = peg;
            }
        }
        Ok(())
    }

    /// Each color supplies the correct colors that the others cannot, and no more than they leave.
    /// The pegs that the guess did not find are shared out in the same way.
    fn read_colors(&mut self, clue: &Clue) -> Result<(), Broken> {
        let mut guessed = [0u8; MAX_COLORS];
        for color in clue.guess.colors() {
            guessed[color.index()] += 1;
        }
        let found = (clue.feedback.perfect() + clue.feedback.other()) as u8;
        let missed = clue.guess.colors().len() as u8 - found;
        let in_guess = |pegs: PerColor| std::array::from_fn(|c| pegs[c].min(guessed[c]));
        let beyond = |pegs: PerColor| std::array::from_fn(|c| pegs[c].saturating_sub(guessed[c]));
        let (least_found, most_found) =
            share_out(found, in_guess(self.fewest), in_guess(self.most))?;
        let (least_missed, most_missed) =
            share_out(missed, beyond(self.fewest), beyond(self.most))?;
        for color in 0..MAX_COLORS {
            let least = if least_missed[color] > 0 { guessed[color] } else { least_found[color] };
            let most = if most_found[color] < guessed[color] { 0 } else { most_missed[color] };
            self.fewest[color] = self.fewest[color].max(least + least_missed[color]);
            self.most[color] = self.most[color].min(most_found[color] + most);
            require(self.fewest[color] <= self.most[color])?;
        }
        Ok(())
    }

    /// Makes the slots and the counts agree, which takes no clue and counts as no step.
    fn tidy(&mut self, size: Size) -> Result<(), Broken> {
        loop {
            let before = *self;
            let slots = &mut self.slots[..size.pegs()];
            for color in 0..size.colors() {
                let peg = 1 << color;
                let certain = slots.iter().filter(|&&slot| slot == peg).count() as u8;
                let possible = slots.iter().filter(|&&slot| slot & peg != 0).count() as u8;
                let fewest = self.fewest[color].max(certain);
                let most = self.most[color].min(possible);
                require(fewest <= most)?;
                self.fewest[color] = fewest;
                self.most[color] = most;
                if certain < possible && (certain == most || possible == fewest) {
                    for slot in slots.iter_mut().filter(|slot| **slot != peg && **slot & peg != 0) {
                        *slot = if certain == most { *slot & !peg } else { peg };
                    }
                }
            }
            let (fewest, most) = share_out(size.pegs() as u8, self.fewest, self.most)?;
            self.fewest = fewest;
            self.most = most;
            if *self == before {
                return Ok(());
            }
        }
    }
}

/// Narrows each color's range, given that the colors add up to `total`.
fn share_out(total: u8, fewest: PerColor, most: PerColor) -> Result<(PerColor, PerColor), Broken> {
    let spare = total.checked_sub(fewest.iter().sum()).ok_or(Broken)?;
    let excess = most.iter().sum::<u8>().checked_sub(total).ok_or(Broken)?;
    Ok((
        std::array::from_fn(|color| fewest[color].max(most[color].saturating_sub(excess))),
        std::array::from_fn(|color| most[color].min(fewest[color] + spare)),
    ))
}

fn require(holds: bool) -> Result<(), Broken> {
    if holds { Ok(()) } else { Err(Broken) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::mastermind::Puzzle;
    use crate::solvers::Stop;

    #[test]
    fn the_reasoning_arrives_at_the_solution() {
        for (pegs, colors, repeats) in [(3, 4, true), (4, 6, true), (5, 5, true), (4, 7, false)] {
            let size = Size::new(pegs, colors, repeats).unwrap();
            for (seed, level) in (0..10).zip((1..=5).cycle()) {
                let puzzle = Puzzle::find_code_on(size, level, seed, &Stop::new()).unwrap();
                let counter = Counter { size, clues: &puzzle.exercise().clues };
                let notes = counter.solve(Notes::blank(size), &mut 0).unwrap();
                let solution = puzzle.solution();
                let expected = solution.colors().iter().map(|color| 1 << color.index());
                assert!(expected.eq(notes.slots[..pegs].iter().copied()), "{puzzle:?}");
            }
        }
    }
}
