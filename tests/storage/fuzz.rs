//! Seeded damage to every sample. `PEGFALL_FUZZ_ROUNDS` asks for a longer run.

use pegfall::model::{Name, PuzzleGame, PuzzleLog, PuzzleRun, PuzzleSeries, Statistics, Training};
use pegfall::rules::{SeededRng, seeded_rng};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::folder::{Folder, sample_files, sample_folder};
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

fn damaged(bytes: &[u8], rng: &mut SeededRng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let place = rng.random_range(0..bytes.len());
    let after = |start: usize, marks: &[u8]| {
        (start..bytes.len()).find(|&at| marks.contains(&bytes[at])).unwrap_or(bytes.len() - 1)
    };
    // Most changes keep the syntax, so that they reach the checks behind it.
    match rng.random_range(0..8) {
        0 => bytes.truncate(place),
        1 => bytes[place] = rng.random(),
        2 => _ = bytes.remove(place),
        3 | 4 => {
            let at = after(place, b"0123456789rbgy");
            bytes[at] = *b"0123456789rbgyops".choose(rng).unwrap();
        }
        _ => {
            let start = after(place, b":=") + 1;
            let end = after(start, b",\n").max(start);
            bytes.splice(start..end, VALUES.choose(rng).unwrap().bytes());
        }
    }
    bytes
}

#[test]
fn damaged_files_never_panic_and_never_reach_the_terminal_as_control_codes() {
    let rounds = std::env::var("PEGFALL_FUZZ_ROUNDS").map_or(300, |text| text.parse().unwrap());
    let (folder, mut rng) = (Folder::empty(), seeded_rng(5));
    let samples: Vec<_> = sample_files(1).into_iter().chain(sample_files(2)).collect();
    let (mut opened, mut refused) = (0, 0);
    for _ in 0..rounds {
        for (name, bytes) in &samples {
            let _ = std::fs::remove_file(folder.path(name));
            folder.write(name, damaged(bytes, &mut rng));
        }
        let history = folder.history();
        let mut shown: Vec<String> = history.unreadable.iter().map(ToString::to_string).collect();
        assert_eq!(history.games.len() + shown.len() + puzzle_count(&history.puzzles), 13);
        (opened, refused) = (opened + history.games.len(), refused + shown.len());

        Statistics::of(&history.games, minute(0));
        for record in &history.games {
            let play = &record.play;
            shown.extend([play.setup(), play.players(), record.result(), play.notation()]);
        }
        // Remembering what was reported would wait for the disk in every round.
        let _ = std::fs::remove_dir_all(folder.path("games"));
        std::fs::remove_file(folder.path("setups.toml")).unwrap();
        shown.extend(folder.open().1.notices.iter().map(ToString::to_string));
        for text in shown {
            assert!(
                text.chars().all(|c| Name::optional(&format!("a{c}a")).is_ok())
                    && text.len() < 1000,
                "{text:?}"
            );
        }
    }
    assert!(opened > rounds / 2 && refused > rounds / 2, "{opened} opened, {refused} refused");
}

#[test]
fn damaged_drills_and_review_logs_never_panic() {
    let (folder, mut rng) = (Folder::samples(), seeded_rng(6));
    let clock = minute(0).to_zoned_datetime(jiff::tz::TimeZone::UTC);
    let mut asked = 0;
    for _ in 0..300 {
        for (name, bytes) in &sample_folder("learning") {
            let _ = std::fs::remove_file(folder.path(name));
            folder.write(name, damaged(bytes, &mut rng));
        }
        let (store, startup) = folder.open();
        let deck = store.reader().deck();
        for game in PuzzleGame::BOTH {
            startup.due_dates.due(game, clock.date());
            deck.due_dates(clock.date()).next_day(game, clock.date());
            asked += usize::from(Training::of_drills(&deck, game, &clock, &mut rng).is_some());
        }
    }
    assert!((50..600).contains(&asked), "{asked}");
}

fn puzzle_count(log: &PuzzleLog) -> usize {
    let count = |game| {
        log.daily_streak(game, jiff::civil::date(2026, 3, 9));
        assert!(game.levels().contains(&log.next_level(game.main_kind(), minute(0)).number()));
        log.rating(game, minute(0));
        PuzzleRun::of(PuzzleSeries::Streak(game), log.clone(), 0, minute(0));
        log.results(game).count()
    };
    PuzzleGame::BOTH.map(count).iter().sum()
}
