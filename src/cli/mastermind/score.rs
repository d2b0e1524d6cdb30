use serde_json::json;

use crate::cli::{Failure, Shared};
use crate::rules::mastermind::{Size, score};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall mastermind score rbgy 'red green blue yellow'")]
pub(super) struct Args {
    /// The hidden code, in words, letters or color numbers
    secret: String,
    /// The guess at it
    guess: String,
}

pub(super) fn run(args: Args, size: Size, shared: &Shared) -> Result<(), Failure> {
    let code = |role: &str, text: &str| {
        size.parse_code(text).map_err(|cause| Failure::Message(format!("in the {role}: {cause}")))
    };
    let secret = code("secret", &args.secret)?;
    let guess = code("guess", &args.guess)?;
    let feedback = score(secret, guess);
    let json = json!({
        "secret": secret.to_string(),
        "guess": guess.to_string(),
        "perfect": feedback.perfect(),
        "other": feedback.other(),
    });
    Ok(shared.print(format!("{} {}", feedback.perfect(), feedback.other()), json)?)
}
