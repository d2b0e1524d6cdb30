//! `pegfall connect4 study`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::convert::{game_for, text_from};
use super::with_variant;
use crate::cli::players::{home, home_to_write};
use crate::cli::{Failure, Shared, play};
use crate::model::{Id, Import, Label, Name, Studies, Study, repertoire_study};
use crate::rules::connect_four::{Annotated, AnnotationError, Pasted, Player, Rules, Transcript};
use crate::rules::words::{printable, quoted};
use crate::storage::{self, Notice, Store};
use crate::terminal;

const EXAMPLES: &str = "\
Examples:
  pegfall connect4 study list
  pegfall connect4 study export 'The center' > center.txt
  pegfall connect4 study import center.txt
  echo '4 {The only win.} 4 (3 6) 4' | pegfall connect4 study import - --name Center";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a line for each study: its name, a tab, and what it holds
    #[command(after_help = EXAMPLES)]
    List {
        /// Also list the built-in repertoires
        #[arg(long)]
        all: bool,
    },
    /// Print a study whole, with variations in parentheses and comments in braces
    #[command(after_help = EXAMPLES)]
    Export {
        /// The study's name, in any letter case
        #[arg(value_name = "NAME", required = true)]
        words: Vec<String>,
    },
    /// Keep the study in a file. It never takes another's place
    #[command(after_help = EXAMPLES)]
    Import {
        /// A study, a record or moves. - is standard input
        file: PathBuf,
        /// What to call it [default: the name in the text, or else the file's]
        #[arg(long)]
        name: Option<String>,
    },
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    match args.command {
        Command::List { all } => list(all, shared),
        Command::Export { words } => export(&words.join(" "), shared),
        Command::Import { file, name } => {
            import(&file, play::name_in("--name", name.as_deref())?, rules, shared)
        }
    }
}

/// Reads the studies, and names each file that had to be skipped.
fn load(shared: &Shared) -> Result<Studies, Failure> {
    let (studies, unreadable) = storage::load_studies(&home(shared)?);
    for file in unreadable {
        let _ = writeln!(io::stderr(), "warning: skipped: {file}");
    }
    Ok(studies)
}

fn list(has_built_in: bool, shared: &Shared) -> Result<(), Failure> {
    let built_in = Player::BOTH.into_iter().filter(|_| has_built_in).map(repertoire_study);
    for study in load(shared)?.all().iter().chain(&built_in.collect::<Vec<_>>()) {
        let trained =
            study.label.side.map(|side| format!(", trained as {side}")).unwrap_or_default();
        let (name, rules) = (&study.label.name, study.tree().rules());
        shared.print(format!("{name}\t{rules}, {}{trained}", study.extent()), object(study))?;
    }
    Ok(())
}

fn export(name: &str, shared: &Shared) -> Result<(), Failure> {
    let studies = load(shared)?;
    let built_in = |name: &Name| Studies::repertoire_named(name).map(repertoire_study);
    let find = |name: Name| studies.named(&name).cloned().or_else(|| built_in(&name));
    let study = &name.parse().ok().and_then(find).ok_or_else(|| {
        let advice = "see pegfall connect4 study list";
        Failure::message(format!("there is no study {}: {advice}", quoted(name)))
    })?;
    let text = study.annotated().to_string();
    let mut json = object(study);
    json["text"] = text.as_str().into();
    Ok(shared.print(text, json)?)
}

fn import(file: &Path, name: Option<Name>, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let is_piped = file == Path::new("-");
    let source =
        if is_piped { "standard input".into() } else { printable(&file.to_string_lossy()) };
    let read = if is_piped { read(io::stdin(), rules) } else { open(file, rules) };
    let Annotated { title, names, tree } =
        read.map_err(|cause| Failure::message(format!("{source}: {cause}")))?;
    let of_file = || file.file_stem().filter(|_| !is_piped)?.to_string_lossy().parse().ok();
    let name = name.or(title).or_else(of_file).unwrap_or_else(Studies::usual_name);
    let id = Id::new(terminal::clock().timestamp(), &mut rand::rng());
    let home = home_to_write(shared)?;
    let import = load(shared)?.import(Study::new(Label { id, name, side: None }, tree, names));

    if let Some(change) = import.change() {
        let tell = |notice| {
            if let Notice::NotSaved { cause, .. } = notice {
                let _ = writeln!(io::stderr(), "error: the study cannot be saved: {cause}");
            }
        };
        let store = Store::for_a_command(home, tell)?;
        store.change_study(change);
        if !store.flush() {
            return Err(Failure::message("nothing was imported"));
        }
    }
    let mut json = object(import.study());
    json["new"] = (!matches!(import, Import::Known(_))).into();
    Ok(shared.print(import.words(), json)?)
}

type Cause = Box<dyn std::error::Error>;

fn open(file: &Path, rules: Rules) -> Result<Annotated, Cause> {
    read(File::open(file)?, rules)
}

fn read(input: impl io::Read, rules: Rules) -> Result<Annotated, Cause> {
    let text = text_from(input, Annotated::MAX_BYTES)?.ok_or(AnnotationError::TooLong)?;
    if let Some(annotated) = Annotated::find(&text, rules) {
        return Ok(annotated?);
    }
    Ok(match Pasted::read(&text, rules)? {
        Pasted::Game(transcript) => transcript.into(),
        Pasted::Board(grid) => {
            let mut board = Annotated::from(Transcript::from(game_for(&grid)?));
            board.tree.set_up(usize::MAX);
            board
        }
    })
}

fn object(study: &Study) -> Value {
    let tree = study.tree();
    let object = json!({
        "name": study.label.name.as_str(),
        "size": tree.rules().size().to_string(),
        "lines": tree.lines().len(),
        "moves": tree.move_count(),
        "comments": tree.comments().len(),
        "trained": study.label.side.map(|side| side.to_string()),
    });
    with_variant(object, tree.rules())
}
