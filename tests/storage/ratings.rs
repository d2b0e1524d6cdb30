//! The rating, which follows from the stored games, and `pegfall stats`.

use jiff::SignedDuration;
use pegfall::model::{Event, GameDrills, Record};
use pegfall::rules::connect_four::Player;
use pegfall::storage::EncodedFile;
use serde_json::{Value, json};

use crate::commands::printed;
use crate::folder::{Folder, add, apply, delete};
use crate::records::{PERSON, computer, connect_four, event, minute};

/// A game of the past, whatever today's date is.
fn against_level_4(moves: &str, number: i64) -> Record {
    connect_four(moves, [PERSON, computer(4)], number - 10_000_000)
}

fn ratings_so_far(folder: &Folder) -> Vec<i32> {
    folder.history().ladder(minute(0)).rating.past().to_vec()
}

fn stats(folder: &Folder) -> Value {
    printed(folder, &["stats", "--json"]).0.parse().unwrap()
}

#[test]
fn the_games_of_two_running_copies_all_count_and_deleting_one_changes_nothing() {
    let folder = Folder::empty();
    let [(first, _), (second, _)] = [folder.open(), folder.open()];
    let lost = against_level_4("71212121", 2);
    add(&first, &against_level_4("1212121", 1));
    add(&second, &lost);
    assert!(first.flush() && second.flush());
    let before = ratings_so_far(&folder);
    assert!(matches!(before[..], [1700, ..1600]));
    delete(&first, &lost);
    assert!(first.flush());
    assert_eq!((ratings_so_far(&folder), folder.stored_moves().len()), (before, 1));
}

#[test]
fn a_game_that_two_copies_play_on_counts_once_by_its_first_result() {
    let folder = Folder::empty();
    let [(first, _), (second, _)] = [folder.open(), folder.open()];
    let game = against_level_4("121212", 1);
    add(&first, &game);
    apply(&first, &mut game.clone(), Event::Resign(Player::Red));
    assert!(first.flush());
    let mut later = Record::clone(&game);
    later.updated = game.updated + SignedDuration::from_secs(60);
    apply(&second, &mut later, event('1'));
    assert!(second.flush());
    assert_eq!(folder.stored_moves(), ["121212", "1212121"]);
    assert_eq!(ratings_so_far(&folder), [1300]);
}

#[test]
fn a_hint_in_one_copy_keeps_a_win_in_the_other_from_counting() {
    let folder = Folder::empty();
    let [(first, _), (second, _)] = [folder.open(), folder.open()];
    let game = against_level_4("121212", 1);
    add(&first, &game);
    apply(&first, &mut game.clone(), Event::Hint);
    assert!(first.flush());
    apply(&second, &mut game.clone(), event('1'));
    assert!(second.flush());
    assert_eq!((folder.stored_moves().len(), ratings_so_far(&folder)), (1, vec![]));
}

#[test]
fn a_game_that_one_copy_wins_is_not_also_lost_by_the_other_leaving_it() {
    for is_left_first in [true, false] {
        let folder = Folder::empty();
        let [(winner, _), (leaver, _)] = [folder.open(), folder.open()];
        let game = against_level_4("121212", 1);
        add(&winner, &game);
        assert!(winner.flush());
        let mut steps = [(&winner, event('1')), (&leaver, Event::Abandon)];
        steps.rotate_left(is_left_first.into());
        for (store, event) in steps {
            apply(store, &mut game.clone(), event);
            assert!(store.flush());
        }
        assert_eq!(ratings_so_far(&folder), [1700], "left first: {is_left_first}");
    }
}

#[test]
fn stats_gives_the_rating_the_next_level_and_the_results() {
    let folder = Folder::samples();
    add(&folder.open().0, &against_level_4("1212121", 1));
    let stats = stats(&folder);
    let rating = json!({"value": 1700, "deviation": 500, "provisional": true, "past": [1700]});
    assert_eq!(stats["connect4"]["rating"], rating, "the sample's win had hints");
    assert_eq!(stats["connect4"]["next_level"], 5);
    assert_eq!(
        stats["connect4"]["results"][0],
        json!({"level": 3, "rating": 1314, "won": 1, "drawn": 0, "lost": 0, "won_with_aids": 1})
    );
    assert_eq!(stats["mastermind"]["results"][0]["average"], 3.0);

    let (text, errors) = printed(&folder, &["stats"]);
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for words in [
        "Rating 1700 after 1 rated game, provisional Play next level 5",
        "Level 4 1 won, 0 drawn, 0 lost",
        "4 pegs, 6 colors: 1 of 1 solved, in 3.00 guesses on average",
    ] {
        assert!(text.contains(words) && errors.is_empty(), "{text}{errors}");
    }
}

#[test]
fn stats_reviews_the_games_that_were_not_and_counts_their_errors_by_idea() {
    let folder = Folder::empty();
    // Red leaves column 1 unblocked in each.
    for (number, moves) in (1..).zip(["41417171", "41413171"]) {
        add(&folder.open().0, &against_level_4(moves, number));
    }
    let errors = stats(&folder)["connect4"]["errors"].clone();
    assert_eq!(errors[0], json!({"idea": "block", "count": 2}));
    assert!(folder.history().games.iter().all(|game| game.accuracy(0).is_some()));
    let reviewed = folder.files();
    assert!(printed(&folder, &["stats"]).0.contains("2 block"));
    assert_eq!(folder.files(), reviewed, "the reviews were kept");
}

#[test]
fn stats_prints_all_else_before_the_errors_of_many_games_or_leaves_their_reviews_out() {
    let folder = Folder::empty();
    let (store, _) = folder.open();
    (0..21).for_each(|number| add(&store, &against_level_4("41417171", number)));
    drop(store);
    let unreviewed = folder.files();
    let (text, _) = printed(&folder, &["stats", "--no-reviews"]);
    assert!(text.contains("21 lost") && folder.files() == unreviewed, "{text}");

    let (text, _) = printed(&folder, &["stats"]);
    let (at_once, errors) = text.split_once("\nErrors\n").unwrap();
    assert!(at_once.contains("21 lost") && at_once.contains("Mastermind"), "{text}");
    assert!(errors.contains("21 block"), "{text}");
}

#[test]
fn a_game_that_has_its_drills_and_no_accuracy_is_reviewed_again() {
    for command in ["stats", "drills"] {
        let folder = Folder::empty();
        let game = against_level_4("41417171", 1);
        let (store, _) = folder.open();
        add(&store, &game);
        store.save(EncodedFile::of(&GameDrills {
            id: game.id,
            played: game.updated,
            moments: vec![],
            others: None,
            card_left: None,
        }));
        drop(store);
        printed(&folder, &[command]);
        assert!(folder.history().games[0].accuracy(0).is_some(), "{command}");
    }
}

#[test]
fn stats_of_nothing_has_every_field_and_creates_no_file() {
    let folder = Folder::empty();
    let stats = stats(&folder);
    assert_eq!(stats["connect4"]["next_level"], 2);
    assert_eq!(stats["mastermind"]["puzzles"]["rating"]["past"], json!([]));
    assert_eq!(printed(&folder, &["stats"]).0.matches("none yet").count(), 5);
    assert_eq!(folder.files().len(), 0);
}

#[test]
fn stats_names_a_damaged_game_leaves_it_alone_and_counts_the_rest() {
    let folder = Folder::empty();
    add(&folder.open().0, &against_level_4("1212121", 1));
    folder.write("games/torn.json", "{");
    let (text, errors) = printed(&folder, &["stats"]);
    assert!(text.contains("1700") && errors.contains("torn.json is damaged"), "{text}{errors}");
    assert_eq!(folder.read("games/torn.json"), "{");
}
