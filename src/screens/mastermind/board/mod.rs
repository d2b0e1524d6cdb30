//! The board that a player handles, wherever a code is made: the row in hand, the palette, and
//! crossing colors off. The clues and the notes belong to someone else.

mod entry;
mod keys;
mod palette;

use ratatui::layout::Rect;

pub use entry::Entry;
pub use palette::Palette;

use crate::model::Notes;
use crate::rules::mastermind::{Code, CodeError, Color, Rules};
use crate::rules::words::listed;
use crate::ui::{Edit, Message, Role, Spots, cycled};

#[derive(Clone, Copy)]
pub enum Action {
    Move(isize),
    Aim(usize),
    Cycle(isize),
    /// Places a color, or crosses it off.
    Choose(Color),
    Remove,
    Edit(Edit),
    StartTyping,
    Submit,
    StartCrossing,
    StopCrossing,
}

/// What the player has finished entering, for the screen to deal with.
pub enum Entered {
    Code(Code),
    /// A color is to be crossed off or brought back, for one slot or else for all.
    Cross(Color, Option<usize>),
}

pub struct Board {
    pub entry: Entry,
    rules: Rules,
    crossing: Option<Crossing>,
}

/// The question of which color to cross off.
#[derive(Clone, Copy)]
struct Crossing {
    /// Where it is crossed off, if not everywhere.
    slot: Option<usize>,
}

impl Board {
    pub fn new(rules: Rules) -> Self {
        let rules = rules.on_screen();
        Self { entry: Entry::new(rules), rules, crossing: None }
    }

    pub fn holding(rules: Rules, code: Code) -> Self {
        Self { entry: Entry::holding(rules.on_screen(), code), ..Self::new(rules) }
    }

    /// Whether it needs every key for itself, `Esc` included.
    pub fn is_modal(&self) -> bool {
        self.crossing.is_some() || self.entry.is_typing()
    }

    pub fn act(&mut self, action: Action) -> Result<Option<Entered>, Message> {
        let size = self.rules.size();
        match (action, self.crossing.take()) {
            (Action::Choose(color), _) if !size.palette().contains(&color) => {
                let error = CodeError::ColorNotInGame { color, colors: size.colors() };
                return Err(self.rules.reworded(error).into());
            }
            (Action::Choose(color), Some(Crossing { slot })) => {
                return Ok(Some(Entered::Cross(color, slot)));
            }
            (Action::Move(step), Some(Crossing { slot })) => {
                let places = [None].into_iter().chain((0..size.pegs()).map(Some));
                self.crossing = Some(Crossing { slot: cycled(places, slot, step) });
            }
            (Action::StartCrossing, _) => self.crossing = Some(Crossing { slot: None }),
            (Action::StopCrossing, _) => {}
            (Action::Submit, _) => return Ok(Some(Entered::Code(self.entry.code()?))),
            (Action::Edit(edit), _) => self.entry.edit(edit)?,
            (Action::StartTyping, _) => self.entry.start_typing()?,
            _ if self.entry.is_typing() => {
                return Err(Message::refusal("Finish the typed code, or drop it with Esc"));
            }
            (Action::Move(step), None) => self.entry.step(step),
            (Action::Aim(slot), _) => self.entry.aim(slot),
            (Action::Cycle(step), _) => self.entry.cycle(step),
            (Action::Choose(color), None) => self.entry.place(color),
            (Action::Remove, _) => self.entry.remove(),
        }
        Ok(None)
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Message> {
        if self.crossing.is_some() { Ok(()) } else { Ok(self.entry.paste(text)?) }
    }

    /// The slot that the next color is for.
    pub fn cursor(&self) -> Option<usize> {
        self.crossing.map_or(self.entry.cursor(), |crossing| crossing.slot)
    }

    /// What it asks while a color is being crossed off.
    pub fn prompt(&self) -> Option<Message> {
        let slot = self.crossing?.slot;
        let place = slot.map_or("all slots".to_owned(), |slot| format!("slot {}", slot + 1));
        let noun = self.rules.names().noun();
        Some(Message::toned(Role::Caution, format!("Cross off which {noun}, in {place}?")))
    }

    /// The palette, with the notes for the slot in hand.
    pub fn palette(&self, notes: &Notes) -> Palette {
        let size = self.rules.size();
        let colors = size.palette().iter().copied();
        let crossed = colors.filter(|&color| notes.is_crossed(size, color, self.cursor()));
        Palette { size, names: self.rules.names(), crossed: crossed.collect() }
    }

    /// The colors that are crossed off for some slots only. The palette shows the others.
    pub fn slot_notes(&self, notes: &Notes) -> Option<String> {
        let size = self.rules.size();
        let of_slot = |slot: usize| {
            let own = notes.crossed(slot).filter(|&color| !notes.is_crossed(size, color, None));
            let letters: String = own.map(|color| self.rules.names().symbol(color)).collect();
            (!letters.is_empty()).then(|| format!("{letters} in slot {}", slot + 1))
        };
        let all = listed((0..size.pegs()).filter_map(of_slot), "and");
        (!all.is_empty()).then(|| format!("Crossed off: {all}."))
    }

    /// Lets a click choose one of `slots`, and a click on the chosen one change its color.
    pub fn add_spots<A: Copy + From<Action>>(&self, slots: Vec<Rect>, spots: &mut Spots<A>) {
        for (slot, area) in slots.into_iter().enumerate().filter(|_| self.crossing.is_none()) {
            let action =
                if self.cursor() == Some(slot) { Action::Cycle(1) } else { Action::Aim(slot) };
            spots.click(area, action.into());
        }
    }
}
