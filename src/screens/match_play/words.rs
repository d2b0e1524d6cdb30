//! How a match stands, in words.

use itertools::Itertools;

use super::link::{friend, link_remark, name};
use crate::model::{
    Cue, Match, MatchGame, Matches, News, Offer, Proposal, Series, Side, Terms, Verdict,
    conjugated, rules_in_words,
};
use crate::rules::words::counted;
use crate::ui::{Message, Role};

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
        };
        return Some(Message::toned(Role::Caution, format!("{friend} {wish}.")));
    }
    if let Some(trouble) = link_remark(matches) {
        return Some(trouble);
    }
    let words = match (series.offer(), series.news()) {
        _ if !played.is_online() => return None,
        (Some(Offer { proposal, .. }), _) => {
            let wish = match proposal {
                Proposal::Draw => "offered a draw",
                Proposal::TakeBack(_) => "asked to take your move back",
                Proposal::Rematch => "asked for a rematch",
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

fn concession(played: &Match, series: &Series) -> Option<String> {
    Some(match series.concession().filter(|_| series.contest().verdict().is_none())? {
        Verdict::Won(side) if played.is_here(side) => format!("{} has resigned.", friend(played)),
        Verdict::Won(_) => "You have resigned.".to_owned(),
        Verdict::Drawn => "Drawn by agreement.".to_owned(),
    })
}

/// Both are told until each has played.
fn aids(series: &Series) -> Option<String> {
    let is_early = Side::BOTH.into_iter().any(|side| series.shared_by(side).is_empty());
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

/// `You 2, Bo 1, 1 draw`, over the rematches.
pub fn tally(played: &Match, series: &Series) -> String {
    let tally = series.tally();
    let wins = |side: Side| format!("{} {}", name(played, side), tally.wins[side.index()]);
    let draws = (tally.draws > 0).then(|| counted(tally.draws as usize, "draw", "draws"));
    played.sides_from_here().map(wins).into_iter().chain(draws).join(", ")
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

/// One line on a match that can be continued.
pub fn summary(played: &Match) -> String {
    let Some(series) = &played.series else {
        return "You were invited, and have not reached your friend yet.".to_owned();
    };
    let standing = match (played.begun(), series.verdict(), series.turn()) {
        (Some(_), Some(verdict), _) => result(played, verdict),
        (Some(_), _, Some(side)) if played.name(side).eq_ignore_ascii_case("you") => {
            "Your move".to_owned()
        }
        (Some(_), _, Some(side)) => format!("{} to move", name(played, side)),
        _ => "Nobody has joined yet".to_owned(),
    };
    format!("{} · {standing}", terms_in_words(series.terms()))
}
