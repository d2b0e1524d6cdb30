//! What the screens of a match share: offers, resigning, and the words for how things stand.

mod words;

pub use words::{
    badge, link_headline, link_remark, name, relay_in_words, remark, result, summary, tally,
    terms_in_words, unproven_acts,
};

use super::{Context, Question, Route};
use crate::model::{Act, Match, Model, Proposal, Refusal, Series, Side};
use crate::ui::{Key, KeyTable, Message, Rank, Shortcut};

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/friend.txt");

#[derive(Clone, Copy)]
pub enum Action {
    Propose(Proposal),
    Decline,
    Resign,
    Details,
}

pub fn open_match(model: &Model) -> &Match {
    model.matches.open.as_ref().expect("a match is open while a screen shows it")
}

pub fn open_series(model: &Model) -> &Series {
    open_match(model).series.as_ref().expect("a game is shown only once it has terms")
}

pub fn open_match_mut<'c>(cx: &'c mut Context) -> &'c mut Match {
    cx.model.matches.open.as_mut().expect("a match is open while a screen shows it")
}

/// Does something as `side`, which is played here.
pub fn act_as(side: Side, act: Act, cx: &mut Context) -> Result<(), Refusal> {
    let now = cx.clock.timestamp();
    open_match_mut(cx).act(side, act, now)
}

/// An offer is accepted with the key that makes one, so no key that is meant for the board can.
fn shortcut_for(proposal: Proposal) -> Shortcut {
    match proposal {
        Proposal::Draw => Shortcut::Draw,
        Proposal::TakeBack(_) => Shortcut::Undo,
        Proposal::Rematch => Shortcut::New,
    }
}

fn friends_offer(played: &Match) -> Option<Proposal> {
    let offer = played.series.as_ref()?.offer().filter(|_| !played.is_ended)?;
    (!played.is_here(offer.by)).then_some(offer.proposal)
}

/// Binds the keys that lead the key bar: the answers to an offer, or else a rematch.
pub fn bind_first<A: Copy + From<Action>>(keys: &mut KeyTable<A>, model: &Model) {
    let (played, series) = (open_match(model), open_series(model));
    if let Some(proposal) = friends_offer(played) {
        keys.shortcut(shortcut_for(proposal), Action::Propose(proposal).into())
            .called("accept")
            .explain("Accept the offer")
            .rank(Rank::Prominent);
        keys.shortcut(Shortcut::Decline, Action::Decline.into())
            .explain("Decline the offer")
            .rank(Rank::Prominent);
    } else if series.verdict().is_some() {
        keys.shortcut(Shortcut::New, Action::Propose(Proposal::Rematch).into())
            .called("rematch")
            .explain("Rematch, in which the other begins")
            .rank(Rank::Prominent)
            .listed_if(series.offer().is_none() && !played.is_ended);
    }
}

pub fn bind_last<A: Copy + From<Action>>(keys: &mut KeyTable<A>, model: &Model) {
    let (played, series) = (open_match(model), open_series(model));
    let own_side = played.own_side();
    let is_free = series.offer().is_none() && !played.is_ended;
    let has_trouble = model.matches.link.trouble().is_some() && !played.is_ended;
    if played.is_online() && series.verdict().is_none() {
        // Beside the keys of a move, only the short words fit a bar of 80 columns.
        let has_turn = series.turn() == Some(own_side);
        let [undo, draw] =
            if has_turn { ["undo?", "draw?"] } else { ["ask to undo", "offer draw"] };
        for (proposal, brief, detail) in [
            (Proposal::TakeBack(own_side), undo, "Ask to take your move back"),
            (Proposal::Draw, draw, "Offer a draw"),
        ] {
            if friends_offer(played).map(shortcut_for) != Some(shortcut_for(proposal)) {
                keys.shortcut(shortcut_for(proposal), Action::Propose(proposal).into())
                    .called(brief)
                    .explain(detail)
                    .listed_if(is_free && series.check_proposal(own_side, proposal).is_ok());
            }
        }
        keys.shortcut(Shortcut::GiveUp, Action::Resign.into()).called("resign").listed_if(is_free);
    }
    keys.key(Key::Tab, "match", Action::Details.into())
        .explain("The match: its link and score, and ending it")
        .rank(if has_trouble { Rank::Essential } else { Rank::Back });
    keys.back("menu");
}

pub fn question(action: Action, model: &Model) -> Option<Question> {
    let played = open_match(model);
    let is_free = open_series(model).offer().is_none() && !played.is_ended;
    match action {
        Action::Resign => Some(Question { text: "Resign, and lose this game?", yes: "resign" }),
        Action::Propose(Proposal::Draw) if is_free => {
            Some(Question { text: "Offer a draw? You then wait for the answer.", yes: "offer" })
        }
        _ => None,
    }
}

pub fn act(action: Action, cx: &mut Context) -> Result<(), Message> {
    let played = open_match(cx.model);
    let own_side = played.own_side();
    match action {
        // At one keyboard, one key speaks for both.
        Action::Propose(proposal) if !played.is_online() => {
            for side in Side::BOTH {
                act_as(side, Act::Propose(proposal), cx)?;
            }
        }
        Action::Propose(proposal) => act_as(own_side, Act::Propose(proposal), cx)?,
        Action::Decline => act_as(own_side, Act::Decline, cx)?,
        Action::Resign => act_as(own_side, Act::Resign, cx)?,
        Action::Details => cx.open(Route::MatchDetails),
    }
    Ok(())
}

/// Takes a screen's message away once the match has moved on, as it would hide the news.
#[derive(Default)]
pub struct MessageSweeper {
    friends_acts: usize,
    had_trouble: bool,
}

impl MessageSweeper {
    pub fn tick(&mut self, cx: &mut Context) {
        let played = open_match(cx.model);
        let friends_acts = played.friends_acts().len();
        let has_trouble = cx.model.matches.link.trouble().is_some();
        if friends_acts != self.friends_acts || has_trouble != self.had_trouble {
            *cx.message = None;
        }
        *self = Self { friends_acts, had_trouble: has_trouble };
    }
}

/// Whether no more can be played, unless there is a rematch.
pub fn is_over(model: &Model) -> bool {
    open_series(model).verdict().is_some() || open_match(model).is_ended
}
