//! `pegfall mastermind`.

mod clues;
mod explain;
mod puzzle;
mod review;
mod rules;
mod solve;
mod strategy;

use serde_json::json;

use super::{Failure, Shared, play, private};
use crate::model::{Challenge, Maker};
use crate::plain::{Continuing, Wish};
use crate::rules::mastermind::{Code, Game, Rules};
pub(super) use rules::RulesFlags;

const EXAMPLES: &str = "\
Examples:
  pegfall mastermind                          4 pegs, 4 colors, guesses until it is solved
  pegfall mastermind --preset super           5 pegs, 8 colors, 12 guesses
  pegfall mastermind --pegs 3 --secret -      Type a code for someone else to break
  pegfall mastermind --plain                  In lines of text, for a screen reader
  pegfall mastermind --feedback per-peg       Each peg is marked, for a child or a beginner
  pegfall mastermind --preset classic --evil  A codemaker that gives the hardest true answers";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = held_by_a_challenge())]
pub(super) struct Args {
    #[command(flatten)]
    rules: RulesFlags,
    /// Play against this code, in place of a random one. Without a code, or with -, it is typed
    /// unseen or read from standard input
    #[arg(long, value_name = "CODE", help_heading = "Options for playing")]
    #[arg(num_args = 0..=1, default_missing_value = private::TO_BE_READ)]
    secret: Option<String>,
    /// Break the code that a friend has hidden in this word, which also holds the rules
    #[arg(long, value_name = "WORD", help_heading = "Options for playing")]
    challenge: Option<String>,
    /// Play a codemaker that hides no code, and gives the true answer that helps you least
    #[arg(long, global = true, help_heading = "Options for playing")]
    evil: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the perfect matches and other correct colors of a guess
    #[command(arg = unlisted_evil())]
    Score(ScoreArgs),
    /// Count the codes that fit some clues, and print the next guess
    #[command(arg = unlisted_evil())]
    Solve(solve::Args),
    /// Reason from some clues as a person would, with a line for each step
    #[command(arg = unlisted_evil())]
    Explain(explain::Args),
    /// Play a strategy against every secret, and print how many guesses it takes
    #[command(args = [unlisted_evil(), rules::unlisted_feedback()])]
    Strategy(strategy::Args),
    /// Grade each guess of a game
    #[command(arg = unlisted_evil())]
    Review(review::Args),
    /// Print clues that exactly one code fits
    #[command(args = [unlisted_evil(), rules::unlisted_feedback()])]
    Puzzle(puzzle::Args),
    /// Print one word that holds the rules and a secret, for a friend to break
    #[command(arg = unlisted_evil())]
    Challenge(ChallengeArgs),
}

/// `--evil` for a command that takes it only to say why it cannot. This replaces the inherited flag,
/// which the command's help would list.
fn unlisted_evil() -> clap::Arg {
    clap::Arg::new("evil").long("evil").action(clap::ArgAction::SetTrue).global(true).hide(true)
}

fn held_by_a_challenge() -> clap::ArgGroup {
    let flags = ["preset", "pegs", "colors", "guesses", "no_repeats", "feedback", "secret"];
    clap::ArgGroup::new("held_by_a_challenge")
        .args(flags)
        .multiple(true)
        .conflicts_with("challenge")
}

/// Why `--evil` goes with no secret, challenge or match.
pub(super) const EVIL_HIDES_NO_CODE: &str =
    "--evil is a codemaker that hides no code, so it cannot be played where a person hides one";

pub(super) fn run(args: Args, shared: &Shared) -> Result<(), Failure> {
    let Some(command) = args.command else { return play(&args, shared) };
    let usual = match &command {
        Command::Puzzle(puzzle) => puzzle.usual_rules(),
        _ => Rules::default(),
    };
    let rules = args.rules.rules_over(usual)?;
    match command {
        _ if args.challenge.is_some() => {
            Err(Failure::usage("--challenge starts a game, so it takes no command"))
        }
        _ if args.secret.is_some() => {
            Err(Failure::usage("--secret starts a game, so it takes no command"))
        }
        Command::Challenge(_) if args.evil => Err(Failure::usage(EVIL_HIDES_NO_CODE)),
        _ if args.evil => Err(Failure::usage("--evil starts a game, so it takes no command")),
        Command::Strategy(_) | Command::Puzzle(_) if rules.is_per_peg() => Err(Failure::usage(
            "--feedback per-peg is for playing, and for score, solve, explain, review and challenge",
        )),
        Command::Score(codes) => score(codes, rules, shared),
        Command::Solve(solve) => solve::run(solve, rules, shared),
        Command::Explain(explain) => explain::run(explain, rules, shared),
        Command::Strategy(strategy) => strategy::run(strategy, rules, shared),
        Command::Review(review) => review::run(review, rules, shared),
        Command::Puzzle(puzzle) => puzzle::run(puzzle, rules, shared),
        Command::Challenge(secret) => challenge(secret, rules, shared),
    }
}

fn play(args: &Args, shared: &Shared) -> Result<(), Failure> {
    let is_described = args.rules.is_any_given() || args.evil || args.challenge.is_some();
    let continuing = match args.secret {
        Some(_) => Continuing::Never,
        None if is_described => Continuing::Same,
        None => Continuing::Any,
    };
    play::game(wish(args, shared)?, continuing, shared)
}

fn wish(args: &Args, shared: &Shared) -> Result<Wish, Failure> {
    if args.evil && (args.secret.is_some() || args.challenge.is_some()) {
        return Err(Failure::usage(EVIL_HIDES_NO_CODE));
    }
    if let Some(word) = &args.challenge {
        let challenge = Challenge::find(word)
            .map_err(|cause| Failure::Usage(format!("--challenge: {cause}")))?;
        let rules = args.rules.named(challenge.rules)?;
        return Ok(Wish::MastermindWithSecret(Challenge { rules, ..challenge }.game()));
    }
    let rules = args.rules.rules_to_play(shared)?;
    Ok(match &args.secret {
        // In lines, the secret is the first of them, and the guesses follow it.
        Some(text) if shared.look.plain && text == private::TO_BE_READ => {
            Wish::Mastermind(rules, Maker::Person)
        }
        Some(text) => {
            let game = Game::new(rules, secret_in(text, rules)?);
            Wish::MastermindWithSecret(game.expect("the secret was read under these rules"))
        }
        None if args.evil => Wish::Mastermind(rules, Maker::Evil),
        None => Wish::Mastermind(rules, Maker::Computer),
    })
}

/// The code that `--secret` gives, or asks for.
pub(super) fn secret_in(argument: &str, rules: Rules) -> Result<Code, Failure> {
    let text = private::given_or_read(argument, "Secret")?;
    rules.parse_code(&text).map_err(|cause| Failure::Usage(format!("--secret: {cause}")))
}

/// The rules by which to read `text`. Errors then name the pegs of Bulls and Cows as they were typed.
fn as_typed(rules: Rules, text: &str) -> Rules {
    if text.trim_start().starts_with(|it: char| it.is_ascii_digit()) {
        rules.on_screen()
    } else {
        rules
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  pegfall mastermind score rbgy 'red green blue yellow'")]
struct ScoreArgs {
    /// The hidden code, in words, letters or color numbers, or - to type it unseen or pipe it in
    secret: String,
    /// The guess at it
    guess: String,
}

fn score(args: ScoreArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let code = |role: &str, text: &str| {
        let code = as_typed(rules, text).parse_code(text);
        code.map_err(|cause| Failure::Message(format!("in the {role}: {cause}")))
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

const CHALLENGE_EXAMPLES: &str = "\
Example:
  pegfall mastermind challenge --preset classic
  pegfall mastermind --challenge WORD";

#[derive(clap::Args)]
#[command(after_help = CHALLENGE_EXAMPLES)]
struct ChallengeArgs {
    /// The code to hide, in words, letters or color numbers. Without it, or with -, it is typed
    /// unseen or read from standard input
    #[arg(default_value = private::TO_BE_READ, hide_default_value = true)]
    secret: Vec<String>,
}

fn challenge(args: ChallengeArgs, rules: Rules, shared: &Shared) -> Result<(), Failure> {
    let secret = private::given_or_read(&args.secret.join(" "), "Secret")?;
    let secret = as_typed(rules, &secret).parse_code(&secret).map_err(Failure::message)?;
    let word = Challenge { rules, secret }.word(shared.seed() as u8);
    Ok(shared.print(&word, json!({ "challenge": word }))?)
}
