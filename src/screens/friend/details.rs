//! A match apart from its board: the invitation, the link, the terms and the score. It is also where
//! the two wait until they have met.

use std::path::PathBuf;

use itertools::Itertools;
use ratatui::style::Style;

use super::{DIRECTIONS, TITLE, word};
use crate::model::{Invitation, Link, Match, Model, Past, Side, Trouble};
use crate::rules::words::printable;
use crate::screens::jobs::Pending;
use crate::screens::match_play::{
    link_headline, link_remark, name, open_match, open_match_mut, relay_in_words, tally,
    terms_in_words, unproven_acts,
};
use crate::screens::{Context, Question, Request, Route, Scene, Title, View};
use crate::ui::{Canvas, Key, KeyTable, Message, Need, Panel, Rank, Shortcut, Spots, Theme};

pub struct DetailsScreen {
    /// Whether it gives way to the game once the two have met.
    is_waiting_room: bool,
    /// Where `--invitation-file` wants the invitation, until there is one to write.
    invitation_file: Option<PathBuf>,
    writing: Option<Pending<()>>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Copy,
    Retry,
    /// Takes the unproven acts that the other copy holds for true.
    CatchUp,
    End,
    Close,
}

impl DetailsScreen {
    pub fn new(played: &Match, invitation_file: Option<PathBuf>) -> Self {
        Self { is_waiting_room: played.begun().is_none(), invitation_file, writing: None }
    }

    fn write_invitation(&mut self, cx: &mut Context) {
        if let Some(invitation) = own_invitation(cx.model)
            && let Some(path) = self.invitation_file.take()
        {
            let line = format!("{invitation}\n");
            self.writing = Some(Pending::new(move |tools, _| {
                let name = printable(&path.to_string_lossy());
                let written = tools.files.export(&path, &line);
                Ok(written
                    .map_err(|cause| format!("cannot write the invitation to {name}: {cause}"))?)
            }));
        }
        if let Some(writing) = &mut self.writing {
            writing.poll(cx);
        }
    }
}

/// The invitation that this copy gives out. After a restart it may change, until the host listens.
fn own_invitation(model: &Model) -> Option<&Invitation> {
    let played = model.matches.online().filter(|played| played.is_hosted())?;
    played.invitation().filter(|_| model.matches.link != Link::Opening)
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
        let is_ended = open_match(model).is_ended;
        let mut keys = KeyTable::default();
        if own_invitation(model).is_some() {
            let rank = if self.is_waiting_room { Rank::Prominent } else { Rank::Essential };
            keys.shortcut(Shortcut::Copy, Action::Copy).explain("Copy the invitation").rank(rank);
        }
        if unproven_past(model).is_some() {
            keys.key(Key::Enter, "catch up", Action::CatchUp).rank(Rank::Essential);
        } else if matches!(model.matches.link, Link::Stopped(_)) && !is_ended {
            keys.key(Key::Enter, "try again", Action::Retry).rank(Rank::Essential);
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
            Action::End
                if is_under_way && played.is_online() && model.matches.link != Link::Connected =>
            {
                "End it for good? With no link, your friend learns neither that nor your last moves."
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
                if let Some(invitation) = own_invitation(cx.model) {
                    word::copy(invitation.to_string(), cx);
                }
            }
            Action::Retry => cx.request(Request::Reconnect),
            Action::CatchUp => {
                let Some(past) = unproven_past(cx.model).cloned() else { return Ok(()) };
                let now = cx.clock.timestamp();
                // If the match has changed so that it cannot be, the next connection says why.
                let _ = open_match_mut(cx).recover(&past, now);
                cx.request(Request::Reconnect);
                cx.open(Route::Match(None));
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

    fn tick(&mut self, cx: &mut Context) {
        self.write_invitation(cx);
        if self.is_waiting_room && open_match(cx.model).begun().is_some() {
            cx.open(Route::Match(None));
        }
    }

    fn has_text_to_select(&self, model: &Model) -> bool {
        own_invitation(model).is_some()
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let theme = canvas.theme;
        let (played, link) = (open_match(scene.model), &scene.model.matches.link);
        let mut panel = Panel::new(word::sheet_width(scene.area));
        let headline = if played.is_online() {
            &link_headline(played, link)
        } else {
            "A match at this keyboard"
        };
        panel.say(Need::Always, headline, Style::new().bold());
        if let Some(past) = unproven_past(scene.model) {
            panel.message(&unproven_acts(played, past), &theme);
        } else if let Some(trouble) = link_remark(&scene.model.matches) {
            panel.message(&trouble, &theme);
        }
        if let Some(invitation) = own_invitation(scene.model) {
            let (lead, how) = if self.is_waiting_room {
                let how = "They paste it into pegfall's menu, or run: pegfall join INVITATION";
                ("Send them this invitation, by any messenger:", how)
            } else {
                ("The invitation, which now lets only your friend in:", "")
            };
            panel.paragraph(Need::High, lead, Style::new());
            panel.gap();
            word::write(&mut panel, &invitation.to_string(), &theme);
            panel.paragraph(Need::Low, how, Style::new());
        }
        panel.gap();
        write_facts(&mut panel, played, &theme);
        if let Some(message) = scene.message {
            panel.gap();
            panel.message(message, &theme);
        }
        panel.draw(canvas, word::sheet_place(scene.area, panel.height()), spots);
    }
}

fn write_facts(panel: &mut Panel<Action>, played: &Match, theme: &Theme) {
    if let Some(relay) = relay_in_words(played) {
        panel.labeled(Need::High, "Relay:", &relay, theme);
    }
    let Some(series) = &played.series else { return };
    panel.labeled(Need::Medium, "Game:", &terms_in_words(series.terms()), theme);
    let aids = if series.terms().allows_aids { "allowed, for both" } else { "off" };
    panel.labeled(Need::Medium, "Aids:", aids, theme);
    if series.rematches() > 0 || series.verdict().is_some() {
        panel.labeled(Need::Medium, "Tally:", &tally(played, series), theme);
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
