//! Choosing a board's size with the arrows and its variant with Tab, while the board is shown.

use crate::rules::connect_four::{Rules, Size, Variant};
use crate::ui::{Key, KeyTable, Rank, cycled};

/// The keys while `rules` are on offer.
pub fn keys<A: Copy>(rules: Rules, offer: fn(Rules) -> A, take: A, cancel: A) -> KeyTable<A> {
    let size = rules.size();
    let resized = |width, height| {
        let resized =
            Size::new(width, height).ok().and_then(|it| Rules::new(it, rules.variant()).ok());
        offer(resized.unwrap_or(rules))
    };
    let wider = |step| resized(size.width().saturating_add_signed(step), size.height());
    let taller = |step| resized(size.width(), size.height().saturating_add_signed(step));
    let on_this_board: Vec<Rules> = Variant::all().flat_map(|it| Rules::new(size, it)).collect();
    let mut keys = KeyTable::default();
    keys.group("←→", "columns", [(Key::Left, wider(-1)), (Key::Right, wider(1))]);
    keys.group("↑↓", "rows", [(Key::Up, taller(1)), (Key::Down, taller(-1))]);
    keys.key(Key::Tab, "rules", offer(cycled(on_this_board, rules, 1)))
        .explain("PopOut, or another length of line");
    keys.key(Key::Enter, "take", take).rank(Rank::Essential);
    keys.key(Key::Esc, "cancel", cancel).rank(Rank::Back);
    keys
}
