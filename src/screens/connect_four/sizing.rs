//! Choosing a board's size with the arrows, while the board is shown.

use crate::rules::connect_four::Size;
use crate::ui::{Key, KeyTable, Rank};

/// The keys while `size` is on offer.
pub fn keys<A: Copy>(size: Size, offer: fn(Size) -> A, take: A, cancel: A) -> KeyTable<A> {
    let offer = |width, height| offer(Size::new(width, height).unwrap_or(size));
    let wider = |step| offer(size.width().saturating_add_signed(step), size.height());
    let taller = |step| offer(size.width(), size.height().saturating_add_signed(step));
    let mut keys = KeyTable::default();
    keys.group("←→", "columns", [(Key::Left, wider(-1)), (Key::Right, wider(1))]);
    keys.group("↑↓", "rows", [(Key::Up, taller(1)), (Key::Down, taller(-1))]);
    keys.key(Key::Enter, "take", take).rank(Rank::Essential);
    keys.key(Key::Esc, "cancel", cancel).rank(Rank::Back);
    keys
}
