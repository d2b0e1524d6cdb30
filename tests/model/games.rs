//! Which games are offered, and what is handed to storage.

use pegfall::model::{Event, Games, Id, Purpose, Record, ReviewSummary};
use pegfall::rules::mastermind::Preset;

use crate::records::{
    PERSON, after, computer, connect_four, event, mastermind, minute, tryout, two_people,
};

fn offered(games: &Games) -> Vec<String> {
    games.under_way().iter().map(|record| record.play.notation()).collect()
}

/// Each change since the last call, as the moves that it stores, with `!` if they are abandoned.
fn stored(games: &mut Games) -> Vec<String> {
    let describe =
        |record: Record| record.play.notation() + if record.is_abandoned() { "!" } else { "" };
    let changes = games.take_changes().into_iter();
    changes.map(|change| change.after.map_or("deleted".to_owned(), describe)).collect()
}

fn play(games: &mut Games, id: &Id, moves: &str) {
    for symbol in moves.chars() {
        games.apply(id, event(symbol), minute(10)).unwrap();
    }
}

fn with_a_real_game() -> Games {
    Games::new(vec![two_people("444", 0)], minute(10))
}

#[test]
fn a_new_game_displaces_the_old_at_its_first_move_and_not_before() {
    let mut games = with_a_real_game();
    let id = games.begin(two_people("-", 5));
    for mark in [Event::Hint, Event::ShowScores] {
        games.apply(&id, mark, minute(6)).unwrap();
    }
    assert!(stored(&mut games).is_empty());
    play(&mut games, &id, "1");
    assert_eq!(stored(&mut games), ["1", "444!"]);
    assert_eq!((offered(&games), games[&id].aids.hints), (vec!["1".to_owned()], 1));
}

#[test]
fn a_tryout_displaces_only_another_tryout_even_from_the_empty_board() {
    let mut games = with_a_real_game();
    let first = games.begin(tryout("11", 5));
    games.store(&first);
    let second = games.begin(tryout("-", 6));
    assert_eq!(offered(&games), ["444", "11"], "one that was only opened is not offered");
    play(&mut games, &second, "7");
    assert_eq!(stored(&mut games), ["11", "7", "11!"]);
    assert_eq!(offered(&games), ["444", "7"]);
    assert_eq!(games.purpose_after(&games[&second]), Purpose::Tryout);

    let mut alone = Games::default();
    let id = alone.begin(tryout("11", 5));
    assert_eq!(alone.purpose_after(&alone[&id]), Purpose::Real);
}

#[test]
fn start_up_takes_the_latest_of_each_kind_and_purpose_and_distrusts_the_future() {
    let code = mastermind(Preset::Starter, "rbgy", &["rrrr"], 3);
    let found = [two_people("1", 1), two_people("2", 2), two_people("3", 99), tryout("4", 4), code];
    assert_eq!(offered(&Games::new(found.into(), minute(10))), ["rrrr=1,0", "2", "4"]);
}

#[test]
fn an_exercise_is_never_stored_and_displaces_nothing() {
    let mut games = with_a_real_game();
    let id = games.begin(Record::new(
        two_people("121212", 0).play,
        Purpose::Exercise,
        minute(5),
        &mut rand::rng(),
    ));
    play(&mut games, &id, "1");
    games.note_review(&games[&id].clone(), ReviewSummary { sides: vec![] });
    play(&mut games, &id, "u");
    assert_eq!((stored(&mut games), offered(&games)), (vec![], vec!["444".to_owned()]));
}

#[test]
fn a_game_abandoned_without_a_move_is_deleted_and_one_with_moves_can_be_resumed() {
    let mut games = Games::default();
    let id = games.begin(two_people("-", 0));
    play(&mut games, &id, "4u");
    games.apply(&id, Event::Abandon, minute(11)).unwrap();
    assert_eq!(stored(&mut games), ["4", "-", "deleted"]);

    assert!(!games.resume(after(two_people("55", 0), Event::Abandon)));
    assert_eq!(offered(&games), ["55"]);
}

#[test]
fn resuming_keeps_the_held_game_unless_the_stored_one_has_moved_on() {
    let mut games = with_a_real_game();
    let stored_game = games.under_way()[0].clone();
    assert!(games.resume(stored_game.clone()));
    assert!(!games.resume(after(stored_game, event('1'))));
    assert_eq!(offered(&games), ["4441"]);
}

#[test]
#[should_panic = "a game is held while a screen shows it"]
fn a_finished_game_is_let_go_once_no_screen_shows_it() {
    let mut games = Games::default();
    let id = games.begin(two_people("1212121", 0));
    games.release_all_but(&[]);
    let _ = &games[&id];
}

#[test]
fn a_rated_game_waits_while_others_are_played_and_replaces_none_of_them() {
    let rated = |moves, started| connect_four(moves, [PERSON, computer(3)], started);
    let waiting = rated("44", 0);
    let mut games = Games::new(vec![waiting.clone()], minute(10));
    let friendly = games.begin(two_people("-", 5));
    assert_eq!(games.rated_game_in_the_way_of(&games[&friendly]), None);
    play(&mut games, &friendly, "1");
    play(&mut games, &waiting.id, "5");
    assert_eq!(stored(&mut games), ["1", "445"]);

    let next = games.begin(rated("-", 6));
    assert_eq!(games.rated_game_in_the_way_of(&games[&next]).unwrap().id, waiting.id);
    games.apply(&next, Event::DeclineRating, minute(7)).unwrap();
    assert_eq!(games.rated_game_in_the_way_of(&games[&next]), None);
    play(&mut games, &next, "7");
    assert_eq!(stored(&mut games), ["7", "1!"]);

    let from_two_copies = vec![rated("44", 1), rated("55", 2), two_people("1", 3)];
    assert_eq!(offered(&Games::new(from_two_copies, minute(10))), ["1", "55", "44"]);
}
