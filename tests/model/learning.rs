//! Which moments become drills, and when they are due.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use pegfall::model::{
    Answer, Deck, Event, GameChange, GameDrills, Id, PuzzleGame, Record, ReviewLog, Reviewed,
    Scheduler, Stake, Subject,
};
use pegfall::rules::mastermind::Preset;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::Solver;

use crate::records::{PERSON, after, computer, connect_four, mastermind, minute, two_people};

const TODAY: Date = date(2027, 1, 15);

fn drills_of(record: &Record) -> GameDrills {
    Reviewed::of(record, &mut Solver::default(), &Stop::new()).unwrap().drills
}

fn lost(started: i64) -> Record {
    connect_four("4455362", [computer(3), PERSON], started)
}

fn review_log(record: &Record, answers: &[(u32, Date, bool)]) -> ReviewLog {
    let subject = Subject::Drill { game: record.id.clone(), turn: 4 };
    let answer = |&(round, day, passed)| Answer { subject: subject.clone(), round, day, passed };
    ReviewLog {
        id: Id::new(minute(0), &mut rand::rng()),
        solved: Vec::new(),
        answers: answers.iter().map(answer).collect(),
    }
}

fn due(record: &Record, review_logs: Vec<ReviewLog>) -> Option<Date> {
    let deck = Deck::new(vec![drills_of(record)], review_logs);
    let due = deck.drills()[0].interval.due(TODAY);
    assert_eq!(deck.due_dates(TODAY).next_day(PuzzleGame::ConnectFour, TODAY), due);
    due
}

#[test]
fn only_the_key_moments_of_the_one_person_here_become_drills() {
    let moments = |record: Record| -> Vec<(usize, &str)> {
        let moments = drills_of(&record).moments.into_iter();
        moments.map(|it| (it.turns.number(), it.topic.unwrap().name())).collect()
    };
    assert_eq!(moments(lost(0)), [(4, "open-three")]);
    assert!(
        moments(connect_four("4455362", [PERSON, computer(3)], 0)).iter().all(|it| it.0 % 2 == 1)
    );
    assert_eq!(moments(two_people("4455362", 0)), []);
    let repeated = mastermind(Preset::Classic, "rbgy", &["rrbb", "rrbb", "rbgy"], 0);
    assert_eq!(moments(repeated), [(2, "known-already")]);
}

#[test]
fn a_win_that_slipped_away_without_a_key_moment_gives_a_drill_too() {
    let record = connect_four("44444153565552227272241177735333", [PERSON, computer(6)], 0);
    let moments = drills_of(&record).moments;
    assert_eq!(moments.iter().map(|it| it.turns.number()).collect::<Vec<_>>(), [19]);
}

#[test]
fn a_turning_point_is_a_drill_behind_what_is_easier_to_see_unless_it_takes_a_solver() {
    let turns = |moves, seats| -> Vec<usize> {
        let moments = drills_of(&connect_four(moves, seats, 0)).moments;
        moments.iter().map(|it| it.turns.number()).collect()
    };
    // Move 10 cost too little for a key moment, and move 18 missed a block.
    assert_eq!(turns("3112133434455675343", [computer(2), PERSON]), [18, 10]);
    // Move 5 lost with no reason to see, and move 11 played under Yellow's win.
    assert_eq!(turns("324533245422", [PERSON, computer(2)]), [11, 7]);
}

#[test]
fn the_same_mistake_in_two_games_is_one_drill_and_two_errors() {
    let (first, second) = (lost(0), lost(1));
    let deck = Deck::new(vec![drills_of(&first), drills_of(&second)], Vec::new());
    assert_eq!(deck.drills().iter().map(|it| &it.game).collect::<Vec<_>>(), [&second.id]);
    assert_eq!(deck.errors().iter().map(|it| it.1).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_round_that_two_copies_both_answered_counts_once_and_a_miss_prevails() {
    let record = lost(0);
    let earlier = TODAY - 1.day();
    let passes = || review_log(&record, &[(1, earlier, true), (2, TODAY, true)]);
    let other = |passed| review_log(&record, &[(2, TODAY, passed)]);
    assert_eq!(due(&record, vec![passes(), other(true)]), Some(TODAY + 3.days()));
    assert_eq!(due(&record, vec![passes(), other(false)]), Some(TODAY + 1.day()));
}

#[test]
fn a_wrong_clock_neither_puts_a_drill_off_for_years_nor_reorders_its_answers() {
    let record = lost(0);
    for future in [date(2099, 1, 1), Date::MAX] {
        assert_eq!(due(&record, vec![review_log(&record, &[(1, future, true)])]), Some(TODAY));
        let corrected =
            review_log(&record, &[(1, future, false), (2, TODAY, true), (3, TODAY, true)]);
        assert_eq!(due(&record, vec![corrected]), Some(TODAY + 3.days()));
    }
    assert_eq!(due(&record, vec![review_log(&record, &[(1, Date::MIN, true)])]), Some(TODAY));
}

#[test]
fn a_review_does_not_count_if_its_game_was_played_on_meanwhile() {
    // A rated loss could not be taken back.
    let mut record = lost(0);
    record.stake = Stake::Declined;
    let mut scheduler = Scheduler::default();
    scheduler.set_deck(Deck::default());
    scheduler.follow(&GameChange { before: None, after: Some(record.clone()) });
    assert_eq!(scheduler.next_to_review(), Some(&record));

    let taken_back = after(record.clone(), Event::Undo);
    scheduler.follow(&GameChange { before: Some(record.clone()), after: Some(taken_back) });
    assert!(!scheduler.finish_review(&record, Some(&drills_of(&record))));
    assert!(scheduler.deck().unwrap().games.is_empty());
}
