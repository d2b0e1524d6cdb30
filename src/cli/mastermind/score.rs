use serde_json::json;

use crate::cli::{Failure, Shared, private};
use crate::rules::mastermind::Rules;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall mastermind score rbgy 'red green blue yellow'")]
pub(super) struct Args {
    /// The hidden code, in words, letters or color numbers, or - to type it unseen or pipe it in
    secret: String,
    /// The guess at it
    guess: String,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let code = |role: &str, text: &str| {
        rules.parse_code(text).map_err(|cause| Failure::Message(format!("in the {role}: {cause}")))
    };
    let secret = code("secret", &private::given_or_read(&args.secret, "Secret")?)?;
    let guess = code("guess", &args.guess)?;
    let feedback = rules.answer(secret, guess);
    let mut json = json!({
        "secret": rules.names().code(secret),
        "guess": rules.names().code(guess),
        "perfect": feedback.perfect(),
        "other": feedback.other(),
    });
    if rules.is_per_peg() {
        json["marks"] = json!(feedback.to_string());
        return Ok(shared.print(feedback, json)?);
    }
    Ok(shared.print(format!("{} {}", feedback.perfect(), feedback.other()), json)?)
}
