//! The form that takes an invitation, a letter or a challenge.

use ratatui::layout::Rect;

use super::{DIRECTIONS, TITLE, open_letter, remember, usual_name};
use crate::model::{
    Challenge, FriendSetup, Invitation, Letter, Match, Model, Name, WordError, rules_in_words,
};
use crate::online::SMALL_BUILD;
use crate::screens::form::{Choices, name_field};
use crate::screens::{Context, Route, Title, connect_four, mastermind, match_play};
use crate::ui::{Canvas, Field, Key, Message, TextField, text};

const MOST_CHARS: usize = 5_000;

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
    Letter(Letter),
    Challenge(Challenge),
}

/// Of the errors, one about a word that is there says more than that another is not.
fn find(text: &str) -> Result<Sent, WordError> {
    let found = [
        Invitation::find(text).map(Sent::Invitation),
        Letter::find(text).map(Sent::Letter),
        Challenge::find(text).map(Sent::Challenge),
    ];
    let rank = |it: &Result<_, _>| (it.is_err(), matches!(it, Err(WordError::Absent(_))));
    found.into_iter().min_by_key(rank).expect("there are three")
}

/// The last few letters that were typed. Where a paste arrives as keys, they show that a word of
/// pegfall's has begun, before its rest can act as commands.
#[derive(Default)]
pub struct WordStart(Vec<char>);

impl WordStart {
    /// Every word begins with `peg`, and one letter for its kind.
    const LETTERS: usize = 4;

    /// The letters that end with `key`.
    pub fn after(&mut self, key: Key) -> String {
        match key {
            Key::Char(letter) => self.0.push(letter),
            _ => self.0.clear(),
        }
        self.0.drain(..self.0.len().saturating_sub(Self::LETTERS));
        self.0.iter().collect()
    }
}

/// Takes up what was pasted elsewhere, and says whether it is meant as a word of pegfall's. Only a
/// letter from a known friend needs no form.
pub fn offer_to_join(text: &str, cx: &mut Context) -> bool {
    match find(text) {
        Err(WordError::Absent(_) | WordError::TooLong(_)) => return false,
        Ok(Sent::Letter(letter)) if !invites_anew(&letter, cx.model) => {
            cx.open(Route::OpenLetter(Box::new(letter), None, None))
        }
        _ => cx.open(Route::Join(text.to_owned())),
    }
    true
}

fn invites_anew(letter: &Letter, model: &Model) -> bool {
    letter.invitation().is_some() && !model.matches.listed().any(|it| it.has_key_of(letter))
}

/// Takes up what was pasted into the open match. `None` if it is not meant as a word of pegfall's.
pub fn paste_word(text: &str, cx: &mut Context) -> Option<Result<(), Message>> {
    match_play::paste_letter(text, cx).or_else(|| offer_to_join(text, cx).then_some(Ok(())))
}

impl JoinForm {
    pub fn new(pasted: &str, model: &Model) -> Self {
        let mut word = TextField::new("", MOST_CHARS);
        // Of a text that is too long for the field, the word itself is enough.
        if word.paste(pasted).is_err() {
            let _ = word.paste(&match find(pasted) {
                Ok(Sent::Invitation(invitation)) => invitation.to_string(),
                Ok(Sent::Letter(letter)) => letter.to_string(),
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
        let label = match sent {
            Ok(Sent::Challenge(_)) => "Challenge",
            Ok(Sent::Letter(_)) => "Letter",
            _ => "Invitation",
        };
        let note = match sent {
            Ok(Sent::Invitation(invitation)) => {
                format!("It is whole. Relay: {}.", invitation.way)
            }
            Ok(Sent::Letter(_)) => "It is whole, and needs no connection.".to_owned(),
            Ok(Sent::Challenge(it)) => format!("A code to break: {}.", rules_in_words(it.rules)),
            Err(WordError::Absent(_)) => {
                "Paste the invitation, the letter or the challenge that your friend sent."
                    .to_owned()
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
            Sent::Letter(letter) => {
                let name = Name::optional(self.name.text())?;
                open_letter(letter, name, None, cx);
            }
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
