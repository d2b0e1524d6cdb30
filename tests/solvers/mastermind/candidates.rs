use pegfall::rules::mastermind::{Code, Feedback, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::training::{CodeSet, Path};
use pegfall::solvers::mastermind::{Candidates, PartSizes, SolveError};

use super::plain::{self, candidates, clues, distinct, random_clues, size};

fn assert_sizes(sizes: &PartSizes, codes: &[Code], guess: Code) {
    let mut found: Vec<(Feedback, u32)> = sizes.iter().collect();
    found.sort();
    let parts = plain::parts(codes, guess).into_iter();
    assert_eq!(found, parts.map(|(answer, part)| (answer, part.len() as u32)).collect::<Vec<_>>());
}

#[test]
fn the_vector_and_portable_paths_score_as_the_rules_do() {
    let rng = &mut seeded_rng(2);
    for pegs in Size::PEGS {
        for (colors, count) in [(2, 9000), (5, 31), (7, 256), (10, 1000)] {
            let size = size(pegs, colors);
            let codes: Vec<Code> = (0..count).map(|_| size.random_code(rng)).collect();
            for path in [Path::Fastest, Path::Portable] {
                let set = CodeSet::from_codes(size, codes.iter().copied(), path);
                for guess in [codes[0], size.random_code(rng), size.codes().next().unwrap()] {
                    assert_sizes(&set.part_sizes(guess), &codes, guess);
                }
            }
        }
    }
}

#[test]
fn the_codes_and_what_they_share_agree_with_a_plain_filter() {
    let rng = &mut seeded_rng(3);
    let with_repeats = [size(2, 2), size(3, 10), size(4, 6), size(5, 5), size(7, 3), size(8, 3)];
    for size in with_repeats.into_iter().chain([distinct(2, 2), distinct(5, 7), distinct(7, 7)]) {
        for round in 0..12 {
            // Two secrets' clues together sometimes conflict.
            let clues =
                [random_clues(size, round % 6, rng), random_clues(size, round / 8, rng)].concat();
            let (found, codes) = (candidates(size, &clues), plain::fitting(size, &clues));
            assert_eq!(found.count() as usize, codes.len());
            assert_eq!(found.list(found.count()).as_ref(), Some(&codes));
            assert_eq!(found.lowest(), codes.first().copied());
            let guess = size.random_code(rng);
            assert_sizes(&found.part_sizes(guess).unwrap(), &codes, guess);

            let facts = found.facts();
            for &color in size.palette().iter().filter(|_| !codes.is_empty()) {
                let pegs =
                    codes.iter().map(|code| code.colors().iter().filter(|&&c| c == color).count());
                assert_eq!(facts.pegs_of(color), pegs.clone().min().unwrap()..=pegs.max().unwrap());
                for slot in 0..size.pegs() {
                    let allowed = codes.iter().any(|code| code.colors()[slot] == color);
                    assert_eq!(facts.allows(slot, color), allowed);
                }
            }
        }
    }
}

#[test]
fn the_largest_sizes_are_counted_exactly() {
    let count = |size, text| candidates(size, &clues(size, text)).count();
    assert_eq!(count(size(8, 10), ""), 100_000_000);
    assert_eq!(count(size(8, 10), "rrrrbbbb=0,0"), 8u32.pow(8));
    assert_eq!(count(size(8, 10), "ssssssss=3,0"), 56 * 9u32.pow(5));
    // The derangements of eight things.
    assert_eq!(count(size(8, 10), "rbgyopcw=0,8"), 14833);
    assert_eq!(count(distinct(8, 10), "rbgyopcw=7,0"), 8 * 2);
}

#[test]
fn a_guess_from_another_game_is_an_error() {
    let foreign = clues(size(5, 8), "wwwww=0,0");
    let result = Candidates::with_rules(size(4, 4).into(), &foreign, &Stop::new());
    assert!(matches!(result, Err(SolveError::IllegalGuess(_))));
    assert!(candidates(size(4, 4), &[]).part_sizes(foreign[0].guess).is_err());
}
