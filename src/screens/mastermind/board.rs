//! The board that a player handles, wherever a code is made: the row in hand, filled slot by slot
//! or typed, and crossing colors off. The clues and the notes belong to someone else.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::model::Notes;
use crate::rules::mastermind::{Code, CodeError, Color, PegNames, Rules, Size};
use crate::rules::words::listed;
use crate::ui::{
    Canvas, Edit, Face, Key, KeyTable, Message, Need, Panel, Rank, Role, Shortcut, Spots,
    TextField, Theme, TooLong, cycled, panel, peg, text,
};

/// Eight of the longest color name, with a comma and a space after each, fit with room to spare.
const MOST_TYPED_CHARS: usize = 120;
/// The names of an own palette may be longer.
const MOST_TYPED_OWN_CHARS: usize = 160;

#[derive(Clone, Copy)]
pub enum Action {
    Move(isize),
    Aim(usize),
    Cycle(isize),
    /// Places a color, or crosses it off.
    Choose(Color),
    Remove,
    Edit(Edit),
    /// Opens the text without a letter, for a name whose first letter is a shortcut.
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
    rules: Rules,
    slots: Vec<Option<Color>>,
    cursor: usize,
    /// While this is not empty, the row previews it and all printable keys are text.
    typed: TextField,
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
        let is_own = matches!(rules.names(), PegNames::Own(_));
        let most_chars = if is_own { MOST_TYPED_OWN_CHARS } else { MOST_TYPED_CHARS };
        Self {
            rules,
            slots: vec![None; rules.size().pegs()],
            cursor: 0,
            typed: TextField::new("", most_chars),
            crossing: None,
        }
    }

    pub fn holding(rules: Rules, code: Code) -> Self {
        Self { slots: code.colors().iter().copied().map(Some).collect(), ..Self::new(rules) }
    }

    /// Whether it needs every key for itself, `Esc` included.
    pub fn is_modal(&self) -> bool {
        self.crossing.is_some() || self.is_typing()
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
            (Action::Submit, _) => return Ok(Some(Entered::Code(self.code()?))),
            (Action::Edit(edit), _) => self.edit(edit)?,
            (Action::StartTyping, _) => self.typed.edit(Edit::Type(' '))?,
            _ if self.is_typing() => {
                return Err(Message::refusal("Finish the typed code, or drop it with Esc"));
            }
            (Action::Move(step), None) => self.step(step),
            (Action::Aim(slot), _) => self.aim(slot),
            (Action::Cycle(step), _) => self.cycle(step),
            (Action::Choose(color), None) => self.place(color),
            (Action::Remove, _) => self.remove(),
        }
        Ok(None)
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Message> {
        if self.crossing.is_none() {
            self.typed.paste(if self.is_typing() { text } else { text.trim() })?;
        }
        Ok(())
    }

    /// The slot that the next color is for. A typed code has none.
    pub fn cursor(&self) -> Option<usize> {
        let in_hand = (!self.is_typing()).then_some(self.cursor);
        self.crossing.map_or(in_hand, |crossing| crossing.slot)
    }

    /// What it asks while a color is being crossed off.
    pub fn prompt(&self) -> Option<Message> {
        let slot = self.crossing?.slot;
        let place = slot.map_or("all slots".to_owned(), |slot| format!("slot {}", slot + 1));
        let noun = self.rules.names().noun();
        Some(Message::question(format!("Cross off which {noun}, in {place}?")))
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

/// The row in hand.
impl Board {
    fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    fn is_full(&self) -> bool {
        !self.faces().contains(&Face::Empty)
    }

    pub fn is_blank(&self) -> bool {
        !self.is_typing() && self.slots.iter().all(Option::is_none)
    }

    pub fn faces(&self) -> Vec<Face> {
        let mut slots = self.slots.clone();
        if self.is_typing() {
            let code = self.code().map(|code| code.colors().to_vec());
            let colors = code.unwrap_or_else(|_| self.rules.preview_code(self.typed.text()));
            slots = colors.into_iter().map(Some).collect();
            slots.resize(self.slots.len(), None);
        }
        slots.into_iter().map(Face::from).collect()
    }

    /// The code, or why this is not one yet.
    pub fn code(&self) -> Result<Code, Message> {
        if self.is_typing() {
            return Ok(self.rules.parse_code(self.typed.text())?);
        }
        if let Some(slot) = self.slots.iter().position(Option::is_none) {
            let cause = format!("Slot {} is empty: fill all {} slots", slot + 1, self.slots.len());
            return Err(Message::refusal(cause));
        }
        let colors: Vec<Color> = self.slots.iter().flatten().copied().collect();
        Ok(self.rules.code(&colors)?)
    }

    /// What has been typed, after a prompt.
    pub fn typed_line(&self, theme: &Theme, width: u16) -> Option<Line<'static>> {
        let mut line = self.typed.line(theme, width.saturating_sub(2));
        line.spans.insert(0, Span::styled("› ", theme.faint()));
        self.is_typing().then_some(line)
    }

    fn aim(&mut self, slot: usize) {
        self.cursor = slot.min(self.slots.len() - 1);
    }

    fn step(&mut self, step: isize) {
        self.aim(self.cursor.saturating_add_signed(step));
    }

    fn cycle(&mut self, step: isize) {
        let palette = self.rules.size().palette();
        let slot = &mut self.slots[self.cursor];
        *slot = Some(slot.map_or(palette[0], |color| cycled(palette.iter().copied(), color, step)));
    }

    fn place(&mut self, color: Color) {
        self.slots[self.cursor] = Some(color);
        self.step(1);
    }

    fn remove(&mut self) {
        if self.slots[self.cursor].is_none() {
            self.step(-1);
        }
        self.slots[self.cursor] = None;
    }

    /// Only a letter starts the typing.
    fn edit(&mut self, edit: Edit) -> Result<(), TooLong> {
        match edit {
            Edit::Type(c) if !self.is_typing() && !c.is_alphabetic() => Ok(()),
            edit => self.typed.edit(edit),
        }
    }
}

/// The keys.
impl Board {
    /// The keys that make a code. `Enter` submits it, is called `submit`, and is offered once the
    /// row is full. A screen may add any key but the first letter of a color, which starts typing.
    pub fn keys<A: Copy + From<Action>>(&self, submit: &str) -> KeyTable<A> {
        let mut keys = KeyTable::default();
        if self.crossing.is_some() {
            self.bind_crossing(&mut keys);
            return keys;
        }
        let rank = match (self.is_full(), self.is_typing()) {
            (true, _) => Rank::Prominent,
            (false, true) => Rank::Ordinary,
            (false, false) => Rank::Unlisted,
        };
        keys.key(Key::Enter, submit, Action::Submit.into()).rank(rank);
        if self.is_typing() {
            keys.key(Key::Esc, "drop text", Action::Edit(Edit::Clear).into()).rank(Rank::Essential);
            keys.key(Key::Backspace, "erase", Action::Edit(Edit::Erase).into());
            keys.also(Edit::keys(|edit| Action::Edit(edit).into()));
            keys.text_field(|c| Action::Edit(Edit::Type(c)).into());
        } else {
            self.bind_pegs(&mut keys);
        }
        keys
    }

    /// Binds the keys that place and remove pegs, and that start typing.
    pub fn bind_pegs<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>) {
        let names = self.rules.names();
        let (place, change) = match names {
            PegNames::Digits => ("Place that digit and move on", "Change its digit"),
            _ => ("Place that color and move on", "Change its color"),
        };
        keys.group(&self.number_keys(), "place", choices(&PegNames::Digits))
            .explain(place)
            .rank(Rank::Essential)
            .listed_if(!self.is_full());
        keys.left_right("slot", |step| Action::Move(step).into()).explain("Choose a slot");
        keys.up_down(names.noun(), |step| Action::Cycle(step).into()).explain(change);
        match names {
            PegNames::Colors => {
                keys.group("r b g …", "type", [(Shortcut::Type.key(), Action::StartTyping.into())])
                    .explain("Type colors, as words or letters")
                    .rank(Rank::Unlisted);
            }
            PegNames::Own(_) => {
                keys.shortcut(Shortcut::Type, Action::StartTyping.into())
                    .explain("Type colors, as words or letters");
            }
            PegNames::Digits => {}
        }
        keys.key(Key::Backspace, "remove", Action::Remove.into())
            .explain("Empty the slot")
            .rank(Rank::Unlisted);
        keys.also([(Key::Delete, Action::Remove.into())]);
        keys.other_keys_type(|c| Action::Edit(Edit::Type(c)).into());
    }

    /// Whether `key` is also the first letter of a color's name, as it may be in an own palette.
    pub fn has_name_starting_with(&self, key: Key) -> bool {
        let initial = |&color: &Color| self.rules.names().name(color).chars().next();
        self.rules.size().palette().iter().filter_map(initial).any(|it| Key::Char(it) == key)
    }

    /// Binds the key that starts crossing a color off, for a screen that keeps notes.
    pub fn bind_notes<A: Copy + From<Action>>(keys: &mut KeyTable<A>) {
        keys.shortcut(Shortcut::Mark, Action::StartCrossing.into())
            .called("cross off")
            .explain("Cross one off, in your notes");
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
        keys.also([Shortcut::Mark.key(), Key::Enter].map(|key| (key, Action::StopCrossing.into())));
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

/// The cells for a color's number and peg.
const BEFORE_NAME: u16 = 6;

/// The colors with their numbers, as a list beside the board or as a strip under it.
pub struct Palette {
    pub size: Size,
    pub names: PegNames,
    /// The colors that are crossed off where the cursor is.
    pub crossed: Vec<Color>,
}

impl Palette {
    /// Adds all the colors in one row. `choose` is what a click on one does.
    pub fn add_strip<A: Copy + 'static>(self, panel: &mut Panel<A>, choose: fn(Color) -> A) {
        panel.widget(Need::High, 1..=1, move |canvas, row, spots| {
            self.draw_strip(canvas, row, spots, choose);
        });
    }

    /// Adds a heading and the colors with their names, which shrink to a strip if they must.
    pub fn add_list<A: Copy + 'static>(
        self,
        panel: &mut Panel<A>,
        is_airy: bool,
        choose: fn(Color) -> A,
    ) {
        let rows = match self.names {
            PegNames::Digits => 2,
            _ if is_airy => 1 + 2 * self.rows(self.columns(panel.width)),
            _ => 1 + self.rows(self.columns(panel.width)),
        };
        panel.widget(Need::High, 1..=rows.into(), move |canvas, place, spots| {
            self.draw_list(canvas, place, spots, choose);
        });
        panel.line(Need::Extra, "");
    }

    fn draw_list<A: Copy>(
        &self,
        canvas: &mut Canvas,
        place: Rect,
        spots: &mut Spots<A>,
        choose: fn(Color) -> A,
    ) {
        let theme = canvas.theme;
        let row = |below: u16| Rect { y: place.y + below, height: 1, ..place };
        if place.height > 1 && self.names == PegNames::Digits {
            canvas.line(place, panel::heading("Digits", place.width, &theme));
            return self.draw_strip(canvas, row(1), spots, choose);
        }
        let fits = |&columns: &u16| self.rows(columns) < place.height;
        let Some(columns) = (self.columns(place.width)..=2).find(fits) else {
            return self.draw_strip(canvas, row(0), spots, choose);
        };
        canvas.line(place, panel::heading("Colors", place.width, &theme));
        let pitch = (place.height - 1) / self.rows(columns);
        let width = place.width / columns;
        for (index, &color) in (0..).zip(self.size.palette()) {
            let x = place.x + index % columns * place.width / columns;
            let cell = Rect { x, width, ..row((index / columns + 1) * pitch) };
            let name = text::cut(&self.names.name(color), width.saturating_sub(BEFORE_NAME));
            let mut name = Span::raw(name);
            if self.crossed.contains(&color) {
                name.style = Style::new().dim().crossed_out();
            }
            let peg = self.peg(&theme, color);
            canvas.line(cell, vec![number(&theme, color), " ".into(), peg, " ".into(), name]);
            spots.click(cell, choose(color));
        }
    }

    /// The columns that the list would like: two, unless that would cut a name of an own palette.
    fn columns(&self, width: u16) -> u16 {
        let width_of = |&color: &Color| BEFORE_NAME + text::width(&self.names.name(color));
        let is_cut = self.size.palette().iter().any(|color| width_of(color) > width / 2);
        if is_cut && matches!(self.names, PegNames::Own(_)) { 1 } else { 2 }
    }

    fn rows(&self, columns: u16) -> u16 {
        (self.size.colors() as u16).div_ceil(columns)
    }

    fn draw_strip<A: Copy>(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        spots: &mut Spots<A>,
        choose: fn(Color) -> A,
    ) {
        let theme = canvas.theme;
        let pitch = ((row.width + 1) / self.size.colors() as u16).min(6);
        let left = row.x + (row.width + 1 - pitch * self.size.colors() as u16) / 2;
        for (index, &color) in (0..).zip(self.size.palette()) {
            let mut peg = self.peg(&theme, color);
            // A digit needs no number beside it, which leaves it more room.
            let number = (self.names != PegNames::Digits).then(|| number(&theme, color));
            if pitch < 4 + u16::from(number.is_some()) {
                peg.content = peg.content.chars().skip(1).take(1).collect();
            }
            let place = Rect { x: left + index * pitch, width: pitch, ..row };
            canvas.line(place, Vec::from_iter(number.into_iter().chain([peg])));
            spots.click(place, choose(color));
        }
    }

    fn peg(&self, theme: &Theme, color: Color) -> Span<'static> {
        if self.crossed.contains(&color) {
            Span::styled(" × ", theme.faint())
        } else {
            peg::span(theme, color, &self.names)
        }
    }
}

fn number(theme: &Theme, color: Color) -> Span<'static> {
    Span::styled(color.digit().to_string(), theme.strong(Role::Accent))
}
