use pegfall::coach::Grade;
use pegfall::rules::mastermind::Preset::{Classic, Starter};
use pegfall::storage::{
    Play, Record, Results, ReviewSummary, Seat, SideSummary, Statistics, Streak,
};

use crate::folder::{PERSON, connect_four, mastermind, two_people};

const RED_WINS: &str = "1212121";
const DRAW: &str = "547125662261271266215743771576315353334444";

fn statistics<const N: usize>(mut oldest_first: [Record; N]) -> Statistics {
    oldest_first.reverse();
    Statistics::of(&oldest_first)
}

fn reviewed(mut record: Record, accuracies: &[f64]) -> Record {
    let side = |&accuracy| SideSummary::new(Some(accuracy), [Grade::Best]);
    record.review = Some(ReviewSummary { sides: accuracies.iter().map(side).collect() });
    record
}

#[test]
fn connect_four_counts_the_persons_side_of_whole_games_against_the_computer() {
    let as_red = |moves, level| connect_four(moves, [PERSON, Seat::Computer { level }], 0);
    let as_yellow = |moves, level| connect_four(moves, [Seat::Computer { level }, PERSON], 0);
    let (mut hinted, mut given) = (as_red(RED_WINS, 1), as_red(RED_WINS, 8));
    (hinted.aids.hints, given.aids.moves_given) = (1, 6);
    let found = statistics([
        reviewed(as_red(RED_WINS, 1), &[89.6, 10.0]),
        hinted,
        as_yellow("71212121", 3),
        reviewed(as_yellow(RED_WINS, 8), &[100.0, 35.0]),
        as_red(DRAW, 8),
        as_red(RED_WINS, 3),
        given,
        as_red("44", 1),
        reviewed(two_people(RED_WINS, 0), &[1.0, 2.0]),
        connect_four(RED_WINS, [Seat::Computer { level: 1 }, Seat::Computer { level: 2 }], 0),
    ])
    .connect_four;

    let mut expected = [Results::default(); 8];
    expected[0] = Results { won: 2, won_with_aids: 1, ..Results::default() };
    expected[2].won = 2;
    (expected[7].lost, expected[7].drawn) = (1, 1);
    assert_eq!(found.by_level, expected);
    assert_eq!(found.accuracy, [90, 35]);
    assert_eq!(found.wins, Streak { current: 1, best: 3 });
}

#[test]
fn mastermind_has_a_histogram_for_each_size() {
    let mut given_up = mastermind(Classic, "rbgy", &["rrrr"], 0);
    if let Play::Mastermind(play) = &mut given_up.play {
        play.given_up = true;
    }
    let found = statistics([
        mastermind(Starter, "rbgy", &["rbgy"], 0),
        reviewed(mastermind(Classic, "rbgy", &["rrrr", "rbgy"], 0), &[70.0]),
        mastermind(Classic, "rbgy", &["rrrr", "rbgy"], 0),
        mastermind(Classic, "rbgy", &["rrrr"; 10], 0),
        given_up,
        mastermind(Classic, "rbgy", &["rrrr", "rrrr", "rrrr", "rrrr", "rbgy"], 0),
        mastermind(Classic, "rbgy", &["rrrr"], 0),
    ])
    .mastermind;

    let [classic, starter] = &found.by_size[..] else { panic!("{found:?}") };
    assert_eq!((classic.size, starter.size), (Classic.rules().size(), Starter.rules().size()));
    assert_eq!(classic.solved_in, [(2, 2), (5, 1)].into());
    assert_eq!((classic.unsolved, classic.games(), classic.average()), (2, 5, Some(3.0)));
    assert_eq!((found.accuracy, found.solved), (vec![70], Streak { current: 1, best: 3 }));
}
