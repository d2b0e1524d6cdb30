//! The samples are files as they were first released. They never change: a new format adds more.

use std::time::Duration;

use jiff::civil::date;
use pegfall::rules::mastermind::{Color, Preset};
use pegfall::storage::{Aids, Kind, Maker, Mode, Play, PuzzleGame, Record, Seat, Tally};
use serde_json::Value;

use crate::folder::{Folder, sample_files};

fn sample(id: &str) -> Record {
    Folder::samples().history().games.into_iter().find(|it| it.id.to_string() == id).unwrap()
}

#[test]
fn every_sample_game_opens() {
    let history = Folder::samples().history();
    assert_eq!(history.unreadable, []);
    let describe = |Record { id, play, .. }: &Record| {
        format!(
            "{id}: {}; {}; {}; {}",
            play.setup(),
            play.players(),
            play.result(),
            play.notation()
        )
    };
    assert_eq!(
        history.games.iter().map(describe).collect::<Vec<_>>(),
        [
            "conflict: starter; Computer guesses; Unfinished; rrrr=0,0 rrbb=3,0",
            "noted: starter; You guess; Unfinished; rrrr=0,0",
            "wide: 12x9; Red vs 小明; Unfinished; 6ac7",
            "abandoned: classic; Computer guesses; Unfinished; rrbb=0,0",
            "given-up: 3 pegs, 10 colors, no repeats; Two players; Given up; rbg=0,0",
            "solved: classic; You guess; Solved in 3 guesses; rrrr=1,0 rgby=2,2 rbgy=4,0",
            "won: 7x6; Zoë vs Level 3; Zoë wins; 1212121",
        ]
    );
}

#[test]
fn a_connect_four_sample_keeps_every_field() {
    let record = sample("won");
    assert_eq!(record.started.to_string(), "2026-03-01T10:00:00Z");
    assert_eq!(record.updated.to_string(), "2026-03-01T10:05:00Z");
    assert_eq!(record.aids, Aids { hints: 2, undos: 1, scores_shown: true, ..Aids::default() });
    assert_eq!([record.accuracy(0), record.accuracy(1)], [Some(81), None]);
    let grades = record.review.unwrap().sides[0].grades;
    assert_eq!((grades.best, grades.good, grades.mistake, grades.blunder), (2, 1, 0, 1));
    let Play::ConnectFour(play) = record.play else { panic!() };
    assert_eq!((play.seed, play.tally), (u64::MAX, Tally { wins: [2, 1], draws: 3 }));

    let rematch = play.rematch(0);
    assert_eq!(rematch.seats[0], Seat::Computer { level: 3 });
    assert_eq!(rematch.tally, Tally { wins: [1, 3], draws: 3 });
}

#[test]
fn the_mastermind_samples_keep_every_field() {
    let Play::Mastermind(play) = sample("noted").play else { panic!() };
    assert_eq!((play.game.secret().to_string(), play.maker), ("ygyb".into(), Maker::Computer));
    assert_eq!(play.notes.crossed(0).collect::<Vec<_>>(), [Color::Red, Color::Blue]);
    assert!(play.notes.is_crossed_everywhere(play.game.rules().size(), Color::Red));
    assert!(!play.notes.is_crossed(1, Color::Blue));

    let record = sample("abandoned");
    let Play::Breaker(play) = record.play else { panic!() };
    assert!(record.abandoned);
    assert_eq!((play.strength, play.seed, play.secret.unwrap().to_string()), (1, 5, "oppo".into()));
}

#[test]
fn the_other_samples_open() {
    let (store, startup) = Folder::samples().open();
    drop(store);
    assert_eq!(startup.notices, []);
    let kinds: Vec<_> = startup.under_way.iter().map(|record| record.play.kind()).collect();
    assert_eq!(kinds, [Kind::Breaker, Kind::Mastermind, Kind::ConnectFour]);
    let (connect_four, mastermind) = (startup.setups.connect_four, startup.setups.mastermind);
    assert_eq!(connect_four.size.to_string(), "8x7");
    assert_eq!(connect_four.seats.each_ref().map(Seat::level), [Some(8), None]);
    assert_eq!(mastermind.rules, Preset::Super.rules());
    assert_eq!((mastermind.mode, mastermind.strength), (Mode::ComputerAsks, 2));

    let puzzles = Folder::samples().history().puzzles;
    let daily = puzzles.daily(PuzzleGame::ConnectFour, date(2026, 3, 8)).unwrap();
    assert_eq!((daily.seed, daily.difficulty, daily.tries, daily.hints), (20260308, 4, 2, 1));
    assert_eq!((daily.solved, daily.time), (true, Duration::from_secs(95)));
    assert_eq!(puzzles.next_difficulty(PuzzleGame::Mastermind), 4);
}

#[test]
fn what_is_written_today_is_the_format_of_the_samples() {
    let folder = Folder::samples();
    let (store, startup) = folder.open();
    let history = store.reader().history();
    // On one line, a file that was not written again cannot pass for one that was.
    let json = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).ok();
    for (name, bytes) in sample_files() {
        if let Some(value) = json(&bytes) {
            folder.write(name, value.to_string());
        }
    }
    std::fs::remove_file(folder.path("setups.toml")).unwrap();

    history.games.iter().for_each(|record| store.save(record));
    let puzzles = PuzzleGame::BOTH.into_iter().flat_map(|game| history.puzzles.results(game));
    puzzles.for_each(|result| store.save_puzzle(result));
    store.save_setups(&startup.setups);
    assert!(store.flush());

    let written = folder.files();
    for (name, bytes) in sample_files() {
        assert_eq!(str::from_utf8(&written[&name]), str::from_utf8(&bytes), "{name:?}");
    }
}

#[test]
fn a_file_that_an_editor_saved_is_the_same_game() {
    let folder = Folder::samples();
    let before = folder.history();
    let text = folder.read("games/won.json").replacen('{', "{\"note\": [1],", 1);
    folder.write("games/won.json", format!("\u{feff}{}\r\n", text.replace('\n', " \r\n")));
    assert_eq!(folder.history(), before);
}
