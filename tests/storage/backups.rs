//! A backup that is copied over the folder can leave two files of one game.

use pegfall::model::Event;

use crate::folder::{Folder, apply, delete, play_and_wait};
use crate::records::two_people;

/// A folder in which `before` was played, then backed up, then `after`, and the backup restored.
/// `!` abandons the game.
fn restored(before: &str, after: &str) -> Folder {
    let folder = Folder::empty();
    let (store, _) = folder.open();
    let mut record = two_people("-", 0);
    let mut play = |moves: &str| {
        play_and_wait(&store, &mut record, moves.trim_end_matches('!'));
        if moves.ends_with('!') {
            apply(&store, &mut record, Event::Abandon);
        }
        assert!(store.flush());
    };
    play(before);
    let backup = folder.files();
    play(after);
    folder.restore(&backup);
    folder
}

fn offered(folder: &Folder) -> Vec<String> {
    folder.open().1.under_way.iter().map(|record| record.play.notation()).collect()
}

#[test]
fn the_game_that_went_further_stands_and_deleting_it_leaves_nothing() {
    for (before, after, stands, is_offered) in [
        ("121", "2121", "1212121", false),
        ("121", "2!", "1212", false),
        ("121", "!", "121", true),
        ("121!", "2", "1212", true),
        ("1212121", "uu", "1212121", false),
    ] {
        let folder = restored(before, after);
        assert_eq!(folder.stored_moves(), [stands]);
        assert_eq!(offered(&folder).len(), usize::from(is_offered), "{before} {after}");
        let (store, _) = folder.open();
        delete(&store, &folder.history().games[0]);
        assert!(store.flush());
        assert_eq!((folder.stored_moves(), folder.notices()), (vec![], vec![]));
    }
}

#[test]
fn playing_on_in_the_further_game_never_brings_the_stale_one_back() {
    let folder = restored("121!", "2");
    let (store, mut startup) = folder.open();
    play_and_wait(&store, &mut startup.under_way[0], "uuu7");
    assert_eq!((folder.stored_moves(), folder.notices()), (vec!["17".to_owned()], vec![]));
}

#[test]
fn games_that_diverged_both_stand_and_each_is_deleted_alone() {
    for (deleted, kept) in [("1217", "1212121"), ("1212121", "1217")] {
        let folder = restored("1217", "u2121");
        assert_eq!(folder.stored_moves(), ["1212121", "1217"]);
        let (store, _) = folder.open();
        let games = folder.history().games;
        delete(&store, games.iter().find(|game| game.play.notation() == deleted).unwrap());
        assert!(store.flush());
        assert_eq!((folder.stored_moves(), folder.notices()), (vec![kept.to_owned()], vec![]));
    }
}

#[test]
fn a_game_that_diverged_is_played_on_and_finished_beside_the_other() {
    let folder = restored("1217", "u2121");
    let (store, mut startup) = folder.open();
    play_and_wait(&store, &mut startup.under_way[0], "u");
    assert_eq!(offered(&folder), ["121"]);
    play_and_wait(&store, &mut startup.under_way[0], "3141");
    assert_eq!(folder.stored_moves(), ["1212121", "1213141"]);
    assert_eq!(folder.notices(), []);
}
