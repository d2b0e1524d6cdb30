//! What the screens of a match share: offers, resigning, talk, letters, and the words for how things stand.

mod delivery;
mod link;
mod words;

pub use delivery::{BACK_FROM_LETTER, Watch, has_letter_to_select, paste_letter, take_letter};
pub use link::{badge, link_headline, link_remark, relay_in_words, unproven_acts};
pub use words::{recent_talk, remark, result, standing, summary, tally, terms_in_words};

use super::{Context, MatchKind, Question, Route};
use crate::model::{Act, Match, Model, Proposal, Refusal, Series, Side};
use crate::ui::{Key, KeyTable, Message, Rank, Shortcut, text};

pub const DIRECTIONS: &str = include_str!("../../../assets/directions/friend.txt");

#[derive(Clone, Copy)]
pub enum Action {
    Propose(Proposal),
    Decline,
    Resign,
    OtherGame,
    Talk,
    CopyLetter,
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

/// A name, short enough to leave room for what is said of it.
pub fn name(played: &Match, side: Side) -> String {
    text::cut(played.name(side), 16)
}

fn friend(played: &Match) -> String {
    name(played, played.own_side().other())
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
        Proposal::Rematch | Proposal::Play { .. } => Shortcut::New,
    }
}

fn friends_offer(played: &Match) -> Option<Proposal> {
    let offer = played.series.as_ref()?.offer().filter(|_| !played.is_ended)?;
    (!played.is_here(offer.by)).then_some(offer.proposal)
}

/// Binds the keys that lead the key bar: copying a letter, and the answers to an offer or else a
/// rematch.
pub fn bind_first<A: Copy + From<Action>>(keys: &mut KeyTable<A>, model: &Model) {
    let (played, series) = (open_match(model), open_series(model));
    if played.owes_a_letter() {
        keys.shortcut(Shortcut::Copy, Action::CopyLetter.into())
            .called("copy letter")
            .explain("Copy the letter that your friend needs")
            .rank(Rank::Prominent);
    }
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

/// Binds what only a friend at another copy can be offered or told.
pub fn bind_friend<A: Copy + From<Action>>(keys: &mut KeyTable<A>, model: &Model) {
    let (played, series) = (open_match(model), open_series(model));
    if !played.is_remote() || played.is_ended {
        return;
    }
    // Before the first move it works too, but the bar is full.
    keys.shortcut(Shortcut::Size, Action::OtherGame.into())
        .called("other game")
        .explain("Offer another game, or other rules")
        .rank(if played.owes_a_letter() { Rank::Ordinary } else { Rank::Essential })
        .listed_if(series.verdict().is_some() && series.offer().is_none());
    keys.shortcut(Shortcut::Comment, Action::Talk.into())
        .called("talk")
        .explain("Say something. So does typing a word");
}

pub fn bind_last<A: Copy + From<Action>>(keys: &mut KeyTable<A>, model: &Model) {
    let (played, series) = (open_match(model), open_series(model));
    let own_side = played.own_side();
    let is_free = series.offer().is_none() && !played.is_ended;
    let has_trouble = model.matches.link.trouble().is_some() && !played.is_ended;
    if played.is_remote() && series.verdict().is_none() {
        // Beside the keys of a move, only the short words fit a bar of 80 columns.
        let has_turn = series.turn() == Some(own_side);
        let [undo, draw] =
            if has_turn { ["undo?", "draw?"] } else { ["ask to undo", "offer draw"] };
        keys.shortcut(Shortcut::GiveUp, Action::Resign.into()).called("resign").listed_if(is_free);
        for (proposal, brief, detail) in [
            (Proposal::Draw, draw, "Offer a draw"),
            (Proposal::TakeBack(own_side), undo, "Ask to take your move back"),
        ] {
            if friends_offer(played).map(shortcut_for) != Some(shortcut_for(proposal)) {
                keys.shortcut(shortcut_for(proposal), Action::Propose(proposal).into())
                    .called(brief)
                    .explain(detail)
                    .listed_if(is_free && series.check_proposal(own_side, proposal).is_ok());
            }
        }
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
        Action::Propose(proposal) if !played.is_remote() => {
            for side in Side::BOTH {
                act_as(side, Act::Propose(proposal), cx)?;
            }
        }
        Action::Propose(proposal) => act_as(own_side, Act::Propose(proposal), cx)?,
        Action::Decline => act_as(own_side, Act::Decline, cx)?,
        Action::Resign => act_as(own_side, Act::Resign, cx)?,
        Action::OtherGame if !open_series(cx.model).is_between_games() => {
            return Err(Message::refusal("Finish this game first, or resign it"));
        }
        Action::OtherGame => cx.open(Route::MatchSetup(MatchKind::Offer)),
        Action::Talk => cx.open(Route::Talk(String::new())),
        Action::CopyLetter => delivery::copy_letter(cx),
        Action::Details => cx.open(Route::MatchDetails),
    }
    Ok(())
}

/// Offers the friend a game. An offer of theirs is accepted by that if it is the same, and else declined.
pub fn offer(proposal: Proposal, cx: &mut Context) -> Result<(), Refusal> {
    let played = open_match(cx.model);
    let own_side = played.own_side();
    if friends_offer(played).is_some_and(|theirs| theirs != proposal) {
        open_series(cx.model).check_proposal(own_side, proposal)?;
        act_as(own_side, Act::Decline, cx)?;
    }
    act_as(own_side, Act::Propose(proposal), cx)
}

/// Whether no more can be played, unless there is a rematch.
pub fn is_over(model: &Model) -> bool {
    open_series(model).verdict().is_some() || open_match(model).is_ended
}
