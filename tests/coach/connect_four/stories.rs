//! Turning points against plain minimax, and the stories that tell of them.

use pegfall::coach::connect_four::{Reader, Story, key_moments, turning_points};
use pegfall::rules::connect_four::{Game, Player, Size};

use super::plain::Minimax;
use super::{game, played_out, reviewed, solver};

fn story(game: &Game, side: Option<Player>, rating: i32, resigned: Option<Player>) -> Story {
    Story::of(game, &reviewed(&mut solver(), game), Reader { side, rating }, resigned)
}

/// The turning points by their definition.
fn plain_turning_points(minimax: &mut Minimax, game: &Game) -> Vec<usize> {
    let mut last_of_each_side = [None, None];
    for number in 1..=game.moves().len() {
        let before = game.truncated(number - 1).position();
        let (had, has) =
            (minimax.score(&before), minimax.of_move(&before, game.moves()[number - 1]));
        let turns = match game.position().winner() {
            Some(winner) => before.to_move() != winner && had >= 0 && has < 0,
            None => had > 0 && has <= 0,
        };
        if turns {
            last_of_each_side[number % 2] = Some(number);
        }
    }
    let mut numbers: Vec<usize> = last_of_each_side.into_iter().flatten().collect();
    numbers.sort_unstable();
    numbers
}

#[test]
fn every_story_names_its_turning_points() {
    let (solver, minimax) = (&mut solver(), &mut Minimax::default());
    let mut in_draws = 0;
    for game in (0..100).map(|seed| played_out("4x4".parse().unwrap(), seed)) {
        let reviews = reviewed(solver, &game);
        let turning = turning_points(&reviews);
        assert_eq!(turning, plain_turning_points(minimax, &game), "{game}");
        in_draws += if game.position().winner().is_none() { turning.len() } else { 0 };
        for side in [None, Some(Player::Red), Some(Player::Yellow)] {
            let story = Story::of(&game, &reviews, Reader { side, rating: 1100 }, None);
            let is_shown = |number: &usize| story.moments.contains(number);
            assert!(turning.iter().chain(&key_moments(&reviews)).all(is_shown), "{game}");
            let is_named = |number: &usize| story.words.contains(&format!("ove {number}"));
            assert!(turning.iter().all(is_named), "{game}: {}", story.words);
            assert!(side.is_some() || !story.words.to_lowercase().contains("you"));
        }
    }
    assert!(in_draws > 0);
}

#[test]
fn a_game_that_slipped_away_slowly_has_the_moves_that_lost_it() {
    let game = game("7x6", "4444443233355652122266667671171275551133");
    let lost = story(&game, Some(Player::Red), 1900, None);
    assert!(
        lost.words.contains("you were winning until move 9, and could still draw until move 23.")
    );
    assert!(lost.moments.contains(&9) && lost.moments.contains(&23));

    let won = story(&game, Some(Player::Yellow), 1900, None);
    assert!(
        won.words.contains("from there you were winning. What won it was move"),
        "{}",
        won.words
    );
}

#[test]
fn a_beginner_first_sees_the_missed_block_and_an_expert_the_turning_point() {
    let game = game("7x6", "3112133434455675343");
    let [beginner, expert] = [1100, 2000].map(|it| story(&game, Some(Player::Yellow), it, None));
    assert_eq!((beginner.moments[0], expert.moments[0]), (18, 10));
    assert!(beginner.words.ends_with("Look first at move 18, where you missed a block."));
    assert_eq!(beginner.lesson.unwrap().0, 18);
}

#[test]
fn the_block_that_was_missed_at_the_end_is_told_even_if_the_game_was_lost_anyway() {
    let game = game("7x6", "5116113415534414733454");
    let [beginner, other] = [1100, 1500].map(|it| story(&game, Some(Player::Red), it, None));
    assert_eq!((beginner.moments[0], other.moments[0]), (21, 9));
    assert!(
        other.words.ends_with("It ended when you missed a block at move 21."),
        "{}",
        other.words
    );
}

#[test]
fn a_loser_who_never_had_a_chance_is_told_where_to_defend_harder() {
    let story = story(&game("7x6", "4154617"), Some(Player::Yellow), 1500, None);
    assert!(story.words.starts_with("You never had a chance"), "{}", story.words);
    assert!(story.words.contains("could have held out longer at move 4"), "{}", story.words);
}

#[test]
fn no_turning_point_is_claimed_behind_moves_that_are_not_proven() {
    let game = game("12x9", "6677818c5");
    let reviews = reviewed(&mut solver(), &game.truncated(5));
    assert!(turning_points(&reviews).is_empty());
    let story = Story::of(&game.truncated(5), &reviews, Reader { side: None, rating: 1500 }, None);
    assert!(
        story.words.starts_with("The game is known to be lost for Yellow from move 4 on."),
        "{}",
        story.words
    );
}

#[test]
fn resigning_a_game_that_was_not_lost_is_said_first() {
    let story = story(&game("7x6", "4444"), Some(Player::Red), 1500, Some(Player::Red));
    assert!(story.words.starts_with("You resigned, but were winning."), "{}", story.words);
}

#[test]
fn a_game_that_goes_on_is_not_called_lost() {
    let game = Game::parse(Size::new(4, 4).unwrap(), "121213").unwrap();
    let told = |resigned| story(&game, Some(Player::Yellow), 1500, resigned).words;
    assert!(told(None).ends_with("missed a block, and now Red can force a win."), "{}", told(None));
    assert!(told(Some(Player::Yellow)).ends_with("missed a block, and that lost the game."));
}
