//! The form that takes an invitation or a challenge.

use ratatui::layout::Rect;

use super::{DIRECTIONS, TITLE, remember, usual_name};
use crate::model::{
    Challenge, FriendSetup, Invitation, Match, Model, Name, WordError, rules_in_words,
};
use crate::online::SMALL_BUILD;
use crate::screens::form::{Choices, name_field};
use crate::screens::{Context, Route, Title, connect_four, mastermind};
use crate::ui::{Canvas, Field, Message, TextField, text};

const MOST_CHARS: usize = 2_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JoinRow {
    Word,
    Name,
}

pub struct JoinForm {
    word: TextField,
    name: TextField,
}

enum Sent {
    Invitation(Invitation),
    Challenge(Challenge),
}

fn find(text: &str) -> Result<Sent, WordError> {
    match (Invitation::find(text), Challenge::find(text)) {
        (Ok(invitation), _) => Ok(Sent::Invitation(invitation)),
        (_, Ok(challenge)) => Ok(Sent::Challenge(challenge)),
        (Err(WordError::Absent(_)), Err(error)) if !matches!(error, WordError::Absent(_)) => {
            Err(error)
        }
        (Err(error), _) => Err(error),
    }
}

/// Opens the form with what was pasted elsewhere, if that is meant to be an invitation or a challenge.
pub fn offer_to_join(text: &str, cx: &mut Context) {
    if !matches!(find(text), Err(WordError::Absent(_) | WordError::TooLong(_))) {
        cx.open(Route::Join(text.to_owned()));
    }
}

impl JoinForm {
    pub fn new(pasted: &str, model: &Model) -> Self {
        let mut word = TextField::new("", MOST_CHARS);
        // Of a text that is too long for the field, the word itself is enough.
        if word.paste(pasted).is_err() {
            let _ = word.paste(&match find(pasted) {
                Ok(Sent::Invitation(invitation)) => invitation.to_string(),
                Ok(Sent::Challenge(challenge)) => challenge.word(0),
                Err(_) => String::new(),
            });
        }
        Self { word, name: name_field(usual_name(model)) }
    }
}

impl Choices for JoinForm {
    type RowId = JoinRow;

    const DIRECTIONS: &'static str = DIRECTIONS;
    const BUTTON: Option<&'static str> = Some("Play");
    const WAY_BACK: &'static str = "back";

    fn title(&self) -> Title {
        Title { name: TITLE, detail: "join".into() }
    }

    fn rows(&self) -> Vec<JoinRow> {
        vec![JoinRow::Word, JoinRow::Name]
    }

    fn field(&self, row: JoinRow) -> Field<'_> {
        if row == JoinRow::Name {
            return Field::text("Your name", &self.name, "optional", "Your friend will see it.");
        }
        let sent = find(self.word.text());
        let label = if let Ok(Sent::Challenge(_)) = sent { "Challenge" } else { "Invitation" };
        let note = match sent {
            Ok(Sent::Invitation(invitation)) => {
                format!("It is whole. Relay: {}.", invitation.way)
            }
            Ok(Sent::Challenge(it)) => format!("A code to break: {}.", rules_in_words(it.rules)),
            Err(WordError::Absent(_)) => {
                "Paste the invitation or the challenge that your friend sent.".to_owned()
            }
            Err(error) => text::capitalized(error) + ".",
        };
        Field::text(label, &self.word, "paste it", &note)
    }

    fn change(&mut self, _: JoinRow, _: isize) -> Result<(), Message> {
        Ok(())
    }

    fn text_mut(&mut self, row: JoinRow) -> Option<&mut TextField> {
        Some(if row == JoinRow::Word { &mut self.word } else { &mut self.name })
    }

    fn submit(&self, cx: &mut Context) -> Result<(), Message> {
        match find(self.word.text())? {
            Sent::Challenge(challenge) => mastermind::begin_with_secret(challenge.game(), cx),
            Sent::Invitation(invitation) => {
                let how = cx.model.connectivity.clone().ok_or(Message::refusal(SMALL_BUILD))?;
                let name = Name::optional(self.name.text())?;
                remember(FriendSetup { name: name.clone(), ..cx.model.setups.friend.clone() }, cx);
                cx.open_match(Match::joined(
                    invitation,
                    name,
                    how,
                    cx.clock.timestamp(),
                    &mut rand::rng(),
                ));
            }
        }
        Ok(())
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect) {
        match find(self.word.text()) {
            Ok(Sent::Challenge(it)) => {
                mastermind::draw_game_picture(canvas, area, it.rules, &[], None)
            }
            _ => connect_four::draw_picture(canvas, area),
        }
    }
}
