//! Two stores on one folder share nothing but the files, like two running copies.

use pegfall::model::{Event, PuzzleGame, PuzzleLevel, PuzzleResult, Record};
use pegfall::storage::{EncodedFile, Notice, Store};

use crate::folder::{Folder, add, apply, delete, play, play_and_wait};
use crate::records::{minute, two_people};

/// Two copies that have both continued the game `44`.
fn both_continue(folder: &Folder) -> [(Store, Record); 2] {
    add(&folder.open().0, &two_people("44", 0));
    [folder.open(), folder.open()].map(|(store, mut startup)| (store, startup.under_way.remove(0)))
}

#[test]
fn different_moves_in_the_same_game_fork_it_once() {
    let folder = Folder::empty();
    let [(a, mut at_a), (b, mut at_b)] = both_continue(&folder);
    for (by_a, by_b) in [("1", "7"), ("2", "6"), ("3", "u")] {
        play_and_wait(&a, &mut at_a, by_a);
        play_and_wait(&b, &mut at_b, by_b);
    }
    assert_eq!(folder.stored_moves(), ["44123", "447"]);
    assert_eq!(folder.notices(), [Notice::Forked]);

    delete(&b, &at_b);
    assert!(b.flush());
    assert_eq!(folder.stored_moves(), ["44123"]);
}

#[test]
fn the_same_move_in_both_needs_no_fork() {
    let folder = Folder::empty();
    let [(a, mut at_a), (b, mut at_b)] = both_continue(&folder);
    play_and_wait(&a, &mut at_a, "1");
    play_and_wait(&b, &mut at_b, "1");
    assert_eq!(folder.stored_moves(), ["441"]);
}

#[test]
fn a_game_that_the_other_copy_finished_is_not_overwritten() {
    let folder = Folder::empty();
    let [(a, mut at_a), (b, mut at_b)] = both_continue(&folder);
    play_and_wait(&a, &mut at_a, "55667");
    play_and_wait(&b, &mut at_b, "1");
    assert_eq!(folder.stored_moves(), ["441", "4455667"]);
}

#[test]
fn abandoning_or_deleting_a_stale_game_spares_the_other_copys_moves() {
    let folder = Folder::empty();
    let [(a, mut at_a), (b, mut at_b)] = both_continue(&folder);
    play_and_wait(&a, &mut at_a, "1");
    apply(&b, &mut at_b, Event::Abandon);
    assert!(b.flush());
    delete(&b, &at_b);
    assert!(b.flush());
    assert_eq!(folder.history().games, [at_a]);
    assert_eq!(folder.notices(), [Notice::NotDeleted]);
}

#[test]
fn a_game_that_the_other_copy_abandoned_goes_on_with_the_next_move() {
    let folder = Folder::empty();
    let [(a, mut at_a), (b, mut at_b)] = both_continue(&folder);
    apply(&b, &mut at_b, Event::Abandon);
    assert!(b.flush());
    play_and_wait(&a, &mut at_a, "1");
    assert_eq!(folder.stored_moves(), ["441"]);
    assert_eq!(folder.open().1.under_way, [at_a]);
}

#[test]
fn copies_that_save_at_the_same_moment_lose_nothing() {
    for _ in 0..10 {
        let folder = Folder::empty();
        let start = std::sync::Barrier::new(2);
        std::thread::scope(|scope| {
            for ((store, mut record), moves) in both_continue(&folder).into_iter().zip(["12", "76"])
            {
                let start = &start;
                scope.spawn(move || {
                    start.wait();
                    play(&store, &mut record, moves);
                    play(&store, &mut two_people("-", 1), moves);
                });
            }
        });
        assert_eq!(folder.stored_moves(), ["12", "4412", "4476", "76"]);
    }
}

#[test]
fn a_copy_suspended_with_the_lock_does_not_stop_the_other() {
    let folder = Folder::empty();
    let [(store, mut record), _] = both_continue(&folder);
    let lock = std::fs::File::open(folder.path("games/unfinished/.lock")).unwrap();
    lock.lock().unwrap();
    play_and_wait(&store, &mut record, "1");
    assert_eq!(folder.stored_moves(), ["441"]);
}

#[test]
fn after_a_fork_either_game_can_be_played_on_by_the_same_copy() {
    let folder = Folder::empty();
    let [(a, mut at_a), (b, mut at_b)] = both_continue(&folder);
    play_and_wait(&a, &mut at_a, "1");
    play_and_wait(&b, &mut at_b, "7");
    play_and_wait(&b, &mut at_a, "2");
    play_and_wait(&b, &mut at_b, "6");
    assert_eq!(folder.stored_moves(), ["4412", "4476"]);
}

#[test]
fn dropping_an_empty_game_that_the_other_copy_played_on_is_no_news() {
    let folder = Folder::empty();
    let (empty, (store, _)) = (two_people("-", 0), folder.open());
    play_and_wait(&store, &mut empty.clone(), "44");
    delete(&store, &empty);
    assert!(store.flush());
    assert_eq!((folder.stored_moves(), folder.notices()), (vec!["44".to_owned()], vec![]));
}

#[test]
fn a_puzzle_that_one_copy_solved_stays_solved() {
    let folder = Folder::empty();
    let begun = PuzzleResult::new(
        PuzzleLevel::easiest(PuzzleGame::ConnectFour),
        1,
        minute(0),
        &mut rand::rng(),
    );
    let solved = PuzzleResult { solved: true, tries: 1, ..begun.clone() };
    for result in [&begun, &solved, &PuzzleResult { hints: 1, ..begun.clone() }] {
        folder.open().0.save(EncodedFile::of(result));
    }
    assert_eq!(folder.open().0.reader().all::<PuzzleResult>(), [solved]);
}
