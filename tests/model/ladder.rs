//! The rating for games against the computer.

use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use pegfall::model::{Event, Ladder, Play, Purpose, Record, SeatAids, Unrated};
use pegfall::rules::connect_four::{Game, Player, Size};
use pegfall::solvers::connect_four::{Level, Solver};

use crate::records::{PERSON, after, computer, connect_four, event, minute, two_people};
use crate::simulation::ladder_after;

const WON: &str = "1212121";
const LOST: &str = "71212121";
const DRAWN: &str = "547125662261271266215743771576315353334444";

fn against(level: u8, moves: &str) -> Record {
    connect_four(moves, [PERSON, computer(level)], 0)
}

fn ladder_at(now: Timestamp, games: &[Record]) -> Ladder {
    Ladder::after(games.iter().filter_map(Record::rated_result), now)
}

fn ladder<const N: usize>(mut oldest_first: [Record; N]) -> Ladder {
    for (record, number) in oldest_first.iter_mut().zip(0..) {
        record.updated += SignedDuration::from_secs(number);
    }
    ladder_at(minute(100), &oldest_first)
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
fn a_first_game_moves_the_rating_as_glickmans_formula_has_it_but_by_200_at_most() {
    // With g = 0.9824 for the level's deviation of 60, an even game leaves a deviation of 288.8,
    // and would move the rating by 288.8² × 0.005756 × 0.9824 × 0.5 = 235.8.
    assert_eq!([WON, DRAWN, LOST].map(|moves| rating(against(4, moves))), [1700, 1500, 1300]);
    let first = ladder([against(4, DRAWN)]).rating;
    assert_eq!((first.to_string(), first.deviation()), ("1500?".to_owned(), 289));
    assert_eq!(rating(connect_four(LOST, [computer(4), PERSON], 0)), 1700);
    assert!(rating(against(2, WON)) < 1700);
    let upsets = ladder([against(8, WON), against(8, WON), against(1, LOST)]);
    assert_eq!(upsets.rating.past(), [1700, 1900, 1700]);
}

#[test]
fn time_away_widens_the_deviation_and_leaves_the_rating() {
    const YEAR: i64 = 365 * 24 * 60;
    let game = |moves, time| connect_four(moves, [PERSON, computer(4)], time);
    let mut games = (0..40).map(|time| game(DRAWN, time)).collect_vec();
    let [firm, rusty, forgotten] =
        [0, 1, 500].map(|years| ladder_at(minute(100 + years * YEAR), &games).rating);
    assert!(!firm.is_provisional() && rusty.is_provisional(), "{firm} {rusty}");
    // A year has 121 periods, and each adds the square of 0.06 × 173.7 to that of the deviation.
    let expected = f64::from(firm.deviation()).hypot(11.0 * 0.06 * 173.7);
    assert!((f64::from(rusty.deviation()) - expected).abs() < 3.0, "{}", rusty.deviation());
    assert_eq!((rusty.value(), forgotten.deviation()), (firm.value(), 500));

    let gains = [50, YEAR].map(|time| {
        games.truncate(40);
        games.push(game(WON, time));
        ladder_at(minute(2 * YEAR), &games).rating.value() - firm.value()
    });
    assert!(gains[1] > 3 * gains[0], "{gains:?}");
}

#[test]
fn after_an_aid_in_the_middle_of_a_rated_game_a_loss_counts_and_a_win_does_not() {
    for aid in [Event::Hint, Event::ShowScores, Event::ShowThreats, Event::Undo] {
        let aided = after(against(4, "121212"), aid);
        assert!(aided.is_at_stake() && !aided.has_win_at_stake());
        assert_eq!(rating(after(aided.clone(), Event::Resign(Player::Red))), 1300);
        assert_eq!(ladder([after(aided, Event::Resign(Player::Yellow))]), Ladder::default());
    }
    let aided_from_the_start = after(after(against(4, "-"), Event::Hint), event('4'));
    assert_eq!(
        ladder([after(aided_from_the_start, Event::Resign(Player::Red))]),
        Ladder::default()
    );
}

#[test]
fn a_rated_result_cannot_be_undone() {
    for moves in [WON, LOST, DRAWN] {
        let mut record = against(4, moves);
        assert!(record.apply(Event::Undo, minute(1)).is_err());
        let tryout = record.tryout_after_undo(minute(1), &mut rand::rng()).unwrap();
        assert!(tryout.is_under_way() && tryout.purpose == Purpose::Tryout);
    }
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
        (Record::new(warned, Purpose::Real, minute(0), &mut rand::rng()), Unrated::Warnings),
        (
            Record::new(against(4, "44").play, Purpose::Tryout, minute(0), &mut rand::rng()),
            Unrated::Tryout,
        ),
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
fn a_resignation_loses_a_game_and_leaving_it_does_not() {
    let lost = rating(against(4, LOST));
    assert_eq!(rating(after(against(4, "44"), Event::Resign(Player::Red))), lost);
    assert_eq!(ladder([after(against(4, "44"), Event::Abandon)]), Ladder::default());
    assert_eq!(ladder([against(4, "4444")]), Ladder::default(), "it is still under way");
}

#[test]
fn the_next_level_follows_the_results_one_step_at_a_time() {
    let next = |ladder: Ladder| ladder.next_level().number();
    assert_eq!(next(ladder([])), 2);
    assert_eq!(next(ladder([2; 3].map(|level| against(level, LOST)))), 1);
    assert_eq!(next(ladder([against(2, WON)])), 3);
    assert_eq!(next(ladder([against(2, WON), against(3, WON)])), 4);
    assert_eq!(next(ladder([against(8, LOST)])), 2, "a loss to the best shows nothing");
    assert_eq!(next(ladder([against(6, DRAWN)])), 5);
    let outgrown = ladder([7; 6].map(|level| against(level, WON)));
    assert!(outgrown.rating.value().abs_diff(2210) < outgrown.rating.value().abs_diff(2952));
    assert_eq!(next(outgrown), 8, "though level 7 is nearer");
}

#[test]
fn a_wrong_clock_loses_no_game_and_gives_none_the_last_word() {
    let game = |moves, time| connect_four(moves, [PERSON, computer(4)], time);
    let misdated = ladder([game(WON, 1), game(WON, 2), game(LOST, 999)]);
    assert_eq!(misdated, ladder([game(LOST, 0), game(WON, 1), game(WON, 2)]));

    let newest_first = [game(LOST, 3), game(WON, 2), game(WON, 1)];
    assert_eq!(ladder_at(minute(-999), &newest_first), ladder_at(minute(100), &newest_first));
}
