//! A match apart from its board: the invitation or the letter, the link, the terms and the score.
//! It is also where the two wait until they have met.

use itertools::Itertools;
use ratatui::style::Style;

use super::{DIRECTIONS, TITLE, paste_word, word};
use crate::model::{Link, Match, Model, Past, RelayChoice, Side, Tally, Trouble};
use crate::online::SMALL_BUILD;
use crate::screens::match_play::{
    link_headline, link_remark, name, open_match, open_match_mut, relay_in_words, tally,
    terms_in_words, unproven_acts,
};
use crate::screens::{Context, Question, Request, Route, Scene, Title, View};
use crate::ui::{Canvas, Key, KeyTable, Message, Need, Panel, Rank, Shortcut, Spots, Theme};

pub struct DetailsScreen {
    /// Whether it gives way to the game once the two have met.
    is_waiting_room: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Copy,
    Retry,
    /// Takes the unproven acts that the other copy holds for true.
    CatchUp,
    GoByLetter,
    GoOnline,
    End,
    Close,
}

impl DetailsScreen {
    pub fn new(played: &Match) -> Self {
        Self { is_waiting_room: played.begun().is_none() }
    }
}

/// The invitation or the letter that this copy gives out. A letter may be a mere receipt.
fn own_word(model: &Model) -> Option<String> {
    let played = open_match(model);
    let has_receipt = played.is_by_letter() && played.is_over() && !played.is_ended;
    let receipt = || played.letter().filter(|_| has_receipt).map(|letter| letter.to_string());
    model.matches.word_to_send().or_else(receipt)
}

/// What is said before and after [`own_word`].
fn words_around(played: &Match) -> (String, &'static str) {
    let friend = name(played, played.own_side().other());
    let has_guest = played.contact.as_ref().is_some_and(|contact| contact.guest_key.is_some());
    let how = "They paste it into pegfall, or run: pegfall join WORD";
    match (played.is_by_letter(), played.met()) {
        (true, None) => ("Send your friend this letter, by any messenger:".to_owned(), how),
        (true, _) if played.owes_a_letter() => (format!("Send {friend} this letter:"), how),
        (true, _) => (format!("If you like, this tells {friend} that all has arrived:"), ""),
        (false, None) => ("Send them this invitation, by any messenger:".to_owned(), how),
        (false, _) if !has_guest => {
            (format!("Send {friend} this, so that their copy finds yours:"), how)
        }
        (false, _) => ("The invitation, which now lets only your friend in:".to_owned(), ""),
    }
}

/// The relay that a host takes who has played only by letter.
fn first_relay(model: &Model) -> Option<RelayChoice> {
    let contact = open_match(model).contact.as_ref().filter(|it| it.invitation.is_none())?;
    let given = contact.connectivity.relay.as_ref().or(model.connectivity.as_ref()?.relay.as_ref());
    Some(given.unwrap_or(&model.setups.friend.relay).clone())
        .filter(|_| open_match(model).is_hosted())
}

fn go_online(cx: &mut Context) -> Result<(), Message> {
    let played = open_match(cx.model);
    if cx.model.connectivity.is_none() {
        return Err(Message::refusal(SMALL_BUILD));
    }
    if !played.is_hosted() && played.invitation().is_none() {
        let friend = played.friend();
        return Err(Message::refusal(format!(
            "{friend} goes online first, and sends you the word that this gives"
        )));
    }
    let relay = first_relay(cx.model);
    open_match_mut(cx).change_contact(|contact| {
        contact.is_by_letter = false;
        contact.connectivity.relay = relay.or(contact.connectivity.relay.take());
    });
    cx.request(Request::Reconnect);
    Ok(())
}

fn unproven_past(model: &Model) -> Option<&Past> {
    match model.matches.link.trouble() {
        Some(Trouble::Unproven(past)) if model.matches.online().is_some() => Some(past),
        _ => None,
    }
}

impl View for DetailsScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: TITLE, detail: if self.is_waiting_room { "" } else { "the match" }.into() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let played = open_match(model);
        let is_ended = played.is_ended;
        let mut keys = KeyTable::default();
        if own_word(model).is_some() {
            let rank = if self.is_waiting_room { Rank::Prominent } else { Rank::Essential };
            keys.shortcut(Shortcut::Copy, Action::Copy).explain("Copy the word to send").rank(rank);
        }
        if unproven_past(model).is_some() {
            keys.key(Key::Enter, "catch up", Action::CatchUp).rank(Rank::Essential);
        } else if matches!(model.matches.link, Link::Stopped(_)) && !is_ended {
            keys.key(Key::Enter, "try again", Action::Retry).rank(Rank::Essential);
        }
        if played.is_by_letter() && !is_ended {
            keys.shortcut(Shortcut::Carrier, Action::GoOnline)
                .called("go online")
                .explain("Go on online");
        } else if played.is_online() && played.series.is_some() && !is_ended {
            keys.shortcut(Shortcut::Carrier, Action::GoByLetter)
                .explain("Go on by letter, with no connection");
        }
        if !is_ended {
            let brief = if self.is_waiting_room { "cancel" } else { "end match" };
            keys.shortcut(Shortcut::Delete, Action::End)
                .called(brief)
                .explain("End the match for good");
        }
        if self.is_waiting_room {
            keys.back("menu").explain("To the menu. The match stays open");
        } else {
            keys.also([(Key::Tab, Action::Close)]);
            keys.back("game");
        }
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        let played = open_match(model);
        let is_under_way = played.begun().is_some() && !played.is_at_rest();
        let text = match action {
            Action::CatchUp => {
                let text = "Did you make those moves? They will stand for good.";
                return Some(Question { text, yes: "I did" });
            }
            Action::GoOnline if first_relay(model) == Some(RelayChoice::Public) => {
                let text = "Go online, through iroh's public relay?";
                return Some(Question { text, yes: "go online" });
            }
            Action::End if played.met().is_some() && model.matches.link != Link::Connected => {
                "End it for good, and forget this friend? With no link, they do not learn of it."
            }
            Action::End if played.met().is_some() => {
                "End this match for good? To play again, you will need a new invitation."
            }
            Action::End if is_under_way => {
                "End this match for good? The game under way gets no result."
            }
            Action::End if self.is_waiting_room && played.is_hosted() => {
                "Cancel? The invitation will then lead nowhere."
            }
            _ => return None,
        };
        Some(Question { text, yes: "end it" })
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        match action {
            Action::Copy => {
                if let Some(word) = own_word(cx.model) {
                    word::copy(word, cx);
                }
            }
            Action::GoByLetter => {
                open_match_mut(cx).change_contact(|contact| contact.is_by_letter = true);
                cx.request(Request::Reconnect);
            }
            Action::GoOnline => go_online(cx)?,
            Action::Retry => cx.request(Request::Reconnect),
            Action::CatchUp => {
                let Some(past) = unproven_past(cx.model).cloned() else { return Ok(()) };
                let now = cx.clock.timestamp();
                // If the match has changed so that it cannot be, the next connection says why.
                let _ = open_match_mut(cx).recover(&past, now);
                cx.request(Request::Reconnect);
                cx.open(Route::Match);
            }
            Action::End => {
                let now = cx.clock.timestamp();
                open_match_mut(cx).end(now);
                cx.open(Route::Menu);
            }
            Action::Close => cx.request(Request::Back),
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        let heard = open_match(cx.model).friends_count();
        paste_word(text, cx).unwrap_or(Ok(()))?;
        if open_match(cx.model).friends_count() > heard {
            cx.open(Route::Match);
        }
        Ok(())
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_waiting_room != open_match(cx.model).begun().is_none() {
            cx.open(Route::Match);
        }
    }

    fn has_text_to_select(&self, model: &Model) -> bool {
        own_word(model).is_some()
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let theme = canvas.theme;
        let (played, link) = (open_match(scene.model), &scene.model.matches.link);
        let mut panel = Panel::new(word::sheet_width(scene.area));
        panel.say(Need::Always, &link_headline(played, link), Style::new().bold());
        if let Some(past) = unproven_past(scene.model) {
            panel.message(&unproven_acts(played, past), &theme);
        } else if let Some(trouble) = link_remark(&scene.model.matches) {
            panel.message(&trouble, &theme);
        }
        if let Some(own_word) = own_word(scene.model) {
            let (lead, how) = words_around(played);
            panel.paragraph(Need::High, &lead, Style::new());
            panel.gap();
            word::write(&mut panel, &own_word, &theme);
            panel.paragraph(Need::Low, how, Style::new());
        }
        panel.gap();
        write_facts(&mut panel, scene.model, &theme);
        if let Some(message) = scene.message {
            panel.gap();
            panel.message(message, &theme);
        }
        panel.draw(canvas, word::sheet_place(scene.area, panel.height()), spots);
    }
}

fn write_facts(panel: &mut Panel<Action>, model: &Model, theme: &Theme) {
    let played = open_match(model);
    if let Some(relay) = relay_in_words(played) {
        panel.labeled(Need::High, "Relay:", &relay, theme);
    }
    let Some(series) = &played.series else { return };
    panel.labeled(Need::Medium, "Game:", &terms_in_words(series.terms()), theme);
    let aids = if series.terms().allows_aids { "allowed, for both" } else { "off" };
    panel.labeled(Need::Medium, "Aids:", aids, theme);
    let score = model.matches.score_for_life(played);
    if score != Tally::default() {
        panel.labeled(Need::Medium, "Score:", &tally(played, score), theme);
    }
    let Some(codes) = series.contest().codes() else { return };
    let points_of = |side: Side| {
        let own = codes.hidden().iter().filter(|code| code.maker == side);
        let points = own.filter_map(|code| code.points()).join(" + ");
        (!points.is_empty()).then(|| format!("{} {points}", name(played, side)))
    };
    let points = played.sides_from_here().into_iter().filter_map(points_of).join(", ");
    if !points.is_empty() {
        panel.labeled(Need::Medium, "Points:", &points, theme);
    }
}
