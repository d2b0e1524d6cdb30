//! Drills, review logs and plans in real folders, and the commands that print them.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;

use jiff::civil::date;
use pegfall::model::{
    CardList, Id, Lesson, Progress, PuzzleGame, PuzzleResult, ReviewLog, Solved, Today,
};
use pegfall::storage::EncodedFile;
use serde_json::{Value, json};

use crate::folder::{Folder, add, sample_folder};
use crate::records::{PERSON, computer, connect_four, minute};

fn samples() -> Folder {
    let folder = Folder::samples();
    folder.restore(&sample_folder("learning"));
    folder
}

/// A folder of samples, less the counts that the menu once showed.
fn without_the_counts(samples: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    sample_folder(samples).into_iter().filter(|(name, _)| !name.ends_with("agenda.json")).collect()
}

fn printed(folder: &Folder, args: &[&str]) -> Vec<String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
    let output = command.args(args).env("PEGFALL_HOME", folder.path("")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn with_a_lost_game() -> (Folder, String) {
    let folder = Folder::empty();
    let record = connect_four("4455362", [computer(3), PERSON], 0);
    add(&folder.open().0, &record);
    (folder, format!("drills/{}.json", record.id))
}

fn solved(exercise: usize) -> ReviewLog {
    let solved = vec![Solved { lesson: "open-threes".to_owned(), exercise }];
    ReviewLog { id: Id::new(minute(0), &mut rand::rng()), solved, answers: Vec::new() }
}

fn solved_exercises(folder: &Folder) -> Vec<usize> {
    let deck = folder.open().0.reader().deck();
    deck.solved(Lesson::named("open-threes").unwrap()).into_iter().collect()
}

#[test]
fn the_samples_of_cards_open_whole_and_are_written_back_as_they_are() {
    let folder = Folder::samples();
    folder.restore(&sample_folder("studies"));
    folder.restore(&sample_folder("cards"));
    let (store, _) = folder.open();
    let (deck, day) = (store.reader().deck(), date(2026, 3, 3));
    let progress = |list: &CardList| {
        let Progress { seen, due, .. } = deck.progress(&list.set, day);
        format!("{}: {seen} seen, {due} due", list.name)
    };
    assert_eq!(
        deck.card_lists().map(progress).collect::<Vec<_>>(),
        [
            "Repertoire as Red: 1 seen, 1 due",
            "Repertoire as Yellow: 0 seen, 0 due",
            "The center: 1 seen, 0 due"
        ]
    );

    let copy = Folder::empty();
    let (store, _) = copy.open();
    deck.games.values().for_each(|game| store.save(EncodedFile::of(game)));
    store.save(EncodedFile::of(&deck.review_logs[0]));
    assert!(store.flush());
    assert_eq!(copy.files(), without_the_counts("cards"));
}

#[test]
fn the_samples_open_whole_and_are_written_back_as_they_are() {
    let folder = samples();
    let (store, _) = folder.open();
    let deck = store.reader().deck();
    let day = date(2026, 3, 3);
    assert_eq!(PuzzleGame::BOTH.map(|game| deck.due_dates(day).due(game, day)), [1, 0]);
    assert_eq!(solved_exercises(&folder), [2]);

    let copy = Folder::empty();
    let (store, _) = copy.open();
    deck.games.values().for_each(|game| store.save(EncodedFile::of(game)));
    store.save(EncodedFile::of(&deck.review_logs[0]));
    assert!(store.flush());
    assert_eq!(copy.files(), without_the_counts("learning"));
}

#[test]
fn two_copies_keep_each_others_progress() {
    let folder = Folder::empty();
    let ((first, _), (second, _)) = (folder.open(), folder.open());
    first.save(EncodedFile::of(&solved(1)));
    second.save(EncodedFile::of(&solved(3)));
    assert!(first.flush() && second.flush());
    assert_eq!(solved_exercises(&folder), [1, 3]);
}

#[test]
fn a_damaged_review_log_is_reported_and_kept_and_costs_only_itself() {
    let folder = samples();
    folder.write("learning/broken.json", "{\"version\": 1, \"solved\": [");
    assert_eq!(solved_exercises(&folder), [2]);
    assert!(folder.notices()[0].to_string().contains("broken.json"));
    assert_eq!(folder.read("learning/broken.json"), "{\"version\": 1, \"solved\": [");
}

#[test]
fn damaged_drills_are_made_again_and_newer_ones_are_left() {
    let (folder, drills_file) = with_a_lost_game();
    let drills = printed(&folder, &["drills"]);
    let files = folder.files();
    folder.write(&drills_file, "\0\0\0");
    assert_eq!(folder.open().1.notices, []);
    assert_eq!((printed(&folder, &["drills"]), folder.files()), (drills.clone(), files));
    folder.write(&drills_file, "{\"version\": 99}");
    assert_eq!(printed(&folder, &["drills"]), drills);
    assert_eq!(folder.read(&drills_file), "{\"version\": 99}");
}

#[test]
fn a_game_that_was_deleted_by_hand_or_by_an_older_copy_has_no_drills() {
    let folder = samples();
    std::fs::remove_file(folder.path("games/won.json")).unwrap();
    let games = folder.open().0.reader().deck().games;
    assert_eq!(games.keys().map(ToString::to_string).collect::<Vec<_>>(), ["solved"]);
}

#[test]
fn drills_reviews_what_is_new_and_prints_a_line_for_each() {
    let (folder, _) = with_a_lost_game();
    let lines = printed(&folder, &["drills"]);
    let (due, rest) = lines[0].split_once(' ').unwrap();
    assert_eq!((lines.len(), rest), (1, "connect4 open-three 445"));

    let drill: Value = printed(&folder, &["drills", "--json"])[0].parse().unwrap();
    let fields = ["game", "moves", "idea", "due"].map(|name| drill[name].clone());
    assert_eq!(fields, [json!("connect4"), json!("445"), json!("open-three"), json!(due)]);
    assert_eq!(printed(&Folder::empty(), &["drills"]), [""; 0]);

    let of_samples = printed(&samples(), &["drills", "--json"]);
    assert!(of_samples.iter().any(|line| line.contains("\"clues\":[]")), "{of_samples:?}");
}

#[test]
fn learn_lists_the_lessons_and_names_one_that_it_does_not_have() {
    let lines = printed(&Folder::empty(), &["learn", "--list"]);
    assert_eq!((lines.len(), lines[3].as_str()), (22, "open-threes connect4 6 Open threes"));
    for name in ["Open Threes", "open_threes", "OPEN-THREE"] {
        assert_eq!(Lesson::named(name).unwrap().name, "open-threes");
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegfall"));
    let output = command.args(["learn", "chess\u{1b}"]).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && error.contains("no lesson") && !error.contains('\u{1b}')
    );
}

#[test]
fn the_samples_of_a_plan_and_of_a_puzzle_that_came_back_are_written_again_as_they_are() {
    let (folder, copy) = (Folder::empty(), Folder::empty());
    folder.restore(&sample_folder("today"));
    let (files, (store, _)) = (folder.open().0.reader(), copy.open());
    let plans = files.all::<Today>();
    assert_eq!(
        plans[0].parts.iter().map(|part| part.count).collect::<Vec<_>>(),
        [4, 3, 1, 1, 1, 1]
    );
    store.save(EncodedFile::of(&plans[0]));
    store.save(EncodedFile::of(&files.all::<PuzzleResult>()[0]));
    assert!(store.flush());
    assert_eq!(copy.files(), sample_folder("today"));
}
