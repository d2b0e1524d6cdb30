//! The built-in repertoires.

use std::collections::HashSet;

use pegfall::rules::connect_four::{Column, Game, Move, Player, Position, Size};
use pegfall::rules::seeded_rng;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{
    Advice, Answer, Card, Goal, Level, Limits, Repertoire, Score, Solver, Verdict,
};
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use super::plain::{Grid, wins_within, worst_result};
use super::{game, solver};

fn red() -> &'static Repertoire {
    Repertoire::of(Player::Red)
}

fn mirrored(original: &Game) -> Game {
    let mut image = Game::new(Size::STANDARD);
    for made in original.moves() {
        image.play(Column::new(6 - made.column().unwrap().index())).unwrap();
    }
    image
}

/// This is the whole proof. No solver takes part in it.
#[test]
fn reds_repertoire_wins_against_every_defense() {
    let cards = red().cards();
    let positions: HashSet<Position> = cards
        .iter()
        .flat_map(|it| [it.game().position(), mirrored(it.game()).position()])
        .collect();
    assert!(positions.contains(&Position::new(Size::STANDARD)));
    cards.par_iter().for_each(|card| match card.answer() {
        Answer::Move(column) => {
            let after = card.game().position().play(column).unwrap();
            assert!(!after.is_over());
            for next in after.legal_columns().map(|reply| after.play(reply).unwrap()) {
                assert!(positions.contains(&next) || wins_within(&next, 3), "\n{next}");
            }
        }
        Answer::Map(map) => {
            assert_eq!((map.start(), map.player()), (card.game().position(), Player::Red));
            let verdict = map.prove(&Limits::default()).map(|proof| proof.verdict());
            assert_eq!(verdict, Ok(Verdict::Win), "{}", card.game());
        }
    });
}

#[test]
fn its_small_maps_win_on_a_plain_grid_too() {
    let small = |card: &Card| match card.answer() {
        Answer::Map(map) if map.prove(&Limits::default().with_nodes(300)).is_ok() => {
            Some(worst_result(&Grid::of(card.game()), &map.to_string()))
        }
        _ => None,
    };
    let results: Vec<i32> = red().cards().iter().filter_map(small).take(20).collect();
    assert_eq!(results, [1; 20]);
}

#[test]
fn each_card_is_needed_and_comes_after_the_one_that_leads_to_it() {
    for repertoire in Player::BOTH.map(Repertoire::of) {
        let mut covered = 0.0;
        for (number, card) in repertoire.cards().iter().enumerate() {
            let (game, position) = (card.game(), card.game().position());
            assert_eq!(position.to_move(), repertoire.player());
            assert_eq!(repertoire.find(&position), Some(number));
            assert_eq!(repertoire.find(&position.mirrored()), Some(number));
            assert!(repertoire.departure(game).is_none() && !wins_within(&position, 3), "{game}");
            let advice = repertoire.advice(game).unwrap();
            assert_eq!((advice.card(), advice.column()), (Some(number), card.column()));
            if let Some(earlier) = game.moves().len().checked_sub(2) {
                assert!(repertoire.find(&game.truncated(earlier).position()).unwrap() < number);
            }
            covered += card.share();
            if number % 50 == 0 {
                assert!((repertoire.coverage(|other| other <= number) - covered).abs() < 1e-3);
            }
        }
        assert!((covered - 1.0).abs() < 1e-3 && repertoire.coverage(|_| true) == 1.0);
    }
    assert_eq!(red().coverage(|number| number > 0), 0.0, "every game needs the first card");
    assert_eq!(Repertoire::of(Player::Yellow).cards().len(), 200);
}

/// Plays Red by the repertoire, and returns the game and the last card that it needed.
fn follow(mut reply: impl FnMut(&Game) -> Move) -> (Game, usize) {
    let (mut game, mut last_card) = (Game::new(Size::STANDARD), 0);
    while !game.position().is_over() {
        let advice = red().advice(&game).unwrap_or_else(|| panic!("{game} is out"));
        last_card = last_card.max(advice.card().unwrap_or(0));
        if let Advice::Mapped { map, step, .. } = advice {
            assert_eq!(Grid::of(&game).by_rule(&map.to_string()), Some(step.column().index()));
        }
        game.play(advice.column()).unwrap();
        if !game.position().is_over() {
            game.play(reply(&game)).unwrap();
        }
    }
    assert_eq!(game.position().winner(), Some(Player::Red), "{game}");
    (game, last_card)
}

#[test]
fn its_advice_beats_random_and_perfect_play_either_way_round() {
    let (rng, solver) = (&mut seeded_rng(0), &mut Solver::default());
    for seed in 0..303 {
        let (game, _) = follow(|game| match seed {
            0..3 => Level::HARDEST.choose(solver, game, seed, &Stop::new()).unwrap(),
            _ => game.position().legal_moves().choose(rng).unwrap(),
        });
        assert_eq!((red().departure(&game), red().departure(&mirrored(&game))), (None, None));
    }
}

#[test]
fn coverage_is_what_real_games_come_to() {
    const GAMES: u64 = 240;
    let solver = &mut solver();
    let last_card = |seed: u64| {
        let level = Level::new(4 + (seed % 4) as u8).unwrap();
        // The game is settled once a map is reached, and level 3 finishes it much sooner.
        let mut reply = |game: &Game| {
            let advice = red().advice(&game.truncated(game.moves().len() - 1));
            let is_open = matches!(advice, Some(Advice::Remembered { .. }));
            let level = if is_open { level } else { Level::new(3).unwrap() };
            level.choose(solver, game, seed, &Stop::new()).unwrap()
        };
        follow(&mut reply).1
    };
    let last_cards: Vec<usize> = (0..GAMES).map(last_card).collect();
    for learned in [25, 100, 400] {
        let seen = last_cards.iter().filter(|&&last| last < learned).count() as f64 / GAMES as f64;
        let said = red().coverage(|number| number < learned);
        assert!((seen - said).abs() < 0.1, "{learned} cards: {seen} and not {said}");
    }
}

#[test]
fn a_departure_is_the_first_move_that_was_not_the_repertoires() {
    let left = game("7x6", "14414");
    let departure = red().departure(&left).unwrap();
    assert_eq!((departure.moves, departure.advice.column()), (0, Column::new(3)));
    assert_eq!(red().advice(&game("7x6", "14")), None);
    assert_eq!(red().advice(&game("7x6", "4")), None, "it is Yellow's turn");
    assert_eq!((red().advice(&game("8x7", "-")), red().departure(&game("8x7", "1"))), (None, None));

    let mut transpositions = 0;
    for (number, card) in red().cards().iter().enumerate().step_by(7) {
        let (moves, position) = (card.game().moves(), card.game().position());
        let advised = position.play(card.column()).unwrap();
        let is_other = |&column: &Column| {
            let next = position.play(column).unwrap();
            next != advised && next != advised.mirrored()
        };
        let mut strayed = card.game().clone();
        strayed.play(position.legal_columns().find(is_other).unwrap()).unwrap();
        for game in [mirrored(&strayed), strayed] {
            let departure = red().departure(&game).unwrap();
            assert_eq!((departure.moves, departure.advice.card()), (moves.len(), Some(number)));
        }

        // Red's first two moves are swapped, which may lead back into the repertoire.
        let mut swapped = card.game().to_string().into_bytes();
        if swapped.len() > 2 && swapped[0] != swapped[2] {
            swapped.swap(0, 2);
            let other = Game::parse(Size::STANDARD, str::from_utf8(&swapped).unwrap());
            if let Some(other) = other.ok().filter(|other| other.position() == position) {
                assert_eq!(red().advice(&other), red().advice(card.game()));
                assert_eq!(red().departure(&other).unwrap().moves, 0);
                transpositions += 1;
            }
        }
    }
    assert!(transpositions > 0);
}

#[test]
fn yellows_moves_keep_the_result_and_win_the_quickest_way() {
    let solver = &mut Solver::default();
    for card in Repertoire::of(Player::Yellow).cards() {
        let Answer::Move(column) = card.answer() else { panic!("Yellow has only moves") };
        let position = card.game().position();
        let mut score = |it: Position| solver.solve(&it, Goal::Score, &Limits::default()).lower();
        let (best, kept) = (score(position), -score(position.play(column).unwrap()));
        assert_eq!(kept.verdict(), best.verdict(), "{}", card.game());
        assert!(kept == best || best <= Score::DRAW, "{}", card.game());
    }
}
