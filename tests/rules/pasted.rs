//! Boards and records as people paste them.

use pegfall::rules::connect_four::{
    Conventions, FirstDisc, Game, Grid, PasteError, Pasted, Size, Transcript,
};
use pegfall::rules::seeded_rng;
use rand::RngExt;
use rand::seq::IteratorRandom;

const MOVES: &str = "44531";
const ROWS: [&str; 6] = [".......", ".......", ".......", ".......", "...Y...", "R.YRR.."];

fn game(size: &str, moves: &str) -> Game {
    Game::parse(size.parse::<Size>().unwrap(), moves).unwrap()
}

fn board(game: &Game) -> Pasted {
    Pasted::Board(Grid::from(game.position()))
}

#[track_caller]
fn read(text: &str) -> Pasted {
    Pasted::read(text, Size::STANDARD).unwrap_or_else(|cause| panic!("{cause}, in\n{text}"))
}

#[track_caller]
fn expect_refusal(text: &str, cause: &str) {
    let message = Pasted::read(text, Size::STANDARD).expect_err(text).to_string();
    assert!(message.contains(cause), "{message}, for\n{text}");
}

/// The rows with these symbols for red, yellow and empty, and these edges around each cell.
fn drawn(symbols: [&str; 3], [left, between, right]: [&str; 3]) -> Vec<String> {
    let symbol = |cell: char| symbols["RY.".find(cell).unwrap()];
    let cells = |row: &str| row.chars().map(symbol).collect::<Vec<_>>().join(between);
    ROWS.iter().map(|row| format!("{left}{}{right}", cells(row))).collect()
}

fn plain() -> String {
    ROWS.join("\n")
}

#[test]
fn every_set_of_symbols_reads_the_same_in_every_frame() {
    let expected = board(&game("7x6", MOVES));
    let letters = [["R", "Y"], ["r", "y"], ["X", "O"], ["x", "o"], ["1", "2"]];
    let typed = letters
        .iter()
        .flat_map(|&[red, yellow]| [".", "-", "_", "0"].map(|empty| [red, yellow, empty]));
    let emoji = ["⚪", "⚫", "⚪\u{fe0f}", "⬜"].map(|empty| ["🔴", "🟡", empty]);
    let edges =
        [["", "", ""], ["", " ", ""], ["|", "|", "|"], ["| ", " ", " |"], ["\t│ ", " │ ", " │"]];
    let keycaps: String = (1..=7).map(|digit| format!("{digit}\u{fe0f}\u{20e3}")).collect();
    let trims = [
        ("", ""),
        ("1 2 3 4 5 6 7", ""),
        ("", "|1|2|3|4|5|6|7|\nYellow to move"),
        ("0123456", "---------------"),
        ("\u{feff}\n```text", "+-+-+-+-+-+-+-+\n a b c d e f g\n```\n"),
        ("Who wins this?", &keycaps),
    ];
    for symbols in typed.chain(emoji) {
        for (edges, (above, below)) in
            edges.iter().flat_map(|&edges| trims.map(|trim| (edges, trim)))
        {
            for line_end in ["\n", "\r\n", "\r", "\n\n  "] {
                let text = format!("{above}\n{}\n{below}", drawn(symbols, edges).join("\n"));
                assert_eq!(read(&text.replace('\n', line_end)), expected, "{text}");
            }
        }
    }
}

#[test]
fn boards_that_programs_print_are_read() {
    let digits = |edges| drawn(["1", "2", "0"], edges);
    let numbered =
        ROWS.iter().zip((1..=6).rev()).map(|(row, number)| format!("{number} |{row}|\n"));
    let kaggle = format!("[{}]", digits(["", ", ", ""]).join(", "));
    let uci = "x,b,b,b,b,b,b,b,b,b,b,b,o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b";
    for text in [
        drawn(["X", "O", " "], ["| ", " | ", " |"]).join("\n+---+---+---+---+---+---+---+\n"),
        drawn(["R", "Y", "O"], ["", " ", ""]).join("\n"),
        format!("[{}]", digits(["[", " ", "]"]).join("\n ")),
        format!("[{}]", digits(["[", ",", "]"]).join(",")),
        numbered.collect(),
        plain().replace('\n', "\n> "),
        format!("{{\"board\": {kaggle}, \"mark\": 2}}"),
        kaggle.replace(' ', "\n  "),
        kaggle.replacen("0, 0, 0, 0, 0, ", "0, 0, 0, 0, 0,\n", 4),
        kaggle.replace(['[', ']', ' '], ""),
        kaggle.replace(' ', "").replace("0,0,0,0,0,0,", "0,0,0,0,0,0,\n"),
        kaggle,
        format!("{uci},win\r\n"),
        format!("{},DRAW", uci.to_uppercase()),
        uci.to_owned(),
    ] {
        assert_eq!(read(&text), board(&game("7x6", MOVES)), "{text}");
    }
}

#[test]
fn moves_are_never_taken_for_a_board() {
    for text in [
        "1. 1 2\n2. 1 2\n3. 2 1\n4. 2 1",
        "1.1 2\n2.1 2\n3.2 1\n4.2 1",
        "`12122121`",
        "Who wins?\nSee https://connect4.gamesolver.org/?pos=12122121, and tell me",
        "\"1,2,1,2,2,1,2,1\"",
        "[1, 2, 1, 2,\n 2, 1, 2, 1]",
        "1\n2\n1\n2\n2\n1\n2\n1\n",
        "```\n1. a1 b1\n2. a2 b2\n3. b3 a3\n4. b4 a4\n```",
    ] {
        assert_eq!(read(text), Pasted::Game(game("7x6", "12122121").into()), "{text}");
    }
    assert_eq!(read("[]"), Pasted::Game(game("7x6", "-").into()));
}

#[test]
fn boards_and_records_of_every_size_read_back() {
    let mut rng = seeded_rng(4);
    for size in Size::all().flat_map(|size| [size; 5]) {
        let mut game = Game::new(size);
        for _ in 0..rng.random_range(0..size.cells()) {
            if let Some(column) = game.position().legal_columns().choose(&mut rng) {
                game.play(column).unwrap();
            }
        }
        let numbers: Vec<String> = size.columns().map(|column| column.to_string()).collect();
        let from_zero: Vec<String> = (0..size.width()).map(|index| index.to_string()).collect();
        for heading in [numbers, from_zero] {
            assert_eq!(read(&format!("{}\n{}", game.position(), heading.join(" "))), board(&game));
        }
        let transcript = Transcript::from(game);
        assert_eq!(read(&transcript.to_string()), Pasted::Game(transcript));
    }
}

#[test]
fn a_board_that_cannot_be_read_names_its_cause() {
    let kaggle = |cells: usize| format!("[{}1]", "0, ".repeat(cells - 1));
    for (text, cause) in [
        (plain().replace("...Y...", "...Z..."), "line 5: \"Z\" is not a cell"),
        (plain().replace("R.YRR..", "R.BBB.B"), "line 6: \"B\" is not a cell"),
        (plain().replace("R.YRR..", "GBBGGBB"), "line 6: \"G\" is not a cell"),
        (plain().replace("...Y...", "...Y.."), "line 5 has 6 cells, but the board has 7 columns"),
        (plain().replace('.', "-").replacen('-', "", 1), "line 1 has 6 cells"),
        (plain().replacen('Y', "O", 1), "line 5: \"O\" is not a cell"),
        (plain().replace("...Y...", "and then\n...Y..."), "line 5: \"and then\" is not a row"),
        (plain().replace("R.YRR..", "so R.YRR. now"), "line 6: \"so R.YRR. now\" is not a row"),
        (format!("R\n{}", plain()), "line 1: \"R\" is not a row"),
        (plain() + "\n1 2 3 4 5 6", "line 7 labels 6 columns, but the rows have 7"),
        (plain() + "\n4455", "line 7 has moves that do not lead to the board"),
        (format!("{0}\n{0}", kaggle(42)), "line 2 begins a second board"),
        (format!("{{\"inarow\": 5, \"board\": {}}}", kaggle(42)), "a line of 5 wins"),
        (kaggle(43).replace(['[', ']'], ""), "the list has 43 cells"),
        (ROWS[3..].join("\n"), "a board has 4 to 9 rows, not 3"),
        (".............\n".repeat(6), "a board has 4 to 12 columns, not 13"),
        (plain() + "\nred to move", "the discs say \"yellow to move\""),
        (kaggle(41), "the list has 41 cells, but a 7x6 board has 42"),
        (kaggle(42).replace("0, 0, 1", "2, 3, 1"), "line 1: \"3\" is not a cell"),
        ("b,".repeat(43) + "win", "the list has 43 cells"),
        ("4453\n4455".to_owned(), "a line break"),
        (" \r\n".to_owned(), "there is nothing to read"),
        (" ".repeat(Pasted::MAX_BYTES) + "4", "longer than 16,384 bytes"),
    ] {
        expect_refusal(&text, cause);
    }
}

#[test]
fn words_may_stand_on_a_row_and_moves_beside_the_board() {
    let quoted = drawn(["X", "O", "."], ["\"", "", "\""]);
    for text in [
        format!("Board: {}", plain()),
        format!("board={}  <- the last move is here", plain()),
        format!("44531\n{}\n2024-01-02 12:34\ngood luck", plain()),
        format!("Red: Ann\nYellow: Bo\n{}", plain()),
        format!("board = [{}]", quoted.join(",\n")),
        format!("{{\"rows\": [{}]}}", quoted.join(", ")),
        format!("{{\"board\": \"{}\"}}", ROWS.join("\\n")),
        ROWS.join("/"),
        ROWS.concat(),
        ROWS.iter().zip(1..).map(|(row, number)| format!("Row {number}: {row}\n")).collect(),
        ROWS.iter().zip(1..).map(|(row, number)| format!("{number}. {row}\n")).collect(),
        drawn(["X", "O", " "], ["|", " ", "|"]).join("\n") + "\n+-------------+",
        drawn(["X", "O", " "], [" ", " | ", " "]).join("\n---+---+---+---+---+---+---\n"),
        drawn(["X", "O", ""], ["", "\t", ""]).join("\r\n"),
    ] {
        assert_eq!(read(&text), board(&game("7x6", MOVES)), "{text}");
    }
}

#[test]
fn a_spreadsheet_may_add_a_title_and_sort_the_columns() {
    let rows = drawn(["1", "-1", "0"], ["", ",", ""]);
    let mut fields: Vec<(String, String)> = rows
        .join(",")
        .split(',')
        .zip(1..)
        .map(|(cell, it)| (format!("c{it}"), cell.into()))
        .collect();
    fields.sort();
    let (names, cells): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
    for text in [
        format!("My report,,,,,,\n// saved 2021-01-11\nc1,c2,c3,c4,c5,c6,c7\n{}", rows.join("\n")),
        format!("My report{}\n{}\n{}", ",".repeat(41), names.join(","), cells.join(",")),
    ] {
        assert_eq!(read(&text), board(&game("7x6", MOVES)), "{text}");
    }
    expect_refusal(&rows.join("\n").replacen('0', "NaN", 1), "line 1: \"NaN\" is not a cell");
}

/// The board of `3443`, on which either disc may have been the first.
fn even([first, second, empty]: [&str; 3]) -> String {
    let rows = ".......\n".repeat(4) + "..21...\n..12...\n";
    let written = |cell| match cell {
        '1' => format!("{first} "),
        '2' => format!("{second} "),
        '.' => format!("{empty} "),
        _ => "\n".to_owned(),
    };
    rows.chars().map(written).collect()
}

fn read_begun_by(text: &str, first_disc: FirstDisc) -> Result<Pasted, PasteError> {
    Pasted::read_with(text, Size::STANDARD, Conventions { first_disc, ..Conventions::default() })
}

#[test]
fn a_caption_that_gives_the_turn_is_never_ignored() {
    let (usual, swapped) = (board(&game("7x6", "3443")), board(&game("7x6", "4334")));
    for (symbols, caption) in [
        (["R", "Y", "."], "Yellow to play and win"),
        (["R", "Y", "."], "It's yellow's turn!"),
        (["R", "Y", "."], "Puzzle 1: what is the best move for Yellow?"),
        (["R", "Y", "."], "Red just played."),
        (["R", "Y", "."], "Yellow went first"),
        (["🔴", "🟡", "⚪"], "🟡 Bo, it is your turn"),
        (["🔴", "🟡", "⚪"], "Next: :yellow_circle:"),
        (["X", "O", "."], "O to move"),
        (["X", "O", "."], "Red (O) to move"),
        (["X", "O", "."], "Second player to go"),
        (["1", "2", "0"], "Player 2's turn"),
        (["1", "2", "0"], "{\"currentPlayer\": 2}"),
        (["1", "2", "0"], "turn = 2"),
    ] {
        for text in [even(symbols) + caption, format!("{caption}\n{}", even(symbols))] {
            let refusal = read_begun_by(&text, FirstDisc::Usual);
            let is_named =
                matches!(refusal, Err(PasteError::WrongCaption { fits_swapped: true, .. }));
            assert!(is_named, "{refusal:?}, for\n{text}");
            assert_eq!(read_begun_by(&text, FirstDisc::Swapped).as_ref(), Ok(&swapped), "{text}");
        }
    }
    for caption in
        ["Red to move", "Puzzle 2: win in 2", "Your turn", "Yellow wins", "Red: 2, Yellow: 1"]
    {
        assert_eq!(read(&(even(["1", "2", "0"]) + caption)), usual, "{caption}");
    }
    let won = game("7x6", "1212121").position().to_string();
    expect_refusal(&format!("{won}\nYellow has won!"), "the discs say \"red wins\"");
    expect_refusal(&format!("{won}\nIt's a draw"), "the discs say \"red wins\"");
}

/// The board after `moves` on `size`, in `X`, `O` and blanks, with these edges around each cell.
fn with_blanks(size: &str, moves: &str, [left, between, right]: [&str; 3]) -> String {
    let symbol = |cell| ["X", "O", " "]["RY.".find(cell).unwrap()];
    let row =
        |row: &str| row.replace(' ', "").chars().map(symbol).collect::<Vec<_>>().join(between);
    let rows = game(size, moves).position().to_string();
    rows.lines().map(|it| format!("{left}{}{right}\n", row(it))).collect()
}

#[test]
fn blank_columns_outside_the_bars_are_kept() {
    for moves in ["4453", "44531", "44537", "1177", "121212212121"] {
        for edges in
            [["", "|", ""], ["", " | ", ""], ["", "|", "|"], ["|", "|", ""], ["  |", "|", "| "]]
        {
            let text = with_blanks("7x6", moves, edges);
            let ruled = text.replace('\n', "\n-+-+-+-+-+-+-\n");
            for text in [text.trim(), &ruled, &text] {
                assert_eq!(read(text), board(&game("7x6", moves)), "{text}");
            }
        }
    }
    let stripped = with_blanks("7x6", "4453", ["", "|", ""]).replace(" \n", "\n");
    assert_eq!(read(&stripped), board(&game("7x6", "4453")));
}

#[test]
fn a_board_that_may_have_lost_its_outer_blanks_is_not_read_as_a_narrower_one() {
    let open = with_blanks("7x6", "4453", ["", "|", ""]);
    let trimmed: Vec<&str> = open.lines().map(str::trim).collect();
    let numbered: Vec<String> =
        open.lines().zip((1..=6).rev()).map(|(row, number)| format!("{number} {row}")).collect();
    for text in [trimmed.join("\n"), numbered.join("\n"), open.replace(' ', "")] {
        expect_refusal(&text, "write . for an empty cell");
    }
    let narrow = with_blanks("5x6", "3342", ["|"; 3]);
    let expected = board(&game("5x6", "3342"));
    assert_eq!(read(&format!("{narrow} 1 2 3 4 5")), expected);
    assert_eq!(Pasted::read(&narrow, Size::new(5, 6).unwrap()), Ok(expected));
}

#[test]
fn blank_cells_that_hide_the_size_ask_for_it() {
    for edges in [["", "|", ""], ["|", "", "|"], ["#", "", "#"], ["# ", " ", " #"]] {
        let floor = if edges[0].starts_with('#') { "##########" } else { "" };
        let text = with_blanks("8x7", "4453", edges) + floor;
        expect_refusal(&text, "line 1: with blank cells, the rows do not show how many columns");
        let read = Pasted::read(&text, Size::new(8, 7).unwrap());
        assert_eq!(read, Ok(board(&game("8x7", "4453"))), "{text}");
    }
}

#[test]
fn color_codes_are_dropped_unless_they_alone_tell_the_discs_apart() {
    let colored = |[red, yellow, empty]: [&str; 3]| {
        let [red, yellow] =
            [format!("\u{1b}[31m{red}\u{1b}[0m"), format!("\u{1b}[1;33m{yellow}\u{1b}[0m")];
        drawn([&red, &yellow, empty], ["", " ", ""]).join("\n")
    };
    for escape in ["\u{1b}", "\\033", "^[", ""] {
        let text = colored(["X", "O", "."]).replace('\u{1b}', escape);
        assert_eq!(read(&text), board(&game("7x6", MOVES)), "{text}");
    }
    expect_refusal(&colored(["●", "●", "."]), "without its color codes");
    expect_refusal(&colored(["●", "●", "●"]), "without its color codes");
    expect_refusal(&(plain() + "\u{1b}[K"), "line 6 has a terminal's control code");
}

#[test]
fn a_caption_that_may_give_the_second_disc_the_turn_is_named() {
    let grid = Grid::from(game("7x6", "443352").position());
    for caption in [
        "Waiting for yellow",
        "Waiting for 🟡",
        "You are red. Waiting for yellow",
        "Yellow is thinking...",
        "Yellow to act",
        "Yellow to drop",
        "Yellow must block",
        "It's not red's turn",
        "Red has moved",
        "Red dropped in column 2",
        "Red went second",
        "You are yellow. Find the win",
        "You are red. Computer's turn",
        "I am yellow, where do I go?",
        "Gelb am Zug",
        "Turno: amarillo",
    ] {
        let text = format!("{caption}\n{}", game("7x6", "443352").position());
        expect_refusal(&text, "line 1");
        let swapped = Pasted::Board(grid.with_colors_swapped());
        assert_eq!(read_begun_by(&text, FirstDisc::Swapped), Ok(swapped), "{caption}");
    }
}

#[test]
fn a_caption_may_speak_of_a_move_without_giving_the_turn() {
    for (moves, caption) in [
        ("44537", "How do I stop red's next move?"),
        ("44537", "Can red win on its next turn?"),
        ("44537", "Red's turn is over"),
        ("44537", "You are X. Computer's turn"),
        ("44537", "Moves: 5"),
        ("443352", "Why did yellow move there?"),
        ("443352", "How do I stop yellow's next move?"),
        ("443352", "You are O. Computer's turn"),
        ("443352", "Red: Ann\nYellow: Bo"),
        ("443352", "Rot am Zug"),
    ] {
        let game = game("7x6", moves);
        let rows = game.position().to_string();
        for rows in [rows.replace('R', "X").replace('Y', "O"), rows] {
            assert_eq!(read(&format!("{caption}\n{rows}")), board(&game), "{caption}");
        }
    }
}

#[test]
fn where_no_custom_says_who_began_a_caption_or_the_caller_must() {
    let (black, white) = (board(&game("7x6", "3443")), board(&game("7x6", "4334")));
    let text = even(["⚫", "⚪", "·"]);
    expect_refusal(&text, "may have moved first");
    assert_eq!(read(&format!("{text}Black to move")), black);
    assert_eq!(read(&format!("{text}⚪ to move")), white);
    assert_eq!(read_begun_by(&text, FirstDisc::Named("⚫")), Ok(black));
    assert_eq!(read_begun_by(&text, FirstDisc::Named("White")), Ok(white.clone()));
    assert_eq!(
        read_begun_by(&text, FirstDisc::Named("Q")),
        Err(PasteError::NoSuchDisc("Q".into()))
    );
    assert_eq!(read(&(even(["1", "-1", "0"]) + "to move: -1")), white);
    expect_refusal(&(even(["X", "O", "."]) + "X = yellow, O = red"), "may have moved first");
}

#[test]
fn the_size_decides_whether_a_line_is_a_lid_or_a_row() {
    let rows = drawn(["X", "O", "-"], ["|", "|", "|"]).join("\n");
    let table = format!("|1|2|3|4|5|6|7|\n|-|-|-|-|-|-|-|\n{rows}");
    for size in ["7x6", "7x7"] {
        assert_eq!(
            Pasted::read(&table, size.parse::<Size>().unwrap()),
            Ok(board(&game(size, MOVES)))
        );
    }
    let refusal = Pasted::read(&table, Size::new(4, 4).unwrap()).unwrap_err().to_string();
    assert_eq!(refusal, "line 2 could be the top row or a frame: give the size, 7x7 or 7x6");
}

fn record_of(red: &str, yellow: &str) -> Transcript {
    Transcript { game: game("5x4", "3342"), names: [red.parse().ok(), yellow.parse().ok()] }
}

#[test]
fn a_record_is_short_and_any_name_reads_back() {
    let text = "Connect Four 5x4\nRed: Ann\nYellow: Bo\nMoves: 3342\nResult: red to move\n\
                ⚪⚪⚪⚪⚪\n⚪⚪⚪⚪⚪\n⚪⚪🟡⚪⚪\n⚪🟡🔴🔴⚪";
    assert_eq!(record_of("Ann", "Bo").to_string(), text);
    for name in ["Moves: 7", "Yellow: Bo", "🔴🟡⚪⚪⚪", "> ```", "\"漢 e\u{301}\"", "[1]", "-", ""]
    {
        let transcript = record_of(name, "Bo");
        assert_eq!(read(&transcript.to_string()), Pasted::Game(transcript), "{name:?}");
    }
}

#[test]
fn a_record_survives_a_chat() {
    let transcript = record_of("Ann", "Bo");
    let text = transcript.to_string();
    for text in [
        format!("Look at this game\n{text}\nWhat now?"),
        format!("[12:04] Ann: {text}"),
        format!("```\n{}\n```", text.replace('⚪', "⚪\u{fe0f}")),
        text.replace('\n', "\r\n> "),
        text.replace("red to move", "Yellow wins"),
        text[..text.find("Result").unwrap()].to_owned(),
    ] {
        assert_eq!(read(&text), Pasted::Game(transcript.clone()), "{text}");
    }
}

#[test]
fn a_record_that_contradicts_itself_is_named() {
    let text = record_of("Ann", "Bo").to_string();
    for (text, cause) in [
        (text.replace("3342", "3345"), "moves and its diagram disagree in column 2, row 1"),
        (text.replace("5x4", "7x6"), "is of a 7x6 board, but its diagram is 5x4"),
        (text.replace("red to", "yellow to"), "the discs say \"red to move\""),
        (text.replace("Moves: 3342\n", ""), "no line such as \"Moves: 4453\""),
        (text.replace("Ann", "A\u{1b}[2J"), "the name of red: a name cannot hold the control"),
        (text.replace("Bo", &"o".repeat(65)), "the name of yellow: a name has at most 64"),
        ("Moves: 1. 4 4\n2. 5 3".to_owned(), "line 2: \"2. 5 3\" is not a row"),
        (format!("{text}\n{text}"), "line 13 is a second \"Moves:\""),
    ] {
        expect_refusal(&text, cause);
    }
}
