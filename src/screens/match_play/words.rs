//! How a match stands, in words.

use itertools::Itertools;

use super::link::link_remark;
use super::{friend, name};
use crate::model::{
    Act, Cue, Entry, Match, MatchGame, Matches, News, Offer, Proposal, Series, Side, Tally, Terms,
    TurnAct, Verdict, conjugated, rules_in_words,
};
use crate::rules::words::counted;
use crate::ui::{Message, Role, text};

/// The one thing that is most worth saying under a board: an offer that waits for the player, the
/// link's trouble, or what has just been decided.
pub fn remark(matches: &Matches) -> Option<Message> {
    let played = matches.open.as_ref()?;
    let series = played.series.as_ref()?;
    let friend = friend(played);
    if let Some(Cue::Offer(proposal)) = played.cue() {
        let wish = match proposal {
            Proposal::Draw => "offers a draw",
            Proposal::TakeBack(_) => "asks to take their last move back",
            Proposal::Rematch => "asks for a rematch",
            Proposal::Play { game, allows_aids } => {
                &format!("offers {}", offered(game, allows_aids))
            }
        };
        return Some(Message::toned(Role::Caution, format!("{friend} {wish}.")));
    }
    if let Some(trouble) = link_remark(matches) {
        return Some(trouble);
    }
    let words = match (series.offer(), series.news()) {
        _ if !played.is_remote() => return None,
        (Some(Offer { proposal, .. }), _) => {
            let wish = match proposal {
                Proposal::Draw => "offered a draw",
                Proposal::TakeBack(_) => "asked to take your move back",
                Proposal::Rematch => "asked for a rematch",
                Proposal::Play { game, allows_aids } => {
                    &format!("offered {}", offered(game, allows_aids))
                }
            };
            format!("You have {wish}. Waiting for {friend}.")
        }
        (None, Some(News::Declined(offer))) if played.is_here(offer.by) => {
            format!("{friend} declines.")
        }
        (None, Some(News::Lapsed)) => "Your offers crossed, so neither stands.".to_owned(),
        (None, Some(News::Agreed(Proposal::TakeBack(_)))) => "The move is taken back.".to_owned(),
        _ => return concession(played, series).or_else(|| aids(series)).map(Message::plain),
    };
    Some(Message::plain(words))
}

fn offered(game: MatchGame, allows_aids: bool) -> String {
    let aids = if allows_aids { ", with aids" } else { "" };
    terms_in_words(&Terms::new(game, allows_aids)).replace(" · ", ", ") + aids
}

fn concession(played: &Match, series: &Series) -> Option<String> {
    Some(match series.concession().filter(|_| series.contest().verdict().is_none())? {
        Verdict::Won(side) if played.is_here(side) => format!("{} has resigned.", friend(played)),
        Verdict::Won(_) => "You have resigned.".to_owned(),
        Verdict::Drawn => "Drawn by agreement.".to_owned(),
    })
}

/// Both are told until each has played.
fn aids(series: &Series) -> Option<String> {
    let has_yet_to_play = |side| series.count(side) == series.checkpoint().acts_of(side);
    let is_early = Side::BOTH.into_iter().any(has_yet_to_play);
    (is_early && series.terms().allows_aids)
        .then(|| "Aids are allowed, for both of you.".to_owned())
}

/// `You win`, `Bo wins`, `Draw`.
pub fn result(played: &Match, verdict: Verdict) -> String {
    match verdict {
        Verdict::Won(side) => {
            let winner = name(played, side);
            format!("{winner} {}", conjugated(&winner, "win"))
        }
        Verdict::Drawn => "Draw".to_owned(),
    }
}

/// `You 2, Bo 1, 1 draw`, of a tally that has the wins here first.
pub fn tally(played: &Match, tally: Tally) -> String {
    let wins = played.sides_from_here().into_iter().zip(tally.wins);
    let draws = (tally.draws > 0).then(|| counted(tally.draws as usize, "draw", "draws"));
    wins.map(|(side, wins)| format!("{} {wins}", name(played, side))).chain(draws).join(", ")
}

/// `Connect Four · 7×6`, `Mastermind · classic · 2 rounds`.
pub fn terms_in_words(terms: &Terms) -> String {
    let rules = match terms.game {
        MatchGame::ConnectFour(rules) => rules.size().on_screen(),
        MatchGame::Mastermind { rules, rounds } => {
            format!("{} · {}", rules_in_words(rules), counted(rounds, "round", "rounds"))
        }
    };
    format!("{} · {rules}", terms.game.name())
}

/// One line on a match that can be taken up.
pub fn summary(played: &Match) -> String {
    let Some(series) = &played.series else {
        return "You were invited, and have not reached your friend yet.".to_owned();
    };
    format!("{} · {}", terms_in_words(series.terms()), standing(played))
}

/// Who is waited for, or the result, in a few words.
pub fn standing(played: &Match) -> String {
    let Some(series) = played.begun() else {
        return if played.is_hosted() { "Nobody has joined" } else { "Not reached yet" }.to_owned();
    };
    match (played.cue(), undelivered(played), series.verdict()) {
        (Some(Cue::Offer(Proposal::Draw)), ..) => "Offers a draw".to_owned(),
        (Some(Cue::Offer(Proposal::TakeBack(_))), ..) => "Asks to undo".to_owned(),
        (Some(Cue::Offer(_)), ..) => "Offers a game".to_owned(),
        (Some(Cue::Move), ..) if played.is_remote() => "Your move".to_owned(),
        (_, Some(what), _) if played.is_by_letter() => {
            format!("{} on its way", text::capitalized(what))
        }
        (_, Some(what), _) => format!("{} not arrived", text::capitalized(what)),
        _ if series.offer().is_some() => "Your offer is open".to_owned(),
        (.., Some(verdict)) => result(played, verdict),
        _ => series.turn().map_or(String::new(), |side| format!("{} to move", name(played, side))),
    }
}

/// What was said since the move before the last two, as `Bo: good luck`. At most `lines` are given.
pub fn recent_talk(played: &Match, lines: usize) -> Vec<String> {
    let mut moves = 0;
    let is_recent = |entry: &&Entry| {
        moves += usize::from(matches!(entry.act, Act::Move(TurnAct::Disc(_) | TurnAct::Guess(_))));
        moves <= 2
    };
    let said = |entry: &Entry| {
        Some(format!("{}: {}", name(played, entry.by), entry.act.remark()?.as_str()))
    };
    let mut talk: Vec<String> =
        played.log().iter().rev().take_while(is_recent).filter_map(said).take(lines).collect();
    talk.reverse();
    talk
}

/// What to call the weightiest of the acts that are not known to have arrived.
pub(super) fn undelivered(played: &Match) -> Option<&'static str> {
    let kinds = played.undelivered().iter().map(|entry| match entry.act {
        Act::Move(_) | Act::Resign => (0, "move"),
        Act::Propose(_) if played.series.as_ref().and_then(Series::offer).is_some() => (1, "offer"),
        Act::Propose(_) | Act::Decline => (2, "answer"),
        Act::Say(_) | Act::Mark(_) => (3, "remark"),
    });
    kinds.min().map(|(_, word)| word)
}
