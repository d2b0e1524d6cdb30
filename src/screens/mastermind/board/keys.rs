use super::{Action, Board};
use crate::rules::mastermind::{Color, PegNames};
use crate::ui::{Edit, Face, Key, KeyTable, Rank};

impl Board {
    /// The keys that make a code. `Enter` submits it, is called `submit`, and stands out once the
    /// row is full. A screen may add any key but the first letter of a color, which starts typing.
    pub fn keys<A: Copy + From<Action>>(&self, submit: &str) -> KeyTable<A> {
        let mut keys = KeyTable::default();
        let names = self.rules.names();
        let is_digits = names == PegNames::Digits;
        let is_full = !self.entry.faces().contains(&Face::Empty);
        let bind_submit = |keys: &mut KeyTable<A>| {
            let rank = if is_full { Rank::Prominent } else { Rank::Ordinary };
            keys.key(Key::Enter, submit, Action::Submit.into()).rank(rank);
        };
        if self.crossing.is_some() {
            self.bind_crossing(&mut keys);
            return keys;
        }
        if self.entry.is_typing() {
            bind_submit(&mut keys);
            keys.key(Key::Esc, "drop text", Action::Edit(Edit::Clear).into()).rank(Rank::Essential);
            keys.key(Key::Backspace, "erase", Action::Edit(Edit::Erase).into());
            keys.also(Edit::keys(|edit| Action::Edit(edit).into()));
            keys.text_field(|c| Action::Edit(Edit::Type(c)).into());
            return keys;
        }
        keys.group(&self.number_keys(), "place", choices(&PegNames::Digits))
            .explain(if is_digits {
                "Place that digit and move on"
            } else {
                "Place that color and move on"
            })
            .rank(Rank::Essential)
            .listed_if(!is_full);
        if is_full {
            bind_submit(&mut keys);
        }
        keys.left_right("slot", |step| Action::Move(step).into()).explain("Choose a slot");
        keys.up_down(names.noun(), |step| Action::Cycle(step).into()).explain(if is_digits {
            "Change its digit"
        } else {
            "Change its color"
        });
        if !is_full {
            bind_submit(&mut keys);
        }
        match names {
            PegNames::Colors => {
                keys.group("r b g …", "type", [])
                    .explain("Type colors, as words or letters")
                    .rank(Rank::Unlisted);
            }
            PegNames::Own(_) => {
                keys.key(Key::Char('/'), "type", Action::StartTyping.into())
                    .explain("Type colors, as words or letters");
            }
            PegNames::Digits => {}
        }
        keys.key(Key::Backspace, "remove", Action::Remove.into())
            .explain("Remove a peg")
            .rank(Rank::Unlisted);
        keys.also([(Key::Delete, Action::Remove.into())]);
        keys.other_keys_type(|c| Action::Edit(Edit::Type(c)).into());
        keys
    }

    /// Binds the key that starts crossing a color off, for a screen that keeps notes.
    pub fn bind_notes<A: Copy + From<Action>>(keys: &mut KeyTable<A>) {
        keys.key(Key::Char('x'), "cross off", Action::StartCrossing.into())
            .explain("Cross a color off");
    }

    fn bind_crossing<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>) {
        let names = self.rules.names();
        let lettered = if names == PegNames::Digits { PegNames::Colors } else { names };
        let symbols = choices(&PegNames::Digits).chain(choices(&lettered));
        keys.group(&self.number_keys(), names.noun(), symbols)
            .explain("Cross it off, or bring it back")
            .rank(Rank::Prominent);
        keys.left_right("slot", |step| Action::Move(step).into())
            .explain("One slot, or all")
            .rank(Rank::Essential);
        keys.key(Key::Esc, "cancel", Action::StopCrossing.into()).rank(Rank::Back);
        keys.also([Key::Char('x'), Key::Enter].map(|key| (key, Action::StopCrossing.into())));
    }

    fn number_keys(&self) -> String {
        match self.rules.size().colors() {
            10 => "1–9 0".to_owned(),
            colors => format!("1–{colors}"),
        }
    }
}

/// A key for each color. Those that the game lacks act too, to say why not.
fn choices<A: From<Action>>(names: &PegNames) -> impl Iterator<Item = (Key, A)> {
    Color::ALL
        .into_iter()
        .map(move |color| (Key::Char(names.key(color)), Action::Choose(color).into()))
}
