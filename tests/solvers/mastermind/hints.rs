use pegfall::rules::mastermind::{Clue, Code, Preset};
use pegfall::rules::mastermind::{Rules, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::mastermind::training::write_book;
use pegfall::solvers::mastermind::{
    Basis, Candidates, SolveError, Strategy, Suggestion, best_average,
};

use super::plain::{self, Exhaustive, candidates, clues, distinct, random_clues, size};

const BOOK: &str = include_str!("../../../assets/mastermind-book.txt");

fn hint(candidates: &Candidates) -> Suggestion {
    candidates.suggest(Strategy::Best, &Stop::new()).unwrap()
}

#[test]
fn a_proven_hint_is_optimal_after_any_guesses() {
    let rng = &mut seeded_rng(6);
    for size in [size(4, 4), size(3, 5), distinct(4, 5)] {
        let mut exhaustive = Exhaustive::new(size);
        for _ in 0..8 {
            let clues = random_clues(size, 2, rng);
            let (hint, codes) = (hint(&candidates(size, &clues)), plain::fitting(size, &clues));
            assert_eq!(hint.basis, Basis::Proven);
            assert_eq!(
                exhaustive.total(&codes, hint.guess),
                exhaustive.best(&codes).0,
                "{clues:?}"
            );
            assert_eq!(hint.parts.can_win(), codes.contains(&hint.guess));
        }
    }
}

#[test]
fn on_a_huge_set_the_guess_is_sampled_and_its_gain_is_exact() {
    for size in [size(8, 10), distinct(8, 10)] {
        let clues = clues(size, "rbgyopcw=1,5");
        let before = candidates(size, &clues);
        let hint = hint(&before);
        assert_eq!((hint.basis, hint.parts.total()), (Basis::Sampled, before.count()));
        assert!(hint.parts.expected_left() < f64::from(before.count()) / 6.0);
        let (feedback, count) = hint.parts.iter().last().unwrap();
        let after = candidates(size, &[clues[0], Clue { guess: hint.guess, feedback }]);
        assert_eq!(after.count(), count);
    }
}

#[test]
fn optimal_proves_the_end_of_a_game_whose_start_it_refuses() {
    let size = Preset::Super.rules().size();
    let optimal =
        |text| candidates(size, &clues(size, text)).suggest(Strategy::Optimal, &Stop::new());
    assert_eq!(optimal(""), Err(SolveError::OptimalOutOfReach(size)));
    assert_eq!(optimal("rrbgy=2,2 rbopc=1,1 ggrbw=0,3").unwrap().basis, Basis::Proven);
}

#[test]
fn the_book_answers_whatever_the_slots_and_colors_are_called() {
    let size = Preset::Super.rules().size();
    let gain = |text| {
        let hint = hint(&candidates(size, &clues(size, text)));
        (hint.parts, hint.basis)
    };
    assert_eq!(gain("rrbgy=1,1"), gain("cwowb=1,1"));
    assert_eq!(gain("rrrbb=0,2"), gain("pgpgg=0,2"));
}

#[test]
fn every_line_of_the_book_is_found_from_its_clues() {
    for line in BOOK.lines() {
        let (key, entry) = line.split_once(": ").unwrap();
        let (name, given) = key.split_once(' ').unwrap_or((key, ""));
        let size = Preset::ALL.iter().find(|preset| preset.name() == name).unwrap().rules().size();
        let hint = hint(&candidates(size, &clues(size, given)));
        let found: Code = hint.guess;
        assert!(entry.starts_with(&format!("{found} {} ", hint.basis.name())), "{line}");
    }
    assert!(BOOK.lines().count() > 100);
}

#[test]
fn the_book_for_classic_is_what_the_search_makes() {
    let mut lines = Vec::new();
    write_book(Preset::Classic, &mut |line| lines.push(line)).unwrap();
    assert!(BOOK.lines().filter(|line| line.starts_with("classic")).eq(&lines), "{lines:#?}");
}

#[test]
fn the_best_average_is_known_for_presets_and_small_sizes() {
    let total = |size: Size| {
        let average = best_average(Rules::from(size), &Stop::new()).unwrap()?;
        Some(((average.guesses * f64::from(size.code_count())).round() as u32, average.is_optimal))
    };
    assert_eq!(total(size(4, 4)), Some((905, true)));
    assert_eq!(total(size(4, 6)), Some((5625, true)));
    assert_eq!(total(distinct(4, 10)), Some((26274, true)));
    assert!(matches!(total(size(5, 8)), Some((..179747, false))));
    assert_eq!(total(size(8, 10)), None);
}
