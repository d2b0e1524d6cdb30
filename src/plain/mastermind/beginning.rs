//! Which game of Mastermind is wished for, and beginning it.

use super::words::how_to_guess;
use crate::model::{Id, Maker, MastermindPlay, Play, Purpose, Record};
use crate::plain::context::{Context, Refused};
use crate::plain::speech::refusal;
use crate::rules::mastermind::{Code, Game, PegNames, Preset, Rules};

pub const WAYS_TO_BEGIN: &str =
    "Add starter, classic, super or bulls. Add evil, or two players, for another codemaker.";

/// The rules and the codemaker that the words `how` ask for. Without a preset, the rules are these,
/// or else as they were last chosen on the screens.
pub fn described(
    how: &[&str],
    rules: Option<Rules>,
    cx: &Context,
) -> Result<(Rules, Maker), Refused> {
    let (mut rules, mut maker) =
        (rules.unwrap_or(cx.model.setups.mastermind.rules), Maker::Computer);
    for &word in how {
        match (word, Preset::ALL.iter().find(|preset| preset.name() == word)) {
            (_, Some(Preset::Bulls)) => rules = Preset::Bulls.rules().with_names(PegNames::Digits),
            (_, Some(preset)) => rules = cx.model.settings.with_own_colors(preset.rules()),
            ("evil", _) => maker = Maker::Evil,
            ("two", _) => maker = Maker::Person,
            _ => return Err(format!("That describes no game. {WAYS_TO_BEGIN}").into()),
        }
    }
    Ok((rules, maker))
}

/// Whether `record` has these rules and this maker, and the `secret` if a person has chosen one.
pub fn is_same(record: &Record, rules: Rules, maker: Maker, secret: Option<Code>) -> bool {
    let Play::Mastermind(play) = &record.play else { return false };
    play.game.rules().on_screen() == rules.on_screen()
        && play.maker == maker
        && (maker != Maker::Person || secret == Some(play.game.secret()))
}

pub fn begin(rules: Rules, maker: Maker, cx: &mut Context) -> Result<Id, Refused> {
    let play = match maker {
        Maker::Computer => MastermindPlay::solo(rules, &mut cx.rng),
        Maker::Evil => MastermindPlay::against_evil(rules),
        Maker::Person => MastermindPlay::new(Game::new(rules, ask_for_secret(rules, cx)?)?, maker),
    };
    Ok(begin_play(play, cx))
}

pub fn begin_with_secret(game: Game, cx: &mut Context) -> Id {
    begin_play(MastermindPlay::new(game, Maker::Person), cx)
}

fn begin_play(play: MastermindPlay, cx: &mut Context) -> Id {
    let record = Record::new(Play::Mastermind(play), Purpose::Real, cx.now(), &mut rand::rng());
    cx.model.games.begin(record)
}

fn ask_for_secret(rules: Rules, cx: &mut Context) -> Result<Code, Refused> {
    cx.say(format!("Hide a code for the other player. {}", how_to_guess(rules)));
    loop {
        match cx.console.ask_unseen("Secret") {
            Some(Ok(text)) if text.is_empty() || text.eq_ignore_ascii_case("quit") => break,
            Some(Ok(text)) => match rules.on_screen().parse_code(&text) {
                Ok(secret) => return Ok(secret),
                // The cause would quote a part of the secret, for the other player to hear.
                Err(_) => {
                    let different = if rules.size().repeats() { "" } else { " None may repeat." };
                    cx.say(format!(
                        "That is no code of this game. {}{different}",
                        how_to_guess(rules)
                    ));
                }
            },
            Some(Err(cause)) => cx.say(refusal(cause)),
            None => break,
        }
    }
    Err("No secret was given.".into())
}
