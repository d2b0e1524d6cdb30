//! What the coach says of PopOut and the other lines has to hold under those rules.

use std::collections::BTreeSet;

use pegfall::coach::Grade;
use pegfall::coach::connect_four::{
    Forecast, Idea, MoveReview, best_line, evaluate_moves, guide, hint, key_moments, review_move,
};
use pegfall::rules::connect_four::{Column, Game, Move, MoveError, Position, Rules, Variant};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Level, SearchError};

use super::plain::after;
use super::{raised, reviewed, solver};

fn game(rules: &str, moves: &str) -> Game {
    Game::parse(rules.parse::<Rules>().unwrap(), moves).unwrap()
}

fn played_out(rules: Rules, seed: u64) -> Game {
    let (solver, mut game) = (&mut solver(), Game::new(rules));
    let level = Level::new(1 + seed as u8 % 4).unwrap();
    while let Ok(made) = level.choose(solver, &game, seed, &Stop::new()) {
        game.play(made).unwrap();
    }
    game
}

/// Whether the mover wins within so many moves, by trying them all.
fn wins_within(position: &Position, moves: usize) -> bool {
    position.legal_moves().any(|made| has_won_within(&position.play(made).unwrap(), moves - 1))
}

/// Whether the player who has just moved wins within so many more moves.
fn has_won_within(position: &Position, moves: usize) -> bool {
    let winner = position.to_move().opponent();
    if position.is_over() || moves == 0 {
        return position.winner() == Some(winner);
    }
    position.legal_moves().all(|reply| {
        let next = position.play(reply).unwrap();
        if next.is_over() {
            reply != Move::TakeDraw && next.winner() == Some(winner)
        } else {
            wins_within(&next, moves)
        }
    })
}

fn check(review: &MoveReview, before: &Position, context: &str) {
    let next = before.play(review.made).unwrap();
    match review.played.forecast() {
        Some(Forecast::Win(moves @ ..=3)) => assert!(has_won_within(&next, moves - 1), "{context}"),
        Some(Forecast::Loss(0)) => assert_eq!(next.winner(), Some(next.to_move()), "{context}"),
        Some(Forecast::Loss(moves @ ..=3)) => assert!(wins_within(&next, moves), "{context}"),
        _ => assert!(
            next.is_over() || !wins_within(&next, 2) && !has_won_within(&next, 1),
            "{context}"
        ),
    }
    assert_eq!((review.chance, review.chance_before), (None, None));
    let Some(explanation) = &review.explanation else { return };
    let word = ["three", "four", "five", "six"][before.rules().line_length() - 3];
    let says_four = format!("{explanation} {:?}", explanation.rule).contains("four");
    assert!(word == "four" || !says_four, "{context}: {explanation}");
    for continuation in
        [Some(&explanation.played), explanation.better.as_ref()].into_iter().flatten()
    {
        after(before, &continuation.moves);
        assert!(
            continuation
                .lines
                .iter()
                .all(|line| line.cells().len() == before.rules().line_length())
        );
    }
    let is_fault = explanation.better.is_some();
    match explanation.idea {
        Some(Idea::WinInOne) => assert!(wins_within(before, 1), "{context}"),
        Some(Idea::Block) => assert_eq!(wins_within(&next, 1), is_fault, "{context}"),
        Some(Idea::Opening | Idea::OpenThree) => panic!("{context}: {explanation}"),
        Some(Idea::OddThreat | Idea::EvenThreat | Idea::Undercut | Idea::WaitingMove) => {
            assert!(!before.rules().has_pops(), "{context}: {explanation}");
        }
        Some(Idea::DoubleThreat | Idea::StackedThreats) if before.rules().has_pops() => {
            assert!(wins_within(before, 2) || wins_within(&next, 2), "{context}");
        }
        _ => {}
    }
}

#[test]
fn short_results_and_ideas_agree_with_trying_every_move() {
    for (text, games) in
        [("4x4 PopOut", 4), ("6x4 PopOut", 3), ("5x4 Connect 3", 8), ("6x4 Connect 5", 6)]
    {
        let mut ideas = BTreeSet::new();
        for seed in 0..games {
            let game = played_out(text.parse().unwrap(), seed);
            let reviews = reviewed(&mut solver(), &game);
            assert_eq!(reviews.iter().map(|it| it.made).collect::<Vec<_>>(), game.moves());
            for review in &reviews {
                let before = game.truncated(review.number - 1).position();
                check(review, &before, &format!("{text} {game}, move {}", review.number));
                ideas.extend(review.explanation.as_ref().and_then(|it| it.idea));
            }
            let has_blunder = reviews
                .iter()
                .any(|it| it.grade == Grade::Blunder && it.best.forecast() == Some(Forecast::Draw));
            assert!(!has_blunder || !key_moments(&reviews).is_empty(), "{text} {game}");
        }
        assert!(ideas.len() >= 2, "{text}: {ideas:?}");
    }
}

fn judged(moves: &str, tried: &str) -> MoveReview {
    let before = game("7x6 PopOut", moves);
    let made = *game("7x6 PopOut", &format!("{moves}{tried}")).moves().last().unwrap();
    review_move(&mut solver(), &before, made, &Stop::new()).unwrap()
}

#[test]
fn a_pop_is_explained_as_a_pop() {
    // Yellow has three along row 1, and a disc on top of Red's at their end.
    let gift = judged("44717263", "p4");
    assert_eq!((gift.grade, &*gift.played.to_string()), (Grade::Blunder, "L0"));
    assert_eq!(gift.explanation.unwrap().played.words, "The pop slides a disc into Yellow's line.");
}

#[test]
fn a_hint_knows_pops_and_repetitions() {
    let guide_of = |moves| guide(&mut solver(), &game("7x6 PopOut", moves), &Stop::new()).unwrap();
    // Red has three along row 2, and a disc in row 3 that a pop brings down to them.
    assert_eq!(guide_of("4441122337").hint.to_string(), "Popping column 4 wins at once.");
    let opening = guide_of("-");
    assert_eq!(opening.hint.to_string(), "Column 4 wins in 11 turns.");
    assert_eq!(opening.nudge, "Red can force a win in 11 turns.");
    let line = best_line(&mut solver(), &game("7x6 PopOut", "-"), &Stop::new());
    assert!(
        line.len() == 21 && after(&game("7x6 PopOut", "-").position(), &line).winner().is_some()
    );

    let drawn = judged("12p1p212p1", "p2");
    assert_eq!(drawn.played.forecast(), Some(Forecast::Draw));
}

#[test]
fn five_is_said_where_five_is_meant() {
    let guide = guide(&mut solver(), &game("9x6 Connect 5", "1929384"), &Stop::new()).unwrap();
    assert_eq!(guide.nudge, "Red threatens five.");
    assert_eq!(guide.hint.to_string(), "Column 5 blocks five in a row.");
}

#[test]
fn a_pop_never_reads_as_a_drop() {
    let (solver, stop) = (&mut solver(), &Stop::new());
    // Red has three along row 2, and a disc in row 3 that a pop brings down to them.
    let before = game("7x6 PopOut", "4441122337");
    let (drop, pop) = (Move::Drop(Column::new(3)), Move::Pop(Column::new(3)));
    assert_eq!(hint(solver, &before, stop).unwrap().advised, pop);
    assert_eq!(best_line(solver, &before, stop), [pop]);
    assert_eq!(Level::HARDEST.choose(solver, &before, 0, stop), Ok(pop));
    let evaluations = evaluate_moves(solver, &before, stop, |_, _| {}).unwrap();
    assert!(evaluations.keys().copied().eq(before.position().legal_moves()));
    assert_eq!(evaluations[&pop].forecast(), Some(Forecast::Win(1)));
    assert_ne!(evaluations[&drop].forecast(), Some(Forecast::Win(1)));
    assert_eq!(review_move(solver, &before, drop, stop).unwrap().better_line, [pop]);

    let mut won = game("7x6 PopOut", "4441122337p4");
    assert_eq!(won.moves().last(), Some(&pop));
    assert_eq!((won.undo(), won), (Some(pop), before));
}

#[test]
fn taking_the_draw_never_reads_as_column_1() {
    let (solver, stop) = (&mut solver(), &Stop::new());
    let full = game("4x4 PopOut", "1212212134344343");
    let evaluations = evaluate_moves(solver, &full, stop, |_, _| {}).unwrap();
    assert_eq!(evaluations[&Move::TakeDraw].forecast(), Some(Forecast::Draw));
    assert!(!evaluations.contains_key(&Column::new(0).into()));

    let mut drawn = game("4x4 PopOut", "1212212134344343=");
    let last = reviewed(solver, &drawn).pop().unwrap();
    assert_eq!((last.number, last.made), (17, Move::TakeDraw));
    assert_eq!((drawn.undo(), drawn), (Some(Move::TakeDraw), full));
}

#[test]
fn a_move_after_pops_has_its_number_in_the_game() {
    assert_eq!(judged("12p1p212p1", "p2").number, 8);
}

#[test]
fn a_question_without_an_answer_says_why() {
    let (solver, stop) = (&mut solver(), &Stop::new());
    for rules in ["7x6", "7x6 PopOut", "7x6 Connect 3"] {
        let going_on = game(rules, "444444");
        let mut over = game(rules, "1212");
        while let Ok(()) = over.play(Column::new(over.moves().len() % 2)) {}
        assert_eq!(evaluate_moves(solver, &over, stop, |_, _| {}), Ok([].into()), "{rules}");
        let full = Column::new(3);
        let error = review_move(solver, &going_on, full, stop).unwrap_err();
        assert_eq!(error, SearchError::Illegal(MoveError::ColumnFull(full)), "{rules}");
        for (game, stop, error) in
            [(&over, stop, SearchError::GameOver), (&going_on, &raised(), SearchError::Stopped)]
        {
            assert_eq!(hint(solver, game, stop).err(), Some(error), "{rules}");
            assert_eq!(guide(solver, game, stop).err(), Some(error), "{rules}");
            assert_eq!(
                review_move(solver, game, Column::new(6), stop).err(),
                Some(error),
                "{rules}"
            );
            for level in Level::all() {
                assert_eq!(level.choose(solver, game, 0, stop), Err(error), "{rules}");
            }
        }
    }
}

#[test]
fn the_coach_searches_with_the_solver_that_it_is_given() {
    let solver = &mut solver();
    hint(solver, &game("7x6 PopOut", "445"), &Stop::new()).unwrap();
    assert!(solver.nodes() > 0);
}

#[test]
fn an_idea_and_a_level_are_described_by_the_rules() {
    let meaning = Idea::WinInOne.meaning(Variant::Connect6);
    assert_eq!(meaning, "A win in one is a disc that completes six.");
    assert!(Idea::all().all(|idea| !idea.meaning(Variant::Connect5).contains("four")));
    let of_level_8 = |rules: &str| Level::HARDEST.description(rules.parse::<Rules>().unwrap());
    assert_eq!(of_level_8("8x5"), "perfect on 8x5");
    assert_eq!(of_level_8("7x7"), "perfect on 7x7");
    assert_eq!(of_level_8("9x7"), "perfect as far as it can prove");
    assert_eq!(of_level_8("7x6 PopOut"), "perfect as far as it can prove");
}
