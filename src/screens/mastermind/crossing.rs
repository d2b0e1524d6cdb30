//! Notes to self: crossing a color off, for one slot or for all.

use super::entry::{self, Entry, in_game, number_keys};
use super::palette::Palette;
use crate::rules::mastermind::{Color, Size};
use crate::rules::words::listed;
use crate::storage::Notes;
use crate::ui::flow::Remark;
use crate::ui::form::cycled;
use crate::ui::key::Key;
use crate::ui::key_table::{KeyTable, Rank};
use crate::ui::theme::Role;

/// The question of which color to cross off.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Crossing {
    /// Where it is crossed off, if not everywhere.
    pub slot: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(isize),
    Cross(Color),
    Cancel,
}

impl Crossing {
    pub fn keys<A: Copy + From<Action>>(size: Size) -> KeyTable<A> {
        let mut keys = KeyTable::default();
        let symbols = Color::ALL.into_iter().flat_map(|color| {
            [color.digit(), color.letter()].map(|key| (Key::Char(key), Action::Cross(color).into()))
        });
        keys.group(&number_keys(size), "color", symbols)
            .explain("Cross it off, or bring it back")
            .rank(Rank::Prominent);
        keys.left_right("slot", |step| Action::Move(step).into())
            .explain("One slot, or all")
            .rank(Rank::Essential);
        keys.key(Key::Esc, "cancel", Action::Cancel.into()).rank(Rank::Back);
        keys.also([Key::Char('x'), Key::Enter].map(|key| (key, Action::Cancel.into())));
        keys
    }

    /// Returns the question, if it still stands.
    pub fn act(
        self,
        action: Action,
        size: Size,
        notes: &mut Notes,
    ) -> Result<Option<Self>, Remark> {
        match (action, self.slot) {
            (Action::Move(step), slot) => {
                let places = [None].into_iter().chain((0..size.pegs()).map(Some));
                return Ok(Some(Self { slot: cycled(places, slot, step) }));
            }
            (Action::Cross(color), Some(slot)) => notes.toggle(slot, in_game(size, color)?),
            (Action::Cross(color), None) => notes.toggle_everywhere(size, in_game(size, color)?),
            (Action::Cancel, _) => {}
        }
        Ok(None)
    }

    pub fn question(self) -> Remark {
        let place = self.slot.map_or("all slots".to_owned(), |slot| format!("slot {}", slot + 1));
        Remark::toned(Role::Caution, format!("Cross off which color, in {place}?"))
    }
}

/// The colors that are crossed off for some slots only. The palette shows the others.
pub fn slot_notes(size: Size, notes: &Notes) -> Option<String> {
    let of_slot = |slot: usize| {
        let own = notes.crossed(slot).filter(|&color| !notes.is_crossed_everywhere(size, color));
        let letters: String = own.map(|color| color.letter().to_ascii_uppercase()).collect();
        (!letters.is_empty()).then(|| format!("{letters} in slot {}", slot + 1))
    };
    let all = listed((0..size.pegs()).filter_map(of_slot), "and");
    (!all.is_empty()).then(|| format!("Crossed off: {all}."))
}

/// The palette with the notes for the slot in hand. A click places a color, or crosses it off.
pub fn palette<A: From<Action> + From<entry::Action>>(
    size: Size,
    notes: &Notes,
    entry: &Entry,
    crossing: Option<Crossing>,
) -> Palette<A> {
    let (slot, action): (_, fn(Color) -> A) = match crossing {
        Some(crossing) => (crossing.slot, |color| Action::Cross(color).into()),
        None => (entry.cursor(), |color| entry::Action::Place(color).into()),
    };
    let is_crossed = |&color: &Color| match slot {
        Some(slot) => notes.is_crossed(slot, color),
        None => notes.is_crossed_everywhere(size, color),
    };
    Palette { size, crossed: size.palette().iter().copied().filter(is_crossed).collect(), action }
}
