//! What a board says of the acts that have not arrived, and its letters, out and in.

use std::time::Duration;

use ratatui::text::Line;

use super::words::undelivered;
use super::{friend, open_match, open_match_mut};
use crate::model::{Cue, Letter, LetterError, Link, Model, WordError};
use crate::screens::{Context, Request};
use crate::ui::{Message, Role, Theme, text};

/// On a link that seems alive, an act counts as late only after this long.
const USUAL_DELAY: Duration = Duration::from_secs(2);
pub const BACK_FROM_LETTER: &str =
    "This copy was behind, and has your moves back from your own letter.";

/// Follows the open match for its board.
#[derive(Default)]
pub struct Watch {
    friends_count: usize,
    had_trouble: bool,
    /// When the oldest act that is on its way will be late.
    late_from: Option<Duration>,
    is_late: bool,
    letter: Option<String>,
}

impl Watch {
    /// Takes the screen's message away once the link has brought news, as it would hide that.
    pub fn tick(&mut self, cx: &mut Context) {
        let (played, link) = (open_match(cx.model), &cx.model.matches.link);
        let (friends_count, has_trouble) = (played.friends_count(), link.trouble().is_some());
        if played.is_online()
            && (friends_count, has_trouble) != (self.friends_count, self.had_trouble)
        {
            *cx.message = None;
        }
        let is_on_its_way = played.is_online() && !played.undelivered().is_empty();
        let late_from = is_on_its_way.then(|| self.late_from.unwrap_or(cx.now + USUAL_DELAY));
        let is_late = late_from.is_some_and(|from| from <= cx.now || *link != Link::Connected);
        let letter = played.owes_a_letter().then(|| cx.model.matches.word_to_send()).flatten();
        *self = Self { friends_count, had_trouble: has_trouble, late_from, is_late, letter };
    }

    /// The letter to send, for the title's row. There it takes no room from the board.
    pub fn letter(&self, theme: &Theme) -> Line<'static> {
        Line::styled(
            self.letter.as_ref().map_or(String::new(), |it| format!("{it} ")),
            theme.strong(Role::Accent),
        )
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.late_from.filter(|_| !self.is_late)
    }

    /// Marks an act that has not arrived, or tells what to do with the letters.
    pub fn mark(&self, model: &Model) -> Option<Message> {
        let played = Some(open_match(model)).filter(|played| !played.is_ended)?;
        let friend = if played.met().is_some() { &friend(played) } else { "your friend" };
        let words = match undelivered(played).map(text::capitalized) {
            Some(what) if self.is_late => format!("{what} not arrived yet."),
            Some(what) if played.is_by_letter() => {
                format!("{what} not arrived yet. Send {friend} your letter, and paste the reply.")
            }
            None if played.owes_a_letter() => format!("Send {friend} your letter."),
            None if played.is_by_letter() && played.cue().is_none() => {
                return Some(Message::plain(format!("Paste {friend}'s letter here.")));
            }
            _ => return None,
        };
        Some(Message::toned(Role::Caution, words))
    }
}

/// Whether the mouse has nothing better to do on the board than to select the letter.
pub fn has_letter_to_select(model: &Model) -> bool {
    let played = open_match(model);
    played.owes_a_letter() && played.cue() != Some(Cue::Move)
}

/// A terminal may ignore the request without a word.
pub fn copy_letter(cx: &mut Context) {
    let Some(letter) = open_match(cx.model).letter() else { return };
    cx.request(Request::Copy(letter.to_string()));
    cx.say(Message::plain("Asked the terminal to copy the letter. Tab shows it too."));
}

/// Takes the letter in `text` into the open match. `None` if the text is not meant as a letter.
pub fn paste_letter(text: &str, cx: &mut Context) -> Option<Result<(), Message>> {
    let letter = match Letter::find(text) {
        Ok(letter) => letter,
        Err(WordError::Absent(_) | WordError::TooLong(_)) => return None,
        Err(error) => return Some(Err(error.into())),
    };
    Some(take_letter(&letter, cx).map_err(|error| match error {
        LetterError::OtherMatch => Message::refusal(format!("{error}: paste it into the menu")),
        _ => error.into(),
    }))
}

pub fn take_letter(letter: &Letter, cx: &mut Context) -> Result<(), LetterError> {
    let (was_online, now) = (open_match(cx.model).is_online(), cx.clock.timestamp());
    open_match_mut(cx).take_letter(letter, now)?;
    if was_online {
        cx.request(Request::Reconnect);
    }
    if letter.by == open_match(cx.model).own_side() {
        cx.request(Request::Notify(BACK_FROM_LETTER.to_owned()));
    }
    Ok(())
}
