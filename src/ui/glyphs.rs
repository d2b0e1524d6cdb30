//! Screens draw with Unicode. For `--ascii` the finished frame is translated here, so that no
//! screen can let a stray glyph through.

use ratatui::buffer::Buffer;

pub fn reduce_to_ascii(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let first = cell.symbol().chars().next().unwrap_or(' ');
        cell.set_char(stand_in(first));
    }
}

fn stand_in(glyph: char) -> char {
    match glyph {
        _ if glyph.is_ascii() => glyph,
        '←' | '◂' | '‹' => '<',
        '→' | '▸' | '›' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' | '◥' | '◤' => 'v',
        '●' | '•' | '◆' | '★' => '*',
        '○' | '◇' => 'o',
        '×' | '✗' => 'x',
        '✓' | '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' | '╭' | '╮' | '╰' | '╯' => {
            '+'
        }
        '─' | '–' | '—' | '−' => '-',
        '═' => '=',
        '│' | '▏' | '║' => '|',
        '·' | '…' | '░' => '.',
        '≈' => '~',
        '▀' => '"',
        '▁' | '▂' | '▃' => '_',
        '▄' | '▅' | '▆' => 'm',
        '▇' | '█' | '▌' | '▐' | '■' => '#',
        _ => '?',
    }
}
