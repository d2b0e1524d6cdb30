//! `pegfall connect4 solve`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use serde_json::json;

use super::score_line::ScoreLine;
use super::timer::Timer;
use super::{pop_out_scores, positions};
use crate::cli::progress::with_progress;
use crate::cli::{Failure, Shared};
use crate::rules::connect_four::{Game, Position, Rules};
use crate::solvers::Stop;
use crate::solvers::connect_four::{
    Bounds, Goal, Limits, OpeningBook, OptionsError, PopOutSolver, Solver, SolverOptions,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above zero, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let mut solver = args.solver()?;
    let mut pop_out_solver =
        PopOutSolver::new(SolverOptions::default().with_memory_mib(args.memory));
    let time = args.time.or(rules.has_pops().then_some(POP_OUT_TIME));
    let timer = time.map(Timer::new).transpose().map_err(|cause| {
        Failure::message(format!("--time: cannot start the thread that keeps the time: {cause}"))
    })?;
    let mut unsolved = 0_u64;
    positions::answer_each(&args.moves, rules, shared, |game| {
        let started = Instant::now();
        let nodes_before = solver.nodes() + pop_out_solver.nodes();
        let stop = Stop::new();
        if let Some(timer) = &timer {
            timer.start(&stop);
        }
        let scores = if rules.has_pops() {
            args.pop_out_scores_until(&stop, &mut pop_out_solver, game)
        } else {
            args.line_for(game, &args.scores_until(&stop, &mut solver, &game.position()))
        };
        if args.stats {
            let nodes = solver.nodes() + pop_out_solver.nodes() - nodes_before;
            let seconds = started.elapsed().as_secs_f64();
            let _ = writeln!(io::stderr(), "{game}: {nodes} nodes in {seconds:.6} s");
        }
        unsolved += u64::from(!scores.is_complete);
        Ok(shared.print(scores.text, scores.json)?)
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

    /// The numbers to print, with `None` for those that are not proven when `stop` is raised.
    fn scores_until(
        &self,
        stop: &Stop,
        solver: &mut Solver,
        position: &Position,
    ) -> Vec<Option<i32>> {
        // An easy position is answered however short the time. Not so with a large table: a few
        // nodes touch all of its pages, and the system can take seconds to clear them.
        let has_large_table = self.memory > SolverOptions::default().memory_mib;
        let at_once = if has_large_table { Limits::until(stop) } else { Limits::default() };
        let scores = self.scores(solver, position, &at_once.with_nodes(AT_ONCE_NODES));
        if !scores.contains(&None) {
            return scores;
        }
        with_progress("solving", None, |_| self.scores(solver, position, &Limits::until(stop)))
    }

    fn scores(
        &self,
        solver: &mut Solver,
        position: &Position,
        limits: &Limits,
    ) -> Vec<Option<i32>> {
        let goal = if self.weak { Goal::Verdict } else { Goal::Score };
        let number = |bounds: Bounds| match goal {
            Goal::Verdict => bounds.verdict().map(|verdict| verdict as i32),
            _ => bounds.exact().map(|score| score.value()),
        };
        if self.all {
            let columns = solver.solve_columns(position, goal, limits, |_, _| {});
            columns.into_iter().map(|column| column.map_or(Some(FULL_COLUMN), number)).collect()
        } else {
            vec![number(solver.solve(position, goal, limits))]
        }
    }

    fn pop_out_scores_until(
        &self,
        stop: &Stop,
        solver: &mut PopOutSolver,
        game: &Game,
    ) -> ScoreLine {
        let find = if self.all { pop_out_scores::of_moves } else { pop_out_scores::of_position };
        let scores = find(solver, game, self.weak, &Limits::default().with_nodes(AT_ONCE_NODES));
        if scores.is_complete {
            return scores;
        }
        with_progress("solving", None, |_| find(solver, game, self.weak, &Limits::until(stop)))
    }

    fn line_for(&self, game: &Game, scores: &[Option<i32>]) -> ScoreLine {
        let moves = game.to_string();
        let mut text = moves.clone();
        for score in scores {
            match score {
                Some(score) => text += &format!(" {score}"),
                None => text += " unknown",
            }
        }
        let json = if self.all {
            json!({ "moves": moves, "scores": scores })
        } else {
            json!({ "moves": moves, "score": scores[0] })
        };
        ScoreLine { text, json, is_complete: !scores.contains(&None) }
    }
}
