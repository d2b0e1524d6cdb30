use serde_json::json;

use crate::cli::{Failure, Shared, private};
use crate::model::Challenge;
use crate::rules::mastermind::Rules;

const EXAMPLES: &str = "\
Example:
  pegfall mastermind challenge --preset classic
  pegfall mastermind --challenge WORD";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The code to hide, in words, letters or color numbers. Without it, or with -, it is typed
    /// unseen or read from standard input
    #[arg(default_value = private::TO_BE_READ, hide_default_value = true)]
    secret: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let secret = private::given_or_read(&args.secret.join(" "), "Secret")?;
    let secret = rules.parse_code(&secret).map_err(Failure::message)?;
    let word = Challenge { rules, secret }.word(shared.seed() as u8);
    Ok(shared.print(&word, json!({ "challenge": word }))?)
}
