//! A random board in a random dress is read rightly or refused, and never as another board.

use itertools::Itertools;
use pegfall::rules::connect_four::{Cell, Game, Grid, PasteError, Pasted, Player, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// The first disc, the second and the empty cell, in an order that custom gives.
const CUSTOMARY: &[[&str; 3]] = &[
    ["R", "Y", "."],
    ["X", "O", "_"],
    ["x", "o", "-"],
    ["X", "0", "."],
    ["R", "Y", "O"],
    ["R", "B", "·"],
    ["A", "B", "~"],
    ["1", "2", "0"],
    ["🔴", "🟡", "⚪"],
    ["🔴", "🔵", "⚫\u{fe0f}"],
    ["🔴", "⚫", "⚪"],
    ["❌", "⭕", "➖"],
    [":red_circle:", ":yellow_circle:", ":white_circle:"],
    ["<:c4red:8151>", "<:c4_yellow:4712>", "<:c4_empty:99>"],
];
/// Symbols of several characters, which need something between them.
const SPACED: &[[&str; 3]] = &[
    ["1", "-1", "0"],
    ["1", "−1", "0"],
    ["0", "1", "-1"],
    ["1.", "2.", "0."],
    ["1.0", "-1.0", "0.0"],
    ["1.000e+00", "2.000e+00", "0.000e+00"],
    ["'X'", "'O'", "' '"],
    ["\"red\"", "\"yellow\"", "null"],
    ["'R'", "'Y'", "None"],
    ["red", "yellow", "empty"],
];
/// Discs of which either may be the first.
const UNORDERED: &[[&str; 3]] =
    &[["⚫", "⚪", "·"], ["#", "@", "."], ["🟢", "🟣", "⬜"], ["7", "5", "3"]];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Compact,
    Spaced,
    Bars,
    Ruled,
    /// Blank cells with this between them, no outer bars, and this between the rows.
    Open(&'static str, &'static str),
    Lid,
    Boxes,
    Markdown,
    EmojiSides,
    EmojiFrame,
    RowNumbers,
    DataFrame,
    Csv,
    Numpy,
    NumpyRepr,
    Python,
    Json,
    Flat,
    KaggleCsv,
    UciCsv,
}

const LAYOUTS: &[Layout] = {
    use Layout::*;
    &[
        Compact,
        Spaced,
        Bars,
        Ruled,
        Lid,
        Boxes,
        Markdown,
        EmojiSides,
        EmojiFrame,
        RowNumbers,
        DataFrame,
        Csv,
        Numpy,
        NumpyRepr,
        Python,
        Json,
        Flat,
        KaggleCsv,
        UciCsv,
        Open("|", "\n"),
        Open(" | ", "\n"),
        Open("|", "\n-------------\n"),
    ]
};

#[derive(Clone, Debug)]
struct Dress {
    symbols: [&'static str; 3],
    layout: Layout,
    above: &'static str,
    /// `WHO` stands for the symbol of the player to move.
    below: &'static str,
    line_end: &'static str,
}

fn games() -> impl Strategy<Value = Game> {
    let sizes = prop_oneof![Just(Size::STANDARD), select(Size::all().collect_vec())];
    let columns = prop_oneof![vec(any::<Index>(), 0..6), vec(any::<Index>(), 0..110)];
    (sizes, columns, any::<bool>()).prop_map(|(size, picks, avoids_wins)| {
        let mut game = Game::new(size);
        for pick in picks {
            let position = game.position();
            let wins = |column: &_| position.play(*column).unwrap().winner().is_some();
            let columns =
                position.legal_columns().filter(|it| !(avoids_wins && wins(it))).collect_vec();
            if !columns.is_empty() {
                game.play(*pick.get(&columns)).unwrap();
            }
        }
        game
    })
}

fn dresses() -> impl Strategy<Value = Dress> {
    let symbols = select([CUSTOMARY, SPACED, UNORDERED].concat());
    let above =
        select(&["", "\u{feff}", "Who wins this?\n", "```text\n", "Game 12, move 7\n\n"][..]);
    let below =
        select(&["", "\n", "\nWHO to move", "\nNext turn: WHO", "\nAny ideas? Thanks!"][..]);
    let dress = (symbols, select(LAYOUTS), above, below, select(&["\n", "\r\n", "\r"][..]));
    dress
        .prop_map(|(symbols, layout, above, below, line_end)| Dress {
            symbols,
            layout,
            above,
            below,
            line_end,
        })
        .prop_filter("such symbols need spaces", |dress| {
            use Layout::*;
            !SPACED.contains(&dress.symbols)
                || !matches!(dress.layout, Compact | EmojiSides | EmojiFrame | Open(..))
        })
}

impl Dress {
    /// The symbols of the board's rows, top first.
    fn rows(&self, game: &Game) -> Vec<Vec<&'static str>> {
        let empty = if matches!(self.layout, Layout::Open(..)) { " " } else { self.symbols[2] };
        let symbol = |cell| game.position().at(cell).map_or(empty, |it| self.symbols[it.index()]);
        let row = |row| game.size().columns().map(|column| symbol(Cell { column, row })).collect();
        (0..game.size().height()).rev().map(row).collect()
    }

    fn text(&self, rows: &[Vec<&str>], size: Size, to_move: Player) -> String {
        let (width, height) = (size.width(), size.height());
        let each = |left: &str, between: &str, right: &str| {
            rows.iter().map(|row| format!("{left}{}{right}", row.join(between))).collect_vec()
        };
        let numbers = |between: &str| (1..=width).join(between);
        let rule = format!("\n{}+\n", "+---".repeat(width));
        let board = match self.layout {
            Layout::Compact => each("", "", "").join("\n"),
            Layout::Spaced => format!("{}\n{}", each("  ", " ", "").join("\n"), numbers(" ")),
            Layout::Bars => {
                format!("{}\n{}", each("| ", " ", " |").join("\n"), "=".repeat(2 * width + 3))
            }
            Layout::Ruled => format!("{rule}{}{rule}", each("│ ", " │ ", " │").join(&rule)),
            Layout::Open(bar, rule) => each("", bar, "").join(rule),
            Layout::Lid => format!("{}\n{}", " _".repeat(width), each("|", "|", "|").join("\n")),
            Layout::Boxes => each("[", "][", "]").join("\n"),
            Layout::Markdown => {
                let rows = each("| ", " | ", " |").join("\n");
                format!("| {} |\n{}|\n{rows}", numbers(" | "), "|:---:".repeat(width))
            }
            Layout::EmojiSides => {
                let keycaps = "1️⃣ 2️⃣ 3️⃣ 4️⃣ 5️⃣ 6️⃣ 7️⃣ 8️⃣ 9️⃣ 🔟 11 12".split(' ').take(width).join("");
                format!("⬛{keycaps}⬛\n{}", each("⬛", "", "⬛").join("\n"))
            }
            Layout::EmojiFrame => {
                format!("{}\n{}", each("🟦", "", "🟦").join("\n"), "🟦".repeat(width + 2))
            }
            Layout::RowNumbers => {
                let numbered = each("| ", " ", " |").into_iter().zip((1..=height).rev());
                let letters = ('a'..='l').take(width).join(" ");
                format!(
                    "{}\n    {letters}",
                    numbered.map(|(row, it)| format!("{it} {row} {it}")).join("\n")
                )
            }
            Layout::DataFrame => {
                let indexed = each("", "  ", "").into_iter().enumerate();
                format!(
                    "   {}\n{}",
                    (0..width).join("  "),
                    indexed.map(|(it, row)| format!("{it}  {row}")).join("\n")
                )
            }
            Layout::Csv => format!("col{}\n{}", numbers(",col"), each("", ",", "").join("\n")),
            Layout::Numpy => format!("[{}]", each("[", " ", "]").join("\n ")),
            Layout::NumpyRepr => {
                format!("array([{}], dtype=int8)", each("[", ", ", "]").join(",\n       "))
            }
            Layout::Python => format!("board = [{}]  # now", each("[", ", ", "]").join(", ")),
            Layout::Json => {
                let rows = each("[\n      ", ",\n      ", "\n    ]").join(",\n    ");
                format!(
                    "{{\n  \"id\": 31,\n  \"legal\": [{}],\n  \"board\": [\n    {rows}\n  ]\n}}",
                    ["1"; 7].join(", ")
                )
            }
            Layout::Flat => format!(
                "{{\"board\": [{}], \"rows\": {height}, \"columns\": {width}}}",
                each("", ", ", "").join(",\n")
            ),
            Layout::KaggleCsv => {
                let header = (1..=size.cells()).map(|it| format!("pos_{it:02}")).join(",");
                format!("{header},winner\n{},", each("", ",", "").join(","))
            }
            Layout::UciCsv => {
                let header = ('a'..='l').take(width).cartesian_product(1..=height);
                let cells =
                    (0..width).flat_map(|it| rows.iter().rev().filter_map(move |row| row.get(it)));
                format!(
                    "{},Class\n{},loss",
                    header.map(|(a, b)| format!("{a}{b}")).join(","),
                    cells.format(",")
                )
            }
        };
        let who = self.symbols[to_move.index()].trim_end_matches(".000e+00").trim_end_matches(".0");
        let below = self.below.replace("WHO", who.trim_end_matches('.'));
        format!("{}{board}{below}", self.above).replace('\n', self.line_end)
    }

    /// A row of a data set cannot tell its own size, nor can rows that may end in blanks.
    fn size_to_give(&self, game: &Game) -> Size {
        let needs_it = matches!(self.layout, Layout::KaggleCsv | Layout::Open(..));
        if needs_it { game.size() } else { Size::STANDARD }
    }
}

fn board_of(game: &Game) -> Pasted {
    Pasted::Board(Grid::from(game.position()))
}

proptest! {
    #![proptest_config(super::seeded(2000))]

    #[test]
    fn a_board_is_read_in_every_dress(game in games(), dress in dresses()) {
        let text = dress.text(&dress.rows(&game), game.size(), game.position().to_move());
        let read = Pasted::read(&text, dress.size_to_give(&game));
        let is_open = UNORDERED.contains(&dress.symbols)
            && game.moves().len() % 2 == 0
            && !dress.below.contains("WHO");
        if !(is_open && matches!(read, Err(PasteError::WhoBegan(_)))) {
            prop_assert_eq!(read, Ok(board_of(&game)), "\n{}", text);
        }
    }

    #[test]
    fn a_row_with_a_slip_never_leaves_another_board(
        game in games().prop_filter("a stray symbol may be a first disc", |it| it.moves().len() > 1),
        dress in dresses(),
        (row, column) in any::<(Index, Index)>(),
        slip in select(&["lost", "doubled", "Q", "?"][..]),
    ) {
        let mut rows = dress.rows(&game);
        let row = row.get_mut(&mut rows);
        let column = column.index(row.len());
        match slip {
            "lost" => drop(row.remove(column)),
            "doubled" => row.insert(column, row[column]),
            stray => row.insert(column, stray),
        }
        // By columns, such a slip makes a list of the right length, which is simply another list.
        prop_assume!(dress.layout != Layout::UciCsv);
        let text = dress.text(&rows, game.size(), game.position().to_move());
        if let Ok(read) = Pasted::read(&text, dress.size_to_give(&game)) {
            prop_assert_eq!(read, board_of(&game), "\n{}", text);
        }
    }

    #[test]
    fn a_caption_with_the_wrong_turn_never_leaves_the_other_player_to_move(
        game in games().prop_filter("both discs are needed", |it| it.moves().len() > 1),
        dress in dresses(),
    ) {
        let dress = Dress { below: "\nWHO to play and win", ..dress };
        let text = dress.text(&dress.rows(&game), game.size(), game.position().to_move().opponent());
        let swapped = Pasted::Board(Grid::from(game.position()).with_colors_swapped());
        if let Ok(read) = Pasted::read(&text, dress.size_to_give(&game)) {
            prop_assert!(read == swapped && game.moves().len() % 2 == 0, "\n{}", text);
        }
    }
}
