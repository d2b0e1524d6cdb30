//! What the coach says of fresh games: how long its pages are, which rules it gives in the opening,
//! whether a story has its turning point, and whether the lines of an idea end the game.
//!
//! `cargo bench --bench ideas [-- words|lines]`

mod common;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use pegfall::coach::connect_four::{
    Continuation, Idea, Reader, Story, WinningLine, key_moments, review, turning_points,
};
use pegfall::rules::connect_four::{Move, Position, Size};
use pegfall::rules::{SeededRng, seeded_rng};
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Limits, Solver};
use rand::seq::IndexedRandom;

const GAMES: u64 = 1200;
const GAMES_FOR_WORDS: u64 = 400;
/// The coach was tuned on seeds below a thousand.
const FIRST_SEED: u64 = 1_000_000;
const OPENING_MOVES: usize = 8;
const DEFENSES: usize = 100;

/// The end of a game in which the winner plays any fastest win, and the loser any move within a
/// point of the best. It goes by every column's score, and so shares no code with the coach.
fn play_out(solver: &mut Solver, mut position: Position, rng: &mut SeededRng) -> Position {
    while !position.is_over() {
        let mut scores: Vec<(Move, i32)> = Vec::new();
        solver.solve_moves(&position, Goal::Score, &Limits::default(), |column, bounds| {
            scores.push((column, bounds.lower().value()));
        });
        scores.sort();
        let best = scores.iter().map(|&(_, score)| score).max().expect("a move");
        scores.retain(|&(_, score)| score >= best - i32::from(best < 0));
        position = position.play(scores.choose(rng).expect("a move").0).expect("a legal move");
    }
    position
}

/// How many of the defenses lose to one of the named lines.
fn defenses_ended(solver: &mut Solver, before: Position, shown: &Continuation) -> usize {
    let start = before.play(shown.moves[0]).expect("a legal move");
    let rng = &mut seeded_rng(1);
    let ends_by_a_named_line = |end: &Position| {
        let is_complete =
            |line: &WinningLine| line.cells().iter().all(|&it| end.at(it) == Some(line.player));
        shown.lines.iter().chain(&shown.other_lines).any(is_complete)
    };
    (0..DEFENSES).map(|_| play_out(solver, start, rng)).filter(ends_by_a_named_line).count()
}

fn words() {
    let solver = &mut Solver::default();
    let mut lengths: Vec<usize> = Vec::new();
    let mut opening_rules: Vec<&str> = Vec::new();
    let (mut decided, mut with_turning_point, mut shown, mut with_lesson) = (0, 0, 0, 0);
    for seed in FIRST_SEED..FIRST_SEED + GAMES_FOR_WORDS {
        let game = common::casual_game(Size::STANDARD, seed);
        let reviews = review(solver, &game, &Stop::new(), |_| {}).expect("it was not stopped");
        for review in &reviews {
            let Some(fault) = review.explanation.as_ref().filter(|it| it.better.is_some()) else {
                continue;
            };
            lengths.push(review.words().split_whitespace().count());
            if fault.idea == Some(Idea::Opening) {
                opening_rules
                    .push(fault.rule.unwrap_or("No rule: the columns that keep the result"));
            }
        }
        let Some(winner) = game.position().winner() else { continue };
        let reader = Reader { side: Some(winner.opponent()), rating: 1500 };
        let story = Story::of(&game, &reviews, reader, None);
        decided += 1;
        with_lesson += usize::from(story.lesson.is_some());
        for number in turning_points(&reviews) {
            with_turning_point += 1;
            shown += usize::from(story.moments.contains(&number));
        }
    }

    lengths.sort_unstable();
    let (median, most) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
    println!(
        "{GAMES_FOR_WORDS} games, {} faults: median {median} words, most {most}",
        lengths.len()
    );
    println!(
        "{decided} decided games: {with_turning_point} have a turning point, and {shown} stories show it"
    );
    println!("{with_lesson} losers are told what to do next time");
    println!("{} faults in the opening", opening_rules.len());
    for (rule, count) in
        opening_rules.iter().counts().into_iter().sorted_by_key(|it| (Reverse(it.1), it.0))
    {
        println!("{:5.1}%  {rule}", 100.0 * count as f64 / opening_rules.len() as f64);
    }
}

fn lines() {
    let solver = &mut Solver::default();
    let mut ideas: BTreeMap<Option<Idea>, usize> = BTreeMap::new();
    let mut ended: Vec<usize> = Vec::new();
    for seed in FIRST_SEED..FIRST_SEED + GAMES {
        let game = common::casual_game(Size::STANDARD, seed);
        let reviews = review(solver, &game, &Stop::new(), |_| {}).expect("it was not stopped");
        for number in key_moments(&reviews).into_iter().filter(|&it| it > OPENING_MOVES) {
            let explanation = reviews[number - 1].explanation.as_ref().expect("an explanation");
            *ideas.entry(explanation.idea).or_default() += 1;
            if explanation.idea.is_some() && !explanation.main().lines.is_empty() {
                let before = game.truncated(number - 1).position();
                ended.push(defenses_ended(solver, before, explanation.main()));
            }
        }
    }

    let total: usize = ideas.values().sum();
    let named = total - ideas.get(&None).unwrap_or(&0);
    println!("{GAMES} games, {total} key moments after move {OPENING_MOVES}");
    for (idea, count) in ideas {
        println!("{:18} {count:4}", idea.map_or("no named idea", Idea::name));
    }
    println!("named: {named}, which is {:.1}%", 100.0 * named as f64 / total as f64);

    ended.sort_unstable();
    let most = ended.iter().filter(|&&count| 2 * count > DEFENSES).count();
    println!(
        "the named lines end most of {DEFENSES} fresh defenses in {most} of {} explanations: median {}, fewest {}",
        ended.len(),
        ended[ended.len() / 2],
        ended[0]
    );
}

fn main() {
    common::run(&[("words", words), ("lines", lines)]);
}
