//! `pegfall mastermind review`.

use std::error::Error;
use std::path::PathBuf;

use serde_json::json;

use super::clues::Answers;
use super::solve::add_chance;
use super::{as_typed, clues};
use crate::cli::{Failure, Shared, export, private};
use crate::coach::mastermind::{Idea, accuracy, review_game};
use crate::model::{Maker, MastermindPlay, Play, Record};
use crate::rules::mastermind::{Clue, Game, Outcome, Rules};
use crate::rules::words::counted;
use crate::screens::mastermind::review_page;
use crate::solvers::Stop;
use crate::ui::Theme;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  pegfall mastermind review --preset classic goyb rrbb ggyo goyb"
)]
pub(super) struct Args {
    /// The hidden code, in words, letters or color numbers, or - to type it unseen or pipe it in
    secret: String,
    /// The guesses, in the order that they were made. Each may have its answer: GUESS=PERFECT,OTHER
    #[arg(value_name = "GUESS", required = true)]
    played: Vec<String>,
    /// Also write the review as one web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(super) fn run(args: Args, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let game = replay(&args, rules)?;
    let rules = if shared.json { rules } else { rules.on_screen() };
    let names = rules.names();
    let mut accuracy_sum = 0.0;
    let stop = Stop::new();
    let mut reviews: Box<dyn Iterator<Item = _>> =
        Box::new(review_game(rules, game.clues(), &stop));
    if let Some(path) = &args.html {
        // The page comes first, so that a pipe that closes early does not cost it.
        let all = review_game(rules.on_screen(), game.clues(), &stop);
        let all: Vec<_> = all.collect::<Result<_, _>>().map_err(Failure::message)?;
        let play = MastermindPlay::new(game.clone(), Maker::Computer);
        let record = Record::on_view(Play::Mastermind(play));
        export::write(path, review_page(&record, rules, &all, None, &Theme::default()).as_bytes())?;
        if rules == rules.on_screen() {
            reviews = Box::new(all.into_iter().map(Ok));
        }
    }
    for (review, number) in reviews.zip(1..) {
        let review = review.map_err(Failure::message)?;
        accuracy_sum += accuracy([&review]).expect("there is a guess");
        let guess = names.code(review.clue.guess);
        let feedback = review.clue.feedback;
        let words = review.verdict();
        let cited = review.explanation.iter().flat_map(|it| &it.clues).map(|place| place + 1);
        let mut json = json!({
            "number": number,
            "guess": guess,
            "perfect": feedback.perfect(),
            "other": feedback.other(),
            "before": review.before,
            "remaining": review.after,
            "codes": review.remaining.as_ref().map(|codes| codes.iter().map(|&code| names.code(code)).collect::<Vec<_>>()),
            "grade": review.grade.name(),
            "best": names.code(review.best.guess),
            "loss": review.loss,
            "loss_is_exact": review.loss_is_exact,
            "contradicts": review.contradicts.map(|place| place + 1),
            "luck": review.luck.share(),
            "accuracy": accuracy_sum / f64::from(number),
            "idea": review.idea().map(Idea::name),
            "cites": cited.collect::<Vec<_>>(),
            "key": review.is_key_moment(),
            "lucky": review.is_lucky(),
            "words": words,
            "details": review.details(),
        });
        if rules.is_per_peg() {
            json["marks"] = json!(feedback.to_string());
        }
        add_chance(&mut json, review.in_time, review.before);
        let mut line =
            format!("{number} {guess} {feedback} {} {} {words}", review.after, review.grade);
        if let Some(better) = review.contrast.filter(|_| review.grade.is_fault()) {
            line = format!("{line} {better}");
        }
        shared.print(line, json)?;
    }
    Ok(())
}

fn replay(args: &Args, rules: Rules) -> Result<Game, Failure> {
    let secret = private::given_or_read(&args.secret, "Secret")?;
    let rules = as_typed(rules, &secret);
    let secret = (rules.parse_code(&secret))
        .map_err(|cause| Failure::Message(format!("in the secret: {cause}")))?;
    let mut game = Game::new(rules, secret).expect("the secret was read under these rules");
    let played = clues::split(&args.played, rules, Answers::Optional);
    for (text, number) in played.iter().zip(1..) {
        play(&mut game, text)
            .map_err(|cause| Failure::Message(format!("in guess {number}: {cause}")))?;
    }
    if game.clues().is_empty() {
        return Err(Failure::message("there is no guess to review"));
    }
    Ok(game)
}

/// Makes a guess, which may come with the answer that it must get.
fn play(game: &mut Game, text: &str) -> Result<(), Box<dyn Error>> {
    let rules = game.rules();
    let guess = if clues::has_answer(text, rules) {
        let clue = rules.parse_clue(text)?;
        let right = rules.answer(game.secret(), clue.guess);
        if clue.feedback != right {
            let Clue { guess, feedback } = clue;
            let guess = rules.names().code(guess);
            return Err(format!("the secret answers {guess} with {right}, not {feedback}").into());
        }
        clue.guess
    } else {
        rules.parse_code(text)?
    };
    let made = game.clues().len();
    match game.guess(guess) {
        Ok(_) => Ok(()),
        Err(over) if game.outcome() == Outcome::Solved => {
            Err(format!("{over}, as guess {made} solved it").into())
        }
        Err(over) => {
            let made = counted(made, "guess", "guesses");
            Err(format!("{over} after {made}: --guesses raises the limit").into())
        }
    }
}
