//! `pegfall connect4 solve`.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use itertools::Itertools;
use serde_json::{Value, json};

use super::positions;
use super::timer::{Timer, seconds};
use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared};
use crate::coach::connect_four::Evaluation;
use crate::rules::connect_four::{Game, Move, Position, Rules};
use crate::solvers::Stop;
use crate::solvers::connect_four::{
    Bounds, Goal, Limits, OpeningBook, OptionsError, Score, Solver, SolverOptions,
};

/// What `--all` prints for a full column.
const FULL_COLUMN: i32 = -1000;
/// Most positions are solved within this many nodes, sooner than a spinner could start.
const AT_ONCE_NODES: u64 = 2000;
/// A search in PopOut may have no end, so it always has a limit.
const POP_OUT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
#[command(
    after_help = "Prints MOVES SCORE for each position. The score is for the player to move: 0 is a \
                        draw, and a win scores more the sooner it comes. In PopOut W11 wins with the 11th move, \
                        L4 loses to the opponent's 4th, and = is a draw.\n\n\
                        Examples:\n  pegfall connect4 solve 4453\n  \
                        pegfall connect4 solve --all --weak 4453 44\n  \
                        pegfall connect4 solve --popout 4453p4\n  \
                        pegfall connect4 solve --size 8x7 --time 10 < positions.txt"
)]
pub(super) struct Args {
    /// Score every column, with -1000 for a full one
    #[arg(long)]
    all: bool,
    /// Only find 1, 0 or -1 for a win, a draw or a loss, which is quicker
    #[arg(long)]
    weak: bool,
    /// Search every position, without the opening book
    #[arg(long)]
    no_book: bool,
    /// The threads that search: 1 to 256 [default: one for each core, up to 8]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    threads: Option<usize>,
    /// The size of the table: 1 to 262144
    #[arg(long, value_name = "MIB", allow_negative_numbers = true,
          default_value_t = SolverOptions::default().memory_mib)]
    memory: usize,
    /// Report the nodes and time of each position on standard error
    #[arg(long)]
    stats: bool,
    /// Give up on a position after this long, and print "unknown" [default in PopOut: 10]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    time: Option<Duration>,
    /// Positions, such as 4453 or - for the empty board [default: one a line from standard input]
    moves: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let mut solver = args.solver()?;
    let time = args.time.or(rules.has_pops().then_some(POP_OUT_TIME));
    let timer = time.map(Timer::new).transpose()?;
    // A second search loses the plans of the first, so there is one only for `--time` or a spinner.
    let searches_twice = args.time.is_some() || io::stderr().is_terminal();
    let mut unsolved = 0_u64;
    positions::answer_each(&args.moves, rules, shared, |game| {
        let started = Instant::now();
        let nodes_before = solver.nodes();
        let stop = Stop::new();
        if let Some(timer) = &timer {
            timer.start(&stop);
        }
        let scores = if searches_twice {
            args.scores_until(&stop, &mut solver, &game.position())
        } else {
            args.scores(&mut solver, &game.position(), &Limits::until(&stop))
        };
        if args.stats {
            let nodes = solver.nodes() - nodes_before;
            let seconds = started.elapsed().as_secs_f64();
            let _ = writeln!(io::stderr(), "{game}: {nodes} nodes in {seconds:.6} s");
        }
        unsolved += u64::from(!scores.is_complete());
        Ok(shared.print(scores.text(game), scores.into_json(game))?)
    })?;
    match unsolved {
        0 => Ok(()),
        1 => Err(Failure::message("1 position was not solved in time")),
        _ => Err(Failure::message(format!("{unsolved} positions were not solved in time"))),
    }
}

impl Args {
    fn solver(&self) -> Result<Solver, Failure> {
        let defaults = SolverOptions::default();
        let options = defaults
            .with_memory_mib(self.memory)
            .with_threads(self.threads.unwrap_or(defaults.threads))
            .with_book(if self.no_book { OpeningBook::Ignored } else { OpeningBook::Used });
        Solver::new(options).map_err(|error| match error {
            OptionsError::Threads(_) => Failure::usage(format!("--threads: {error}")),
            OptionsError::Memory(_) => Failure::usage(format!("--memory: {error}")),
            OptionsError::MemoryUnavailable(_) => {
                Failure::usage(format!("--memory: {error}: ask for less"))
            }
        })
    }

    /// What can be proven of `position` before `stop` is raised.
    fn scores_until(&self, stop: &Stop, solver: &mut Solver, position: &Position) -> Scores {
        // An easy position is answered however short the time. Not so with a large table: a few
        // nodes touch all of its pages, and the system can take seconds to clear them.
        let has_large_table = self.memory > SolverOptions::default().memory_mib;
        let at_once = if has_large_table { Limits::until(stop) } else { Limits::default() };
        let scores = self.scores(solver, position, &at_once.with_nodes(AT_ONCE_NODES));
        if scores.is_complete() {
            return scores;
        }
        with_progress("solving", None, |_| self.scores(solver, position, &Limits::until(stop)))
    }

    fn scores(&self, solver: &mut Solver, position: &Position, limits: &Limits) -> Scores {
        let goal = if self.weak { Goal::Verdict } else { Goal::Score };
        let has_pops = position.rules().has_pops();
        let value = |bounds: Bounds| match goal {
            Goal::Verdict if has_pops => json!(bounds.verdict().map(|it| (it as i32).to_string())),
            Goal::Verdict => json!(bounds.verdict().map(|it| it as i32)),
            _ => bounds.exact().map_or(Value::Null, |score| {
                score_value(Evaluation::proven(score, position), position.rules())
            }),
        };
        if !self.all {
            return Scores::Position(value(solver.solve(position, goal, limits)));
        }
        let moves = solver.solve_moves(position, goal, limits, |_, _| {});
        if has_pops {
            return Scores::Moves(moves.into_iter().map(|(made, it)| (made, value(it))).collect());
        }
        let of_column =
            |column| moves.get(&Move::Drop(column)).map_or(json!(FULL_COLUMN), |&it| value(it));
        Scores::Columns(position.size().columns().map(of_column).collect())
    }
}

/// The answer for one position. A score that is not proven is null.
enum Scores {
    Position(Value),
    /// From left to right.
    Columns(Vec<Value>),
    /// Where a column has two moves, each score is labeled with its move.
    Moves(Vec<(Move, Value)>),
}

impl Scores {
    fn is_complete(&self) -> bool {
        match self {
            Self::Position(score) => !score.is_null(),
            Self::Columns(scores) => !scores.contains(&Value::Null),
            Self::Moves(scores) => scores.iter().all(|(_, score)| !score.is_null()),
        }
    }

    fn text(&self, game: &Game) -> String {
        let scores: Vec<String> = match self {
            Self::Position(score) => vec![score_text(score)],
            Self::Columns(scores) => scores.iter().map(score_text).collect(),
            Self::Moves(scores) => scores
                .iter()
                .map(|(made, it)| format!("{}:{}", made.symbol(), score_text(it)))
                .collect(),
        };
        [game.to_string()].into_iter().chain(scores).join(" ")
    }

    fn into_json(self, game: &Game) -> Value {
        let (name, scores) = match self {
            Self::Position(score) => ("score", score),
            Self::Columns(scores) => ("scores", scores.into()),
            Self::Moves(scores) => {
                ("scores", scores.into_iter().map(|(made, score)| (made.symbol(), score)).collect())
            }
        };
        json!({ "moves": game.to_string(), name: scores })
    }
}

/// A score as the commands give it: a number, or in PopOut `W11`, `L4` or `=`. An estimate is null.
pub(super) fn score_value(evaluation: Evaluation, rules: Rules) -> Value {
    match evaluation.score() {
        Some(_) if rules.has_pops() => evaluation.to_string().into(),
        score => score.map(Score::value).into(),
    }
}

/// A score as a word on a line of text.
pub(super) fn score_text(score: &Value) -> String {
    match score {
        Value::Null => "unknown".to_owned(),
        Value::String(label) => label.clone(),
        number => number.to_string(),
    }
}
