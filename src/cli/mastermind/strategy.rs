use std::io::{self, BufWriter, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use crate::cli::progress::with_progress;
use crate::cli::{Failure, Shared};
use crate::rules::mastermind::Size;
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

pub(super) fn run(args: Args, size: Size, shared: &Shared) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()
        .map_err(|cause| Failure::Message(format!("cannot start the threads: {cause}")))?;
    let tree = with_progress("Playing every secret", Some(size.code_count().into()), |bar| {
        pool.install(|| Tree::with_progress(size, args.strategy, &Stop::new(), &|| bar.inc(1)))
    })
    .map_err(Failure::message)?;
    Ok(if args.tree { print_tree(&tree) } else { print_summary(&tree, args.strategy, shared) }?)
}

fn print_summary(tree: &Tree, strategy: Strategy, shared: &Shared) -> io::Result<()> {
    let (total, histogram) = (tree.total(), tree.histogram());
    let (worst, secrets) = (histogram.len(), histogram.iter().sum::<u32>());
    let average = total as f64 / f64::from(secrets);
    let most = histogram.iter().copied().max().unwrap_or(1);
    let (left, right) = (worst.to_string().len(), most.to_string().len());
    let mut text = format!("total {total}\nworst {worst}\naverage {average:.4}");
    for (&count, guesses) in histogram.iter().zip(1..) {
        let bar = "#".repeat((BAR_WIDTH * u64::from(count)).div_ceil(most.into()) as usize);
        text += format!("\n{guesses:<left$} {count:>right$} {bar}").trim_end();
    }
    let json = json!({
        "strategy": strategy.name(),
        "secrets": secrets,
        "first_guess": tree.guess().to_string(),
        "total": total,
        "worst": worst,
        "average": average,
        "histogram": histogram,
    });
    shared.print(text, json)
}

/// Written as it is walked, since a large tree as JSON values would take gigabytes.
fn print_tree(tree: &Tree) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, &Node(tree))?;
    writeln!(out)?;
    out.flush()
}

struct Node<'a>(&'a Tree);
struct Branches<'a>(&'a Tree);

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("guess", &self.0.guess().to_string())?;
        map.serialize_entry("next", &Branches(self.0))?;
        map.end()
    }
}

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let branches = self.0.next().iter();
        serializer.collect_map(branches.map(|(answer, tree)| (answer.to_string(), Node(tree))))
    }
}
