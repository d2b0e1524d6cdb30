//! The one meaning of each letter and sign, wherever it works.
//!
//! A screen binds these keys only as a [`Shortcut`]. The other printable keys belong to a board:
//! a column's number, a color's digit or letter, a feedback mark.

use super::input::Key;

/// Something that a key asks for on any screen that can do it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Hint,
    /// Shows the best play: a review's better move, or a position's best line.
    ShowBest,
    /// Resigns a game, or gives an exercise up and shows its solution.
    GiveUp,
    /// Plays or pauses the line on the board.
    Follow,
    /// Begins a game from the position that is shown.
    PlayOn,
    New,
    NextLevel,
    Undo,
    Redo,
    Draw,
    Decline,
    /// Goes ahead in spite of a warning.
    Insist,
    Review,
    Analyze,
    More,
    Lesson,
    Puzzles,
    Progress,
    Scores,
    /// Threats in Connect Four, and crossing a color off in Mastermind.
    Mark,
    Pop,
    /// Repeats the last guess.
    Repeat,
    Type,
    /// Changes by hand what is on the board: the position, or the computer's guess.
    Edit,
    /// Offers another size of board, or other rules.
    Size,
    SwapColors,
    /// Keeps a line, or makes it the main one.
    Promote,
    MainLine,
    /// Writes a line: on a move, or to a friend.
    Comment,
    /// Keeps the moves as a study, or gives a study or a player another name.
    Name,
    Studies,
    /// Shows what the repertoire plays, on each turn of a game.
    Repertoire,
    /// Shows how to win: the map, and then playing it out.
    Map,
    /// Goes on by letter, or online again.
    Carrier,
    Delete,
    Copy,
    CopyRecord,
    /// Saves the board, the game or its review as a file.
    Share,
    Players,
    /// Makes a player, of the name that was typed if there is one.
    NewPlayer,
    ConnectFour,
    Mastermind,
}

impl Shortcut {
    /// The key, and what the key bar usually calls it.
    pub const fn key_and_brief(self) -> (Key, &'static str) {
        match self {
            Self::Hint => (Key::Char('t'), "hint"),
            Self::ShowBest => (Key::Char('s'), "show best"),
            Self::GiveUp => (Key::Char('f'), "give up"),
            Self::Follow => (Key::Char('g'), "follow"),
            Self::PlayOn => (Key::Char('r'), "play on"),
            Self::New => (Key::Char('n'), "new game"),
            Self::NextLevel => (Key::Char('>'), "next level"),
            Self::Undo => (Key::Char('u'), "undo"),
            Self::Redo => (Key::Ctrl('r'), "redo"),
            Self::Draw => (Key::Char('='), "draw"),
            Self::Decline => (Key::Char('-'), "decline"),
            Self::Insist => (Key::Char('!'), "play it anyway"),
            Self::Review => (Key::Char('v'), "review"),
            Self::Analyze => (Key::Char('o'), "analyze"),
            Self::More => (Key::Char('i'), "more"),
            Self::Lesson => (Key::Char('w'), "lesson"),
            Self::Puzzles => (Key::Char('z'), "puzzles"),
            Self::Progress => (Key::Char('%'), "progress"),
            Self::Scores => (Key::Char('e'), "scores"),
            Self::Mark => (Key::Char('x'), "threats"),
            Self::Pop => (Key::Char('p'), "pop"),
            Self::Repeat => (Key::Char('.'), "copy last"),
            Self::Type => (Key::Char('/'), "type"),
            Self::Edit => (Key::Char('#'), "edit"),
            Self::Size => (Key::Char('*'), "size"),
            Self::SwapColors => (Key::Char('&'), "swap colors"),
            Self::Promote => (Key::Char('+'), "promote"),
            Self::MainLine => (Key::Char('<'), "main line"),
            Self::Comment => (Key::Char('"'), "comment"),
            Self::Name => (Key::Ctrl('s'), "save"),
            Self::Studies => (Key::Ctrl('o'), "studies"),
            Self::Repertoire => (Key::Char('@'), "repertoire"),
            Self::Map => (Key::Char('$'), "map"),
            Self::Carrier => (Key::Ctrl('e'), "by letter"),
            Self::Delete => (Key::Char('d'), "delete"),
            Self::Copy => (Key::Char('y'), "copy"),
            Self::Share => (Key::Ctrl('x'), "share"),
            Self::CopyRecord => (Key::Ctrl('y'), "copy record"),
            Self::Players => (Key::Ctrl('p'), "players"),
            Self::NewPlayer => (Key::Ctrl('n'), "new player"),
            Self::ConnectFour => (Key::Char('c'), "Connect Four"),
            Self::Mastermind => (Key::Char('m'), "Mastermind"),
        }
    }

    pub const fn key(self) -> Key {
        self.key_and_brief().0
    }
}
