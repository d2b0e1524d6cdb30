use std::fs;

use pegfall::model::{Event, GameChange, PuzzleGame, PuzzleLevel, PuzzleResult, Setups};
use pegfall::rules::mastermind::Preset;
use pegfall::storage::{EncodedFile, Notice, Store};

use crate::folder::{Folder, add, apply, delete, play, play_and_wait};
use crate::records::{after, mastermind, minute, two_people};

#[test]
fn starting_and_reading_create_nothing() {
    let folder = Folder::empty();
    let (store, startup) = folder.open();
    assert_eq!((startup.notices, startup.under_way), (vec![], vec![]));
    assert_eq!(store.reader().history().games, []);
    drop(store);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn the_games_under_way_come_back_after_a_restart() {
    let folder = Folder::empty();
    let (store, _) = folder.open();
    let mut played = two_people("-", 0);
    let code = mastermind(Preset::Classic, "rbgy", &["rrbb"], 3);
    for record in [&code, &after(two_people("77", 8), Event::Abandon), &two_people("1212121", 9)] {
        add(&store, record);
    }
    play(&store, &mut played, "4453");
    drop(store);
    assert_eq!(folder.open().1.under_way, [played, code]);
    assert_eq!(folder.history().games.len(), 4);
}

#[test]
fn a_game_has_one_file_as_it_ends_and_is_taken_up_again() {
    let folder = Folder::empty();
    let (store, _) = folder.open();
    let mut record = two_people("-", 0);
    for (moves, is_offered) in [("121212", true), ("1", false), ("u", true), ("32", false)] {
        play_and_wait(&store, &mut record, moves);
        assert_eq!(folder.stored_moves(), [record.play.notation()]);
        assert_eq!(folder.open().1.under_way.len(), usize::from(is_offered));
        assert_eq!(folder.files().values().filter(|bytes| !bytes.is_empty()).count(), 1);
    }
    assert_eq!(folder.notices(), []);
}

#[test]
fn start_up_does_not_read_the_past_games() {
    let folder = Folder::samples();
    folder.write("games/broken.json", "{");
    assert_eq!(folder.open().1.notices, []);
    assert_eq!(folder.history().unreadable.len(), 1);
}

#[test]
fn the_reader_sees_all_that_was_saved_and_deleted_before() {
    let folder = Folder::empty();
    for store in [folder.open().0, Store::in_memory()] {
        let mut first = two_people("-", 0);
        let second = two_people("7", 9);
        add(&store, &second);
        play(&store, &mut first, "4453");
        let listed = store.reader().history().games;
        assert_eq!(listed, [second, first.clone()]);
        delete(&store, &listed[0]);
        assert_eq!(store.reader().history().games, [first]);

        let mut result = PuzzleResult::new(
            PuzzleLevel::easiest(PuzzleGame::Mastermind),
            1,
            minute(0),
            &mut rand::rng(),
        );
        for tries in [1, 2] {
            result.tries = tries;
            store.save(EncodedFile::of(&result));
            assert_eq!(store.reader().all::<PuzzleResult>(), [result.clone()]);
        }
    }
}

#[test]
fn a_deleted_game_comes_back_with_a_move_but_not_with_a_mark() {
    let folder = Folder::empty();
    let (store, _) = folder.open();
    let mut held = two_people("-", 0);
    play(&store, &mut held, "44");
    delete(&store, &store.reader().history().games[0]);
    apply(&store, &mut held, Event::Abandon);
    assert_eq!(store.reader().history().games, []);
    play_and_wait(&store, &mut held, "5");
    assert_eq!(folder.stored_moves(), ["445"]);
}

#[test]
fn a_disk_that_refuses_is_reported_once_and_gets_everything_when_it_recovers() {
    let folder = Folder::empty();
    // Permissions do not stop root, but a file in the folder's place stops everyone.
    folder.write("games", "in the way");
    let (store, _) = folder.open();
    let (mut first, mut second) = (two_people("-", 0), two_people("-", 1));
    for column in ["1", "2", "3"] {
        play(&store, &mut first, column);
        assert!(!store.flush());
    }
    store.save_setups(&Setups::default());
    play(&store, &mut second, "7");
    assert!(!store.flush());
    assert!(matches!(folder.notices()[..], [Notice::NotSaved { .. }]));

    fs::remove_file(folder.path("games")).unwrap();
    drop(store);
    assert_eq!(folder.stored_moves(), ["123", "7"]);
}

#[test]
fn a_game_too_large_to_read_back_does_not_replace_its_file() {
    let folder = Folder::empty();
    let (store, _) = folder.open();
    let mut record = mastermind(Preset::Starter, "rbgy", &["rrrr"], 0);
    add(&store, &record);
    assert!(store.flush());
    let before = Some(record.clone());
    record.play = mastermind(Preset::Starter, "rbgy", &["rrrr"; 90_000], 0).play;
    store.change_game(GameChange { before, after: Some(record) });
    assert!(!store.flush());
    assert!(folder.notices()[0].to_string().contains("larger than the limit of 1024 KiB"));
    assert_eq!(folder.stored_moves(), ["rrrr=1,0"]);
}

#[test]
fn without_a_home_the_player_is_told_and_can_still_play() {
    let (store, startup) = Store::open(None, |notice| panic!("{notice}"));
    assert_eq!(startup.notices, [Notice::NoHome]);
    add(&store, &two_people("4", 0));
    assert_eq!(store.reader().history().games.len(), 1);
}

#[test]
fn only_old_leftovers_of_killed_copies_are_swept_away() {
    let folder = Folder::samples();
    let names = ["games/unfinished/.saving-old", "games/unfinished/.saving-new"];
    names.iter().for_each(|name| folder.write(name, "{"));
    let old = fs::File::options().write(true).open(folder.path(names[0])).unwrap();
    old.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30)).unwrap();
    drop(old);
    let (store, _) = folder.open();
    play_and_wait(&store, &mut two_people("-", 0), "4");
    assert_eq!(names.map(|name| folder.path(name).exists()), [false, true]);
}
