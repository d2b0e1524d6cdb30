//! The library's searches. Each starts on an empty table.

use jiff::Timestamp;
use pegfall::coach::{connect_four as coach, mastermind};
use pegfall::model::{
    Event, MastermindPlay, Play, Purpose, PuzzleEvent, PuzzleGame, PuzzleLog, PuzzleRun,
    PuzzleSeries, Record,
};
use pegfall::rules::connect_four::{Game, Rules};
use pegfall::rules::mastermind::Clue;
use pegfall::solvers::Stop;
use pegfall::solvers::connect_four::{Goal, Level, Limits, Solver, chance, find_order};
use pegfall::solvers::mastermind::{Candidates, Strategy};

use crate::inputs::{Attempt, CONNECT_FOUR, Games, MASTERMIND, SEED, STORED_GAMES, beginnings};
use crate::{Wait, Waits};

const PUZZLES: u64 = 20;
const EPOCH: Timestamp = Timestamp::UNIX_EPOCH;

/// A search of a position. It calls its last argument with each result that it has before the last.
type Work<'a> = &'a dyn Fn(&mut Solver, &Game, &mut dyn FnMut());

pub fn time(waits: &mut Waits) {
    CONNECT_FOUR.iter().for_each(|games| connect_four(waits, games));
    MASTERMIND.iter().for_each(|games| mastermind(waits, games));
    puzzles(waits);
}

fn connect_four(waits: &mut Waits, Games { name, games }: &Games<Game>) {
    let stop = &Stop::new();
    let review =
        |game| Wait::of(|first| coach::review(&mut Solver::default(), game, stop, |_| first()));
    waits.add(&format!("review, {name}"), games.iter().map(review));
    let order = |game: &Game| Wait::of(|_| find_order(&game.position().into(), stop));
    waits.add(&format!("an order of moves, {name}"), games.iter().map(order));
    let chances =
        |game: &Game| Wait::of(|_| chance(&game.truncated(game.moves().len() / 3).position()));
    waits.add(&format!("chances, {name}"), games.iter().map(chances));

    let mut add = |action: &str, work: Work| {
        let run = |game: Game| Wait::of(|first| work(&mut Solver::default(), &game, first));
        waits.add(&format!("{action}, {name}"), games.iter().flat_map(beginnings).map(run));
    };
    add("all scores", &|solver, game, first| {
        _ = coach::evaluate_moves(solver, game, stop, |_, _| first())
    });
    add("hint", &|solver, game, _| _ = coach::guide(solver, game, stop));
    for level in [7, 8].map(|number| Level::new(number).unwrap()) {
        add(&format!("level {level}"), &|solver, game, _| {
            _ = level.choose(solver, game, SEED, stop)
        });
    }
    if games[0].rules() == Rules::STANDARD {
        add("solve", &|solver, game, _| _ = solver.solve(game, Goal::Score, &Limits::default()));
        add("best line", &|solver, game, _| _ = coach::best_line(solver, game, stop));
        add("review of one move", &|solver, game, _| {
            let made = game.position().legal_moves().next().unwrap();
            _ = coach::review_move(solver, game, made, stop);
        });
    }
}

fn mastermind(waits: &mut Waits, Games { name, games }: &Games<Attempt>) {
    let (stop, rules) = (&Stop::new(), games[0].rules);
    let review = |game: &Attempt| {
        Wait::of(|first| mastermind::review_game(rules, &game.clues, stop).for_each(|_| first()))
    };
    waits.add(&format!("review, {name}"), games.iter().map(review));

    let mut add = |action: &str, work: &dyn Fn(&[Clue])| {
        let turns =
            games.iter().flat_map(|game| (0..game.clues.len()).map(|turn| &game.clues[..turn]));
        waits.add(&format!("{action}, {name}"), turns.map(|clues| Wait::of(|_| work(clues))));
    };
    add("best guess", &|clues| {
        _ = Candidates::with_rules(rules, clues, stop).unwrap().suggest(Strategy::Best, stop);
    });
    add("step of reasoning", &|clues| {
        _ = mastermind::Reasoning::new(rules, clues, stop).unwrap().next()
    });

    let evil_answers = games.iter().flat_map(|game| {
        let play = Play::Mastermind(MastermindPlay::against_evil(rules));
        let mut record = Record::new(play, Purpose::Real, EPOCH, &mut rand::rng());
        let answer = move |clue: &Clue| Wait::of(|_| record.apply(Event::Guess(clue.guess), EPOCH));
        game.clues.iter().map(answer)
    });
    waits.add(&format!("evil answer, {name}"), evil_answers);
}

/// The choice of a mixed puzzle goes by all earlier results.
fn choice_of_a_puzzle(results: usize) -> Wait {
    let mixed = PuzzleSeries::Mixed(PuzzleGame::ConnectFour);
    let run = |log, seed| PuzzleRun::of(mixed, log, seed, EPOCH, &mut rand::rng());
    let result = |seed: u64| {
        let event = [PuzzleEvent::Solve, PuzzleEvent::Miss][seed as usize % 2];
        let mut result = run(PuzzleLog::default(), seed).apply(event, EPOCH).unwrap().clone();
        result.seed = seed;
        result
    };
    let log = PuzzleLog::new((0..results as u64).map(result).collect());
    Wait::of(|_| run(log, SEED))
}

fn puzzles(waits: &mut Waits) {
    let (stop, seeds) = (&Stop::new(), SEED..SEED + PUZZLES);
    for win_in in coach::Puzzle::WIN_IN {
        let make = |seed| {
            Wait::of(|_| coach::Puzzle::generate(&mut Solver::default(), win_in, seed, stop))
        };
        waits.add(&format!("puzzle, a win in {win_in}"), seeds.clone().map(make));
    }
    for results in STORED_GAMES {
        let runs = (0..1).map(|_| choice_of_a_puzzle(results));
        waits.add(&format!("choice of a puzzle, after {results} results"), runs);
    }
    let explain = |it: &coach::CollectedPuzzle| {
        Wait::of(|_| it.puzzle.solution(&mut Solver::default(), stop))
    };
    waits.add("solution of a collected puzzle", coach::CollectedPuzzle::all().iter().map(explain));
    for level in mastermind::Puzzle::LEVELS {
        let make = |seed| Wait::of(|_| mastermind::Puzzle::find_code(level, seed, stop));
        waits.add(&format!("puzzle, a code of level {level}"), seeds.clone().map(make));
        let make = |seed| Wait::of(|_| mastermind::Puzzle::sure_guess(level, seed, stop));
        waits.add(&format!("puzzle, a sure guess of level {level}"), seeds.clone().map(make));
    }
}
