//! The answer that the player gives for a guess: two numbers, the same in words, or a mark for each peg.

mod counts;
mod marks;

use crate::rules::mastermind::{Feedback, Pin, Rules};
use crate::ui::{Edit, Key, KeyTable, Message, Rank, TextField, text};
use counts::Counts;
use marks::Marks;

/// Enough for `1 black peg and 2 white pegs`, twice over.
const MOST_TYPED_CHARS: usize = 60;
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
    /// A letter turns the numbers that were typed so far into the start of this.
    Typed(TextField),
    Marks(Marks),
}

impl Answer {
    pub fn new(rules: Rules) -> Self {
        let form = if rules.is_per_peg() {
            Form::Marks(Marks::new(rules.size()))
        } else {
            Form::Counts(Counts::default())
        };
        Self { rules, form }
    }

    pub fn holding(rules: Rules, feedback: Feedback) -> Self {
        let form = if rules.is_per_peg() {
            Form::Marks(Marks::holding(rules.size(), feedback))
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
                let digits = ('0'..='9').zip(0..);
                let digits = digits.map(|(key, it)| (Key::Char(key), Action::Number(it).into()));
                keys.group(&format!("0–{}", self.rules.size().pegs()), "answer", digits)
                    .explain("Perfect matches, then other colors")
                    .rank(Rank::Essential);
                keys.other_keys_type(|c| Action::Edit(Edit::Type(c)).into());
                (("side", "Perfect or other"), ("count", "One more or less"))
            }
            Form::Marks(_) => {
                let keys_for = |(pin, signs): (Pin, &'static str)| {
                    signs.chars().map(move |sign| (Key::Char(sign), Action::Mark(pin).into()))
                };
                keys.group("1 2 0", "● ○ ·", marks::KEYS.into_iter().flat_map(keys_for))
                    .explain("Mark the peg right, misplaced or absent")
                    .rank(Rank::Essential);
                (("slot", "Choose a peg"), ("mark", "Change its mark"))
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
            (Form::Counts(counts), Action::Edit(Edit::Type(letter))) if letter.is_alphabetic() => {
                let start = format!("{}{letter}", counts.keys_so_far());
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
            Form::Counts(counts) => counts.feedback(self.rules.size()),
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
