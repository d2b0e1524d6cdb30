//! `pegfall mastermind strategy`.

use std::io::{self, BufWriter, Write};

use rayon::{ThreadPool, ThreadPoolBuilder};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use crate::cli::shared::with_progress;
use crate::cli::{Failure, Shared};
use crate::rules::mastermind::{PegNames, Rules};
use crate::rules::words::counted;
use crate::solvers::Stop;
use crate::solvers::mastermind::{Strategy, Tree};

const MAX_THREADS: i64 = 256;
const BAR_WIDTH: u64 = 40;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pegfall mastermind strategy --preset classic --strategy minimax"
)]
pub(super) struct Args {
    /// simple, minimax, parts, expected, entropy, optimal or best
    #[arg(long, value_name = "S", default_value_t)]
    strategy: Strategy,
    /// Print the whole strategy as JSON
    #[arg(long)]
    tree: bool,
    /// The number of threads, 1 to 256 [default: one per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let pool = start_threads(args.threads)?;
    let secrets = rules.size().code_count();
    let tree = with_progress("Playing every secret", Some(secrets.into()), |bar| {
        pool.install(|| Tree::with_rules(rules, args.strategy, &Stop::new(), &|| bar.inc(1)))
    })
    .map_err(Failure::message)?;
    let overrun = rules.guess_limit().and_then(|limit| describe_overrun(&tree, limit, secrets));
    if let Some(overrun) = &overrun
        && args.strategy == Strategy::Best
    {
        return Err(Failure::Message(format!("`best` cannot keep to the limit: {overrun}")));
    }
    if args.tree {
        print_tree(&tree, &rules.names())?;
    } else {
        print_summary(&tree, &rules.names(), args.strategy, shared)?;
    }
    if let Some(overrun) = overrun {
        writeln!(io::stderr(), "note: {overrun}")?;
    }
    Ok(())
}

/// How many secrets pass the limit, if any do.
fn describe_overrun(tree: &Tree, limit: usize, secrets: u32) -> Option<String> {
    let late: u32 = tree.histogram().iter().skip(limit).sum();
    let verb = if late == 1 { "takes" } else { "take" };
    let limit = counted(limit, "guess", "guesses");
    (late > 0).then(|| format!("{late} of the {secrets} secrets {verb} more than {limit}"))
}

fn print_summary(
    tree: &Tree,
    names: &PegNames,
    strategy: Strategy,
    shared: &Shared,
) -> io::Result<()> {
    let total = tree.total();
    let histogram = tree.histogram();
    let worst = histogram.len();
    let secrets: u32 = histogram.iter().sum();
    let average = total as f64 / f64::from(secrets);
    let most = histogram.iter().copied().max().unwrap_or(1);
    let guesses_width = worst.to_string().len();
    let count_width = most.to_string().len();
    let mut text = format!("total {total}\nworst {worst}\naverage {average:.4}");
    for (&count, guesses) in histogram.iter().zip(1..) {
        let bar = "#".repeat((BAR_WIDTH * u64::from(count)).div_ceil(most.into()) as usize);
        text += format!("\n{guesses:<guesses_width$} {count:>count_width$} {bar}").trim_end();
    }
    let json = json!({
        "strategy": strategy.name(),
        "secrets": secrets,
        "first_guess": names.code(tree.guess()),
        "total": total,
        "worst": worst,
        "average": average,
        "histogram": histogram,
    });
    shared.print(text, json)
}

/// Written as it is walked, since a large tree as JSON values would take gigabytes.
fn print_tree(tree: &Tree, names: &PegNames) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &TreeJson(tree, names))?;
    writeln!(out)?;
    out.flush()
}

struct TreeJson<'a>(&'a Tree, &'a PegNames);
struct BranchesJson<'a>(&'a Tree, &'a PegNames);

impl Serialize for TreeJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("guess", &self.1.code(self.0.guess()))?;
        map.serialize_entry("next", &BranchesJson(self.0, self.1))?;
        map.end()
    }
}

impl Serialize for BranchesJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let branches = self.0.next().iter();
        serializer.collect_map(
            branches.map(|(answer, tree)| (answer.to_string(), TreeJson(tree, self.1))),
        )
    }
}

/// A pool of this many threads, or of one per core. Unlike rayon's global pool, it does not panic
/// when a thread cannot start.
pub(super) fn start_threads(count: Option<u16>) -> Result<ThreadPool, Failure> {
    let pool = ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build();
    pool.map_err(|cause| Failure::Message(format!("cannot start the threads: {cause}")))
}
