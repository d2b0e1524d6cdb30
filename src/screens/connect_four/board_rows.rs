//! The rows of a form that choose the variant and the board.

use crate::rules::connect_four::{Rules, Size, Variant};
use crate::ui::{Field, cycled};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardRow {
    Variant,
    Columns,
    Rows,
}

impl BoardRow {
    pub const ALL: [Self; 3] = [Self::Variant, Self::Columns, Self::Rows];

    pub fn field(self, rules: Rules) -> Field<'static> {
        let note = match rules.size() {
            Size::STANDARD => "7×6 is the classic board.",
            _ => "From 4×4 to 12×9. On large boards, hints begin as estimates.",
        };
        match self {
            Self::Variant => variant_field(rules.variant()),
            Self::Columns => Field::choice("Columns", rules.size().width(), note),
            Self::Rows => Field::choice("Rows", rules.size().height(), note),
        }
    }

    pub fn changed(self, rules: Rules, step: isize) -> Rules {
        if self == Self::Variant {
            return with_variant(rules, cycled(Variant::all(), rules.variant(), step));
        }
        let is_in_this_row = |other: &Size| match self {
            Self::Columns => other.height() == rules.size().height(),
            _ => other.width() == rules.size().width(),
        };
        let sizes = Size::all().filter(is_in_this_row);
        let choices: Vec<Rules> = sizes.flat_map(|it| Rules::new(it, rules.variant())).collect();
        cycled(choices, rules, step)
    }
}

fn variant_field(variant: Variant) -> Field<'static> {
    let (value, note) = match variant {
        Variant::Standard => ("Standard", "Four in a row. Or choose PopOut, or Connect 5, 6 or 3."),
        Variant::PopOut => {
            (variant.name(), "You may also pop your own disc out of the bottom row.")
        }
        Variant::Connect3 => (variant.name(), "Three in a row wins. Quick, and Red's to lose."),
        Variant::Connect5 => (variant.name(), "Five in a row wins. It is best on 9×6."),
        Variant::Connect6 => (variant.name(), "Six in a row wins. It needs a large board."),
    };
    Field::choice("Rules", value, note)
}

/// A board that the player chose stays if it has room. Otherwise the variant gets its usual one.
fn with_variant(rules: Rules, variant: Variant) -> Rules {
    let was_chosen = rules.size() != usual(rules.variant()).size();
    Rules::new(rules.size(), variant).ok().filter(|_| was_chosen).unwrap_or(usual(variant))
}

fn usual(variant: Variant) -> Rules {
    let size = match variant {
        Variant::Connect5 => Size::new(9, 6),
        Variant::Connect6 => Size::new(11, 7),
        _ => Ok(Size::STANDARD),
    };
    Rules::new(size.expect("it is in range"), variant).expect("it has room for the line")
}
