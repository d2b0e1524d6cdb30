use serde_json::json;

use crate::cli::{Failure, Shared};
use crate::model::Challenge;
use crate::rules::mastermind::Rules;

const EXAMPLES: &str = "\
Example:
  pegfall mastermind challenge --preset classic rgby
  pegfall mastermind --challenge WORD";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The code to hide, in words, letters or color numbers
    #[arg(required = true)]
    secret: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let secret = rules.parse_code(&args.secret.join(" ")).map_err(Failure::message)?;
    let word = Challenge { rules, secret }.word(shared.seed() as u8);
    Ok(shared.print(&word, json!({ "challenge": word }))?)
}
