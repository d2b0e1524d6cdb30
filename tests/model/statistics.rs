use pegfall::coach::Grade;
use pegfall::model::{
    Event, Maker, Play, Purpose, Record, Results, ReviewSummary, SideSummary, Statistics, Streak,
};
use pegfall::rules::connect_four::{Game, Rules};
use pegfall::rules::mastermind::Preset::{Classic, Starter};

use crate::records::{PERSON, after, computer, connect_four, mastermind, minute, two_people};

const RED_WINS: &str = "1212121";
const DRAW: &str = "547125662261271266215743771576315353334444";

fn statistics<const N: usize>(mut oldest_first: [Record; N]) -> Statistics {
    oldest_first.reverse();
    Statistics::of(&oldest_first, minute(100))
}

fn reviewed(mut record: Record, accuracies: &[f64]) -> Record {
    let side = |&accuracy| SideSummary::new(Some(accuracy), [Grade::Best]);
    record.review = Some(ReviewSummary { sides: accuracies.iter().map(side).collect() });
    record
}

#[test]
fn connect_four_counts_the_persons_side_of_whole_games_against_the_computer() {
    let as_red = |moves, level| connect_four(moves, [PERSON, computer(level)], 0);
    let as_yellow = |moves, level| connect_four(moves, [computer(level), PERSON], 0);
    let (mut hinted, mut given) = (as_red(RED_WINS, 1), as_red(RED_WINS, 8));
    hinted.aids.hints = 1;
    given.purpose = Purpose::Tryout;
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
        connect_four(RED_WINS, [computer(1), computer(2)], 0),
    ])
    .connect_four;

    let by_level: Vec<_> = found.by_level.iter().map(|(level, &it)| (level.number(), it)).collect();
    let results = |won, drawn, lost, won_with_aids| Results { won, drawn, lost, won_with_aids };
    assert_eq!(
        by_level,
        [(1, results(2, 0, 0, 1)), (3, results(2, 0, 0, 0)), (8, results(0, 1, 1, 0))]
    );
    assert_eq!(found.accuracy, [90, 35]);
    assert_eq!(found.wins, Streak { current: 1, best: 3 });
}

#[test]
fn mastermind_has_a_histogram_for_each_size() {
    let given_up = after(mastermind(Classic, "rbgy", &["rrrr"], 0), Event::GiveUp);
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

#[test]
fn a_code_that_a_friend_hid_or_broke_is_none_of_your_games() {
    let mut for_two = reviewed(mastermind(Classic, "rbgy", &["rrrr"; 10], 0), &[5.0]);
    if let Play::Mastermind(play) = &mut for_two.play {
        play.maker = Maker::Person;
    }
    assert_eq!(for_two.is_success(), None);
    let own = || mastermind(Classic, "rbgy", &["rbgy"], 0);
    assert_eq!(statistics([own(), for_two]), statistics([own()]));
}

#[test]
fn a_loss_dated_in_the_future_does_not_end_the_streak() {
    let game = |moves, time| connect_four(moves, [PERSON, computer(1)], time);
    let found = statistics([game(RED_WINS, 1), game(RED_WINS, 2), game("71212121", 999)]);
    assert_eq!(found.connect_four.wins, Streak { current: 2, best: 2 });
}

#[test]
fn a_variant_of_connect_four_does_not_count() {
    let mut record = connect_four("-", [PERSON, computer(8)], 0);
    let Play::ConnectFour(play) = &mut record.play else { unreachable!() };
    play.game = Game::parse("7x6 PopOut".parse::<Rules>().unwrap(), RED_WINS).unwrap();
    assert_eq!(statistics([record]), Statistics::default());
}
