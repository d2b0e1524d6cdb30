//! The rating for games against the computer.

use itertools::Itertools;
use pegfall::model::{Event, Ladder, Play, Purpose, Record, SeatAids, Unrated};
use pegfall::rules::connect_four::{Game, Player, Size};
use pegfall::solvers::connect_four::{Level, Solver};

use crate::records::{PERSON, after, computer, connect_four, minute, two_people};
use crate::simulation::ladder_after;

const WON: &str = "1212121";
const LOST: &str = "71212121";
const DRAWN: &str = "547125662261271266215743771576315353334444";

fn against(level: u8, moves: &str) -> Record {
    connect_four(moves, [PERSON, computer(level)], 0)
}

fn ladder<const N: usize>(mut oldest_first: [Record; N]) -> Ladder {
    oldest_first.reverse();
    Ladder::of(&oldest_first, minute(100))
}

fn rating(record: Record) -> i32 {
    ladder([record]).rating.value()
}

#[test]
fn players_of_each_level_settle_in_order_and_near_that_levels_rating() {
    let solver = &mut Solver::default();
    let settle = |level: Level| {
        let rating = ladder_after(80, level, level.number().into(), solver).rating;
        assert!(!rating.is_provisional(), "{rating}");
        assert!(rating.value().abs_diff(Ladder::rating_of(level)) < 150, "{level}: {rating}");
        rating.value()
    };
    let ratings = Level::all().take(6).map(settle).collect_vec();
    assert!(ratings.is_sorted_by(|lower, higher| lower < higher), "{ratings:?}");
}

#[test]
fn a_first_game_moves_the_rating_as_glickmans_formula_has_it() {
    // With g = 0.9824 for the level's deviation of 60, an even game leaves a deviation of 288.8,
    // and moves the rating by 288.8² × 0.005756 × 0.9824 × 0.5 = 235.8.
    assert_eq!([WON, DRAWN, LOST].map(|moves| rating(against(4, moves))), [1736, 1500, 1264]);
    let first = ladder([against(4, WON)]).rating;
    assert_eq!((first.to_string(), first.deviation()), ("1736?".to_owned(), 289));
    assert_eq!(rating(connect_four(LOST, [computer(4), PERSON], 0)), 1736);
    assert!(rating(against(6, WON)) > 1736 && rating(against(2, WON)) < 1736);
}

#[test]
fn a_game_with_any_help_is_not_rated() {
    let with = |event| after(against(4, "121212"), event);
    let mut warned = against(4, "-").play;
    if let Play::ConnectFour(play) = &mut warned {
        play.seat_aids[0] = SeatAids { threats: false, warnings: true };
    }
    let mut small = against(4, "-");
    if let Play::ConnectFour(play) = &mut small.play {
        play.game = Game::parse("5x4".parse::<Size>().unwrap(), "1212").unwrap();
    }
    let cases = [
        (with(Event::Hint), Unrated::Hint),
        (with(Event::ShowScores), Unrated::Scores),
        (with(Event::ShowThreats), Unrated::Threats),
        (with(Event::Undo), Unrated::Undo),
        (Record::new(warned, Purpose::Real, minute(0)), Unrated::Warnings),
        (Record::new(against(4, "44").play, Purpose::Tryout, minute(0)), Unrated::Tryout),
        (small, Unrated::OtherBoard),
        (two_people("44", 0), Unrated::NotAgainstTheComputer),
        (connect_four("44", [computer(1), computer(2)], 0), Unrated::NotAgainstTheComputer),
    ];
    for (record, cause) in cases {
        assert_eq!(record.rated_level(), Err(cause));
        assert_eq!(ladder([after(record, Event::Resign(Player::Yellow))]), Ladder::default());
    }
}

#[test]
fn leaving_a_game_loses_it_once_both_sides_have_moved() {
    let lost = rating(against(4, LOST));
    assert_eq!(rating(after(against(4, "44"), Event::Abandon)), lost);
    assert_eq!(rating(after(against(4, "44"), Event::Resign(Player::Red))), lost);
    assert_eq!(ladder([after(against(4, "4"), Event::Abandon)]), Ladder::default());
    assert_eq!(ladder([against(4, "4444")]), Ladder::default(), "it is still under way");
}

#[test]
fn the_next_level_follows_the_results_one_step_at_a_time() {
    let next = |ladder: Ladder| ladder.next_level().number();
    assert_eq!(next(ladder([])), 2);
    assert_eq!(next(ladder([against(2, LOST)])), 1);
    assert_eq!(next(ladder([against(2, WON)])), 3);
    assert_eq!(next(ladder([against(2, WON), against(3, WON)])), 4);
    assert_eq!(next(ladder([against(8, LOST)])), 2, "a loss to the best shows nothing");
    assert_eq!(next(ladder([against(6, DRAWN)])), 6);
    let outgrown = ladder([against(7, DRAWN), against(7, WON)]);
    assert!(outgrown.rating.value().abs_diff(2210) < outgrown.rating.value().abs_diff(2952));
    assert_eq!(next(outgrown), 8, "though level 7 is nearer");
}

#[test]
fn a_wrong_clock_loses_no_game_and_gives_none_the_last_word() {
    let game = |moves, time| connect_four(moves, [PERSON, computer(4)], time);
    let misdated = ladder([game(WON, 1), game(WON, 2), game(LOST, 999)]);
    assert_eq!(misdated, ladder([game(LOST, 0), game(WON, 1), game(WON, 2)]));

    let newest_first = [game(LOST, 3), game(WON, 2), game(WON, 1)];
    assert_eq!(Ladder::of(&newest_first, minute(-999)), Ladder::of(&newest_first, minute(100)));
}
