//! A Connect Four disc as one glyph, for text.

use ratatui::text::Span;

use super::theme::{Role, Theme};
use crate::rules::connect_four::Player;

pub fn glyph(theme: &Theme, player: Player) -> &'static str {
    match player {
        Player::Red if theme.ascii => "X",
        Player::Yellow if theme.ascii => "O",
        Player::Yellow if theme.has_shapes() => "○",
        _ => "●",
    }
}

pub fn span(theme: &Theme, player: Player) -> Span<'static> {
    // The strokes of a ring or a letter are too thin for a bright yellow on a light background.
    let role = if theme.has_shapes() || theme.ascii {
        Role::PlayerText(player)
    } else {
        Role::Disc(player)
    };
    Span::styled(glyph(theme, player), theme.ink(role))
}
