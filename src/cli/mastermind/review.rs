use serde_json::json;

use crate::cli::{Failure, Shared};
use crate::coach::mastermind::{accuracy, review_game};
use crate::rules::mastermind::{Game, Rules};
use crate::solvers::Stop;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pegfall mastermind review --preset classic goyb rrbb ggyo goyb"
)]
pub(super) struct Args {
    /// The hidden code, in words, letters or color numbers
    secret: String,
    /// The guesses, in the order that they were made
    #[arg(value_name = "GUESS", required = true)]
    played: Vec<String>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = replay(&args, rules)?;
    let mut reviews = Vec::new();
    for (review, number) in review_game(rules.size(), game.clues(), &Stop::new()).zip(1..) {
        let review = review.map_err(Failure::message)?;
        reviews.push(review.clone());
        let (guess, feedback) = (review.clue.guess, review.clue.feedback);
        let words = review.sentences.join(" ");
        let json = json!({
            "number": number,
            "guess": guess.to_string(),
            "perfect": feedback.perfect(),
            "other": feedback.other(),
            "before": review.before,
            "remaining": review.after,
            "codes": review.remaining.map(|codes| codes.iter().map(ToString::to_string).collect::<Vec<_>>()),
            "grade": review.grade.name(),
            "best": review.best.guess.to_string(),
            "loss": review.loss,
            "loss_is_exact": review.loss_is_exact,
            "contradicts": review.contradicts.map(|place| place + 1),
            "luck": review.luck.share(),
            "accuracy": accuracy(&reviews),
            "words": words,
        });
        let (remaining, grade) = (review.after, review.grade);
        shared.print(format!("{number} {guess} {feedback} {remaining} {grade} {words}"), json)?;
    }
    Ok(())
}

fn replay(args: &Args, rules: Rules) -> Result<Game, Failure> {
    let size = rules.size();
    let mut game = (size.parse_code(&args.secret).and_then(|secret| Game::new(rules, secret)))
        .map_err(|cause| Failure::Message(format!("in the secret: {cause}")))?;
    for (text, number) in args.played.iter().zip(1..) {
        let in_guess = |cause: String| Failure::Message(format!("in guess {number}: {cause}"));
        let guess = size.parse_code(text).map_err(|cause| in_guess(cause.to_string()))?;
        game.guess(guess).map_err(|cause| {
            in_guess(match game.clues().last() {
                Some(last) if last.is_win() => {
                    format!("{cause}, as guess {} solved it", number - 1)
                }
                _ => format!("{cause} after {} guesses: --guesses raises the limit", number - 1),
            })
        })?;
    }
    Ok(game)
}
