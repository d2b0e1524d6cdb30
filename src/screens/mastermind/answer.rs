//! The answer that the player gives for a guess: two numbers, typed words, or a mark for each peg.

use crate::rules::mastermind::{Feedback, PegNames, Pin, Rules, Size};
use crate::ui::picture::pin_sign;
use crate::ui::{Edit, Key, KeyTable, Message, Rank, TextField, cycled, text};

/// Enough for `1 black peg and 2 white pegs`, twice over.
const MOST_TYPED_CHARS: usize = 120;
/// The cells for the end of what is typed.
const SHOWN_CELLS: u16 = 26;

#[derive(Clone, Copy)]
pub enum Action {
    /// Goes to another count or slot.
    Side(isize),
    /// Changes what is there. Up is -1, as on the arrow keys.
    Step(isize),
    Number(usize),
    /// A space or a comma, as people put between the two numbers.
    Separator,
    Mark(Pin),
    Edit(Edit),
    Erase,
}

pub struct Answer {
    rules: Rules,
    form: Form,
}

enum Form {
    Counts(Counts),
    /// A letter or a mark turns the numbers that were typed so far into the start of this.
    Typed(TextField),
    Marks(PegMarks),
}

/// Whether `sign` can only belong to an answer such as `1A2B`, `+--` or `🟩🟨`.
fn begins_text(sign: char) -> bool {
    sign.is_alphabetic() || matches!(sign, '+' | '-') || !sign.is_ascii()
}

impl Answer {
    pub fn new(rules: Rules) -> Self {
        let form = if rules.is_per_peg() {
            Form::Marks(PegMarks::new(rules.size()))
        } else {
            Form::Counts(Counts::default())
        };
        Self { rules, form }
    }

    pub fn holding(rules: Rules, feedback: Feedback) -> Self {
        let form = if rules.is_per_peg() {
            Form::Marks(PegMarks::holding(rules.size(), feedback))
        } else {
            Form::Counts(Counts::holding(feedback))
        };
        Self { rules, form }
    }

    pub fn is_begun(&self) -> bool {
        match &self.form {
            Form::Counts(counts) => counts.is_begun(),
            Form::Typed(_) => true,
            Form::Marks(marks) => marks.is_begun(),
        }
    }

    /// Whether it needs every key for itself, `Esc` included.
    pub fn is_typed(&self) -> bool {
        matches!(self.form, Form::Typed(_))
    }

    /// Binds its keys, and `Enter` to `submit`.
    pub fn bind<A: Copy + From<Action>>(&self, keys: &mut KeyTable<A>, submit: A) {
        let bind_submit = |keys: &mut KeyTable<A>| {
            let rank = if self.is_begun() { Rank::Prominent } else { Rank::Ordinary };
            keys.key(Key::Enter, "confirm", submit).explain("Give this answer").rank(rank);
        };
        let (side, step) = match self.form {
            Form::Typed(_) => {
                bind_submit(keys);
                keys.key(Key::Esc, "drop text", Action::Erase.into()).rank(Rank::Essential);
                keys.key(Key::Backspace, "erase", Action::Edit(Edit::Erase).into());
                keys.also(Edit::keys(|edit| Action::Edit(edit).into()));
                return keys.text_field(|c| Action::Edit(Edit::Type(c)).into());
            }
            Form::Counts(_) => {
                let (both, either) = match self.rules.on_screen().names() {
                    PegNames::Digits => ("Bulls, then cows", "Bulls or cows"),
                    _ => ("Perfect matches, then other colors", "Perfect or other"),
                };
                let digits = ('0'..='9').zip(0..);
                let digits = digits.map(|(key, it)| (Key::Char(key), Action::Number(it).into()));
                keys.group(&format!("0–{}", self.rules.size().pegs()), "answer", digits)
                    .explain(both)
                    .rank(Rank::Essential);
                keys.other_keys_type(|c| Action::Edit(Edit::Type(c)).into());
                (("side", either), ("count", "One more or less"))
            }
            Form::Marks(_) => {
                let keys_for = |(pin, signs): (Pin, &'static str)| {
                    signs.chars().map(move |sign| (Key::Char(sign), Action::Mark(pin).into()))
                };
                keys.group("1 2 0", "● ○ ·", MARK_KEYS.into_iter().flat_map(keys_for))
                    .explain("Mark it right, misplaced or absent")
                    .rank(Rank::Essential);
                (("slot", "Choose a slot"), ("mark", "Change its mark"))
            }
        };
        bind_submit(keys);
        keys.left_right(side.0, |it| Action::Side(it).into()).explain(side.1).rank(Rank::Unlisted);
        keys.up_down(step.0, |it| Action::Step(it).into()).explain(step.1).rank(Rank::Unlisted);
        keys.also([' ', ','].map(|separator| (Key::Char(separator), Action::Separator.into())));
        keys.also([(Key::Backspace, Action::Erase.into())]);
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        match (&mut self.form, action) {
            (Form::Marks(marks), _) => marks.act(action),
            (_, Action::Erase) => *self = Self::new(self.rules),
            (Form::Counts(counts), Action::Edit(Edit::Type(sign))) if begins_text(sign) => {
                let start = format!("{}{sign}", counts.keys_so_far());
                self.form = Form::Typed(TextField::new(&start, MOST_TYPED_CHARS));
            }
            (Form::Counts(counts), _) => counts.act(action, self.rules.size())?,
            (Form::Typed(typed), Action::Edit(edit)) => {
                typed.edit(edit)?;
                if typed.is_empty() {
                    *self = Self::new(self.rules);
                }
            }
            (Form::Typed(_), _) => {}
        }
        Ok(())
    }

    pub fn paste(&mut self, text: &str) -> Result<(), Message> {
        match &mut self.form {
            Form::Typed(typed) => typed.paste(text)?,
            _ => *self = Self::holding(self.rules, self.rules.parse_answer(text)?),
        }
        Ok(())
    }

    /// The answer so far. What is missing counts as no match.
    pub fn feedback(&self) -> Result<Feedback, Message> {
        match &self.form {
            Form::Counts(counts) => counts.feedback(self.rules),
            Form::Typed(typed) => Ok(self.rules.parse_answer(typed.text())?),
            Form::Marks(marks) => marks.feedback(self.rules.size()),
        }
    }

    /// How it stands, with the place that the next key changes.
    pub fn words(&self) -> String {
        match &self.form {
            Form::Counts(counts) => counts.words(self.rules.on_screen().names()),
            Form::Typed(typed) => format!("› {}_", text::tail(typed.text(), SHOWN_CELLS)),
            Form::Marks(marks) => marks.words(),
        }
    }
}

const PERFECT: usize = 0;
const OTHER: usize = 1;

/// An answer as two numbers.
#[derive(Default)]
struct Counts {
    /// The perfect matches and the other correct colors, each `None` until it is given.
    counts: [Option<usize>; 2],
    side: usize,
    /// The number that was typed last, which may turn out to begin `1A2B` or `1 black`.
    last_number: String,
}

impl Counts {
    fn holding(feedback: Feedback) -> Self {
        Self { counts: [Some(feedback.perfect()), Some(feedback.other())], ..Self::default() }
    }

    fn is_begun(&self) -> bool {
        self.counts != [None; 2]
    }

    /// What a letter that is typed now would follow.
    fn keys_so_far(&self) -> &str {
        &self.last_number
    }

    fn act(&mut self, action: Action, size: Size) -> Result<(), Message> {
        let count = &mut self.counts[self.side];
        match action {
            Action::Separator => {
                self.side = OTHER;
                if self.last_number.len() == 1 {
                    self.last_number.push(' ');
                }
            }
            Action::Side(step) => self.side = if step < 0 { PERFECT } else { OTHER },
            Action::Step(step) => {
                *count = Some(count.unwrap_or(0).saturating_add_signed(-step).min(size.pegs()));
                self.last_number.clear();
            }
            Action::Number(number) if number > size.pegs() => {
                return Err(Message::refusal(format!("There are only {} slots", size.pegs())));
            }
            Action::Number(number) => {
                *count = Some(number);
                self.last_number = number.to_string();
                self.side = if self.side == PERFECT { OTHER } else { PERFECT };
            }
            Action::Mark(_) | Action::Edit(_) | Action::Erase => {}
        }
        Ok(())
    }

    fn feedback(&self, rules: Rules) -> Result<Feedback, Message> {
        if !self.is_begun() {
            return Err(Message::refusal(match rules.on_screen().names() {
                PegNames::Digits => "Type the bulls, then the cows",
                _ => "Type the perfect matches, then the other correct colors",
            }));
        }
        let [perfect, other] = self.counts.map(Option::unwrap_or_default);
        Ok(rules.size().feedback(perfect, other)?)
    }

    /// Both numbers, with brackets around the one that the next digit sets.
    fn words(&self, names: PegNames) -> String {
        let shown = |side: usize| {
            let count = self.counts[side].map_or("_".to_owned(), |count| count.to_string());
            if side == self.side { format!("[{count}]") } else { format!(" {count} ") }
        };
        let [perfect, other] =
            if names == PegNames::Digits { ["Bulls", "Cows"] } else { ["Perfect", "Other"] };
        format!("{perfect} {}   {other} {}", shown(PERFECT), shown(OTHER))
    }
}

/// Each mark with its keys.
const MARK_KEYS: [(Pin, &str); 3] =
    [(Pin::Perfect, "1bB+"), (Pin::Other, "2wW"), (Pin::Miss, "0-._")];

/// An answer as a mark for each peg.
struct PegMarks {
    /// Each is `None` until it is given.
    pins: Vec<Option<Pin>>,
    cursor: usize,
}

impl PegMarks {
    fn new(size: Size) -> Self {
        Self { pins: vec![None; size.pegs()], cursor: 0 }
    }

    fn holding(size: Size, feedback: Feedback) -> Self {
        Self { pins: (0..size.pegs()).map(|slot| Some(feedback.pin(slot))).collect(), cursor: 0 }
    }

    fn is_begun(&self) -> bool {
        self.pins.iter().any(Option::is_some)
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Side(step) => self.step(step),
            Action::Step(step) => {
                let pin = &mut self.pins[self.cursor];
                *pin = Some(cycled(MARK_KEYS.map(|(pin, _)| pin), pin.unwrap_or(Pin::Miss), -step));
            }
            Action::Mark(pin) => {
                self.pins[self.cursor] = Some(pin);
                self.step(1);
            }
            Action::Erase => {
                if self.pins[self.cursor].is_none() {
                    self.step(-1);
                }
                self.pins[self.cursor] = None;
            }
            Action::Number(_) | Action::Separator | Action::Edit(_) => {}
        }
    }

    fn feedback(&self, size: Size) -> Result<Feedback, Message> {
        if !self.is_begun() {
            return Err(Message::refusal("Mark each slot: 1 right, 2 misplaced, 0 absent"));
        }
        let pins: Vec<Pin> = self.pins.iter().map(|pin| pin.unwrap_or(Pin::Miss)).collect();
        Ok(size.feedback_per_peg(&pins)?)
    }

    /// The marks, with brackets around the one that the next key sets.
    fn words(&self) -> String {
        let shown = |(slot, pin): (usize, &Option<Pin>)| {
            let mark = pin.map_or("_", pin_sign);
            if slot == self.cursor { format!("[{mark}]") } else { format!(" {mark} ") }
        };
        format!("Marks {}", self.pins.iter().enumerate().map(shown).collect::<String>())
    }

    fn step(&mut self, step: isize) {
        self.cursor = self.cursor.saturating_add_signed(step).min(self.pins.len() - 1);
    }
}
