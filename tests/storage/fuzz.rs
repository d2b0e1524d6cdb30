//! Seeded damage to every sample. `PEGFALL_FUZZ` sets the number of cases.

use std::cell::Cell;
use std::path::PathBuf;

use pegfall::model::{
    Deck, GameDrills, Learner, Name, Pile, PuzzleGame, PuzzleLog, PuzzleRun, PuzzleSeries, Record,
    Rivalry, Statistics, Today, Training,
};
use pegfall::rules::connect_four::{Annotated, Rules};
use pegfall::rules::seeded_rng;
use pegfall::storage::Stored;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use crate::folder::{Folder, sample_folder};
use crate::records::minute;

const VALUES: [&str; 18] = [
    "0",
    "1",
    "9",
    "-1",
    "255",
    "4294967295",
    "18446744073709551615",
    "1e400",
    "null",
    "true",
    "[]",
    "[[[[[[{}]]]]]]",
    "\"\"",
    "\"\\u001b]0;x\\u0007\"",
    "\"rrrrrrrrr\"",
    "\"9999-12-30T22:00:00Z\"",
    "\"-009999-01-02T01:59:59Z\"",
    "\"9999-12-31\"",
];

/// What is done to a file at some place.
#[derive(Clone, Debug)]
enum Damage {
    Cut,
    Byte(u8),
    Removal,
    /// The next digit or color becomes this one.
    Symbol(u8),
    /// The next field gets this value.
    Value(&'static str),
}

impl Damage {
    /// Most keep the syntax, so that they reach the checks behind it.
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            1 => Just(Self::Cut),
            1 => any::<u8>().prop_map(Self::Byte),
            1 => Just(Self::Removal),
            2 => select(&b"0123456789rbgyops"[..]).prop_map(Self::Symbol),
            3 => select(&VALUES[..]).prop_map(Self::Value),
        ]
    }

    fn done_to(&self, bytes: &[u8], place: Index) -> Vec<u8> {
        let place = place.index(bytes.len());
        let next = |start: usize, marks: &[u8]| {
            (start..bytes.len()).find(|&at| marks.contains(&bytes[at])).unwrap_or(bytes.len() - 1)
        };
        let mut damaged = bytes.to_vec();
        match *self {
            Self::Cut => damaged.truncate(place),
            Self::Byte(byte) => damaged[place] = byte,
            Self::Removal => _ = damaged.remove(place),
            Self::Symbol(symbol) => damaged[next(place, b"0123456789rbgy")] = symbol,
            Self::Value(value) => {
                let start = next(place, b":=") + 1;
                damaged.splice(start..next(start, b",\n").max(start), value.bytes());
            }
        }
        damaged
    }
}

/// Runs `check` on folders with every one of `samples` damaged, and returns how many there were.
fn with_damaged(samples: &[(PathBuf, Vec<u8>)], check: impl Fn(&Folder)) -> usize {
    let cases = std::env::var("PEGFALL_FUZZ").map_or(200, |text| text.parse().unwrap());
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let damages = prop::collection::vec((Damage::any(), any::<Index>()), samples.len());
    let result = TestRunner::new(config).run(&damages, |damages| {
        let folder = Folder::empty();
        for ((name, bytes), (damage, place)) in samples.iter().zip(damages) {
            folder.write(name, damage.done_to(bytes, place));
        }
        check(&folder);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    cases as usize
}

#[test]
fn damaged_files_never_panic_and_never_reach_the_terminal_as_control_codes() {
    let samples: Vec<_> =
        ["v1", "v2", "v4", "v5", "v6"].into_iter().flat_map(sample_folder).collect();
    let (opened, refused) = (Cell::new(0), Cell::new(0));
    let cases = with_damaged(&samples, |folder| {
        let history = folder.history();
        let mut shown: Vec<String> = history.unreadable.iter().map(ToString::to_string).collect();
        let results = history.deleted_results.len() + puzzle_count(&history.puzzles);
        // The settings and the setups are no part of the history.
        assert_eq!(history.games.len() + results + shown.len(), samples.len() - 2);
        opened.update(|count| count + history.games.len());
        refused.update(|count| count + shown.len());

        Statistics::of(&history.games, minute(0));
        history.ladder(minute(0));
        for record in &history.games {
            let play = &record.play;
            shown.extend([play.setup(), play.players(), record.result(), play.notation()]);
        }
        // Remembering what was reported would wait for the disk in every case.
        std::fs::remove_dir_all(folder.path("games")).unwrap();
        std::fs::remove_file(folder.path("setups.toml")).unwrap();
        shown.extend(folder.open().1.notices.iter().map(ToString::to_string));
        for text in shown {
            let is_printable = text.chars().all(|c| Name::optional(&format!("a{c}a")).is_ok());
            assert!(is_printable && text.len() < 1000, "{text:?}");
        }
    });
    assert!(opened.get() > cases / 2 && refused.get() > cases / 2, "{opened:?}, {refused:?}");
}

#[test]
fn damaged_drills_and_review_logs_never_panic() {
    let samples: Vec<_> = sample_folder("learning").into_iter().collect();
    let games = sample_folder("v1");
    let clock = minute(0).to_zoned_datetime(jiff::tz::TimeZone::UTC);
    let asked = Cell::new(0);
    let cases = with_damaged(&samples, |folder| {
        folder.restore(&games);
        let (store, _) = folder.open();
        let deck = store.reader().deck();
        for game in PuzzleGame::BOTH {
            deck.due_dates(clock.date()).next_day(game, clock.date());
            let training =
                Training::of_pile(&deck, &Pile::Drills(game), &clock, &mut seeded_rng(6));
            asked.update(|count| count + usize::from(training.is_some()));
        }
    });
    assert!((cases / 10..2 * cases).contains(&asked.get()), "{asked:?}");
}

#[test]
fn damaged_studies_never_panic_and_those_that_open_can_be_exported_and_imported() {
    let samples: Vec<_> = ["studies", "cards"].into_iter().flat_map(sample_folder).collect();
    let opened = Cell::new(0);
    let cases = with_damaged(&samples, |folder| {
        let store = folder.open().0;
        store.reader().deck().due_dates(jiff::civil::date(2026, 3, 9));
        for study in store.reader().studies().all() {
            let read = Annotated::find(&study.annotated().to_string(), Rules::STANDARD);
            assert_eq!(read, Some(Ok(study.annotated())));
            opened.update(|count| count + 1);
        }
    });
    assert!((cases / 10..2 * cases).contains(&opened.get()), "{opened:?}");
}

#[test]
fn damaged_plans_players_and_imported_games_never_panic() {
    let folders = ["today", "players", "imported"];
    let samples: Vec<_> = folders.into_iter().flat_map(sample_folder).collect();
    let clock = minute(0).to_zoned_datetime(jiff::tz::TimeZone::UTC);
    let (plans, rivalries) = (Cell::new(0), Cell::new(0));
    let cases = with_damaged(&samples, |folder| {
        // A store would wait for the disk in every case, to remember what it has reported.
        let bytes = |path: String| std::fs::read(folder.path(path)).unwrap_or_default();
        let history = folder.history();
        let drills_of = |game: &Record| {
            GameDrills::decode(
                game.id.clone(),
                &bytes(format!("drills/{}.json", game.id.stem().display())),
            )
        };
        let deck = Deck::new(history.games.iter().flat_map(drills_of).collect(), Vec::new());
        let ladder = history.ladder(minute(0));
        let learner =
            Learner::new(&history.games, ladder, history.puzzles, &deck, clock.date(), &clock);
        if let Ok(plan) = Today::decode(Today::file_id(), &bytes("today/plan.json".into())) {
            assert!(plan.open_parts(&learner).all(|part| part < plan.parts.len()));
            plan.minutes_left(&learner);
            assert_eq!(Today::plan(&learner, Some(&plan)).day, clock.date());
            plans.update(|count| count + 1);
        }
        for (_, name) in history.games.iter().flat_map(Record::opponents) {
            assert!(!Rivalry::against(name, &history.games, &deck).games.is_empty());
            rivalries.update(|count| count + 1);
        }
    });
    assert!(plans.get() > cases / 20 && rivalries.get() > cases / 20, "{plans:?}, {rivalries:?}");
}

fn puzzle_count(log: &PuzzleLog) -> usize {
    let count = |game| {
        log.daily_streak(game, jiff::civil::date(2026, 3, 9));
        assert!(game.levels().contains(&log.next_level(game.main_kind(), minute(0)).number()));
        log.rating(game, minute(0));
        PuzzleRun::of(PuzzleSeries::Streak(game), log.clone(), 0, minute(0), &mut rand::rng());
        log.results(game).count()
    };
    PuzzleGame::BOTH.map(count).iter().sum()
}
