//! The first screen: its entries, and the title in as many pixels as there is room for.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::connect_four::{self, AnalysisStart};
use super::{
    Context, Question, Route, Scene, Title, View, friend, learn, mastermind, match_play, picture,
    players, puzzles, today,
};
use crate::model::{Games, Id, Kind, Match, Model, Play, Purpose, Record};
use crate::rules::mastermind::Color;
use crate::ui::entry_list::{self, EntryList, ListEntry};
use crate::ui::picture::{Medium, Place, Shape, draw as draw_shapes};
use crate::ui::{
    Canvas, Flow, Key, KeyTable, Message, Pixels, Rank, Role, Shortcut, Spots, cycled, layout,
};

const NOTE_ROWS: u16 = 2;

#[derive(Default)]
pub struct Menu {
    selection: Selection,
}

/// The selected entry, named so that it stays selected as games to continue come and go.
#[derive(Default)]
enum Selection {
    #[default]
    First,
    /// This game or match, or the first entry if it can no longer be continued.
    Game(Id),
    /// A place in [`Entry::FIXED`].
    Fixed(usize),
}

/// Entries are counted from the top.
#[derive(Clone, Copy)]
pub enum Action {
    Step(isize),
    Select(usize),
    Open(usize),
    Players,
    /// Changes to the player who stands this many places on.
    NextPlayer(isize),
}

impl Menu {
    /// Makes `Enter` lead back to a game that was just left.
    pub fn select_game(&mut self, id: &Id) {
        self.selection = Selection::Game(id.clone());
    }

    fn selected(&self, model: &Model) -> usize {
        let entries = Entry::all(model);
        match &self.selection {
            Selection::First => 0,
            Selection::Game(id) => entries.iter().position(|it| it.id() == Some(id)).unwrap_or(0),
            Selection::Fixed(place) => entries.len() - Entry::FIXED.len() + place,
        }
    }

    fn select(&mut self, index: usize, model: &Model) {
        let entries = Entry::all(model);
        self.selection = match entries[index].id() {
            Some(id) => Selection::Game(id.clone()),
            None => Selection::Fixed(index + Entry::FIXED.len() - entries.len()),
        };
    }

    fn list(&self, model: &Model) -> EntryList<Action> {
        let entries = Entry::all(model);
        let in_list = |(entry, label): (&Entry, String)| ListEntry {
            label,
            news: String::new(),
            group: entry.group(),
        };
        EntryList {
            entries: entries.iter().zip(labels(&entries, &model.games)).map(in_list).collect(),
            selected: self.selected(model),
            select: Action::Select,
            open: Action::Open,
        }
    }
}

impl View for Menu {
    type Action = Action;

    fn title(&self, model: &Model) -> Title {
        let playing = model.roster.one_of_several().map(|it| format!("{} is playing", it.name));
        Title { name: "pegfall", detail: playing.unwrap_or("Mastermind and Connect Four".into()) }
    }

    fn directions(&self, model: &Model) -> Option<&'static str> {
        Some(Entry::all(model)[self.selected(model)].directions())
    }

    fn keys(&self, model: &Model) -> KeyTable<Action> {
        let last = Entry::all(model).len() - 1;
        let first_fixed = last + 1 - Entry::FIXED.len();
        let mut keys = KeyTable::default();
        keys.up_down("choose", Action::Step).rank(Rank::Essential);
        keys.key(Key::Enter, "open", Action::Open(self.selected(model))).rank(Rank::Essential);
        if model.roster.is_shared() {
            keys.left_right("player", Action::NextPlayer)
                .explain("Change who is playing")
                .rank(Rank::Essential);
        }
        keys.shortcut(Shortcut::ConnectFour, Action::Open(first_fixed))
            .explain("Set up Connect Four");
        keys.shortcut(Shortcut::Mastermind, Action::Open(first_fixed + 1))
            .explain("Set up Mastermind");
        keys.shortcut(Shortcut::Players, Action::Players)
            .explain("Add players who share pegfall, or rename or delete one")
            .listed_if(model.roster.is_shared());
        keys.also([(Key::Tab, Action::Step(1)), (Key::BackTab, Action::Step(-1))]);
        keys.also([(Key::Home, Action::Select(0)), (Key::End, Action::Select(last))]);
        keys
    }

    fn question(&self, action: Action, model: &Model) -> Option<Question> {
        players::question_before_changing(model).filter(|_| matches!(action, Action::NextPlayer(_)))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        let model = &*cx.model;
        let entries = Entry::all(model);
        match action {
            Action::Step(step) => {
                self.select(cycled(0..entries.len(), self.selected(model), step), model);
            }
            Action::Select(index) => self.select(index, model),
            Action::Players => cx.open(Route::Players),
            Action::NextPlayer(step) => {
                if let Some(next) = model.roster.beside(model.settings.names[0].as_ref(), step) {
                    cx.change_player(next.id.clone());
                }
            }
            Action::Open(index) => {
                self.select(index, model);
                cx.open(entries[index].route());
            }
        }
        Ok(())
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> Result<(), Message> {
        friend::offer_to_join(text, cx);
        Ok(())
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
        let entries = Entry::all(scene.model);
        let page = layout::centered(scene.area, 112, 40);
        let spare = page.height.saturating_sub(entries.len() as u16 + NOTE_ROWS);
        let logo_rows = logo_height(Rect { height: spare.saturating_sub(1), ..page });
        let mut flow = Flow::new(page);
        flow.take(u16::from(spare > 8));
        draw_logo(canvas, flow.take(logo_rows));
        let gap = flow.take(u16::from(spare > 1));
        if let Some(player) = scene.model.roster.one_of_several() {
            players::draw_name(canvas, gap, &player.name, Action::NextPlayer, spots);
        }

        let middle = flow.take(flow.free.height.saturating_sub(NOTE_ROWS));
        let entry = entries[self.selected(scene.model)];
        if let Some(picture) = self.list(scene.model).draw(canvas, middle, spots) {
            entry.draw_picture(canvas, picture);
        }
        match scene.message {
            Some(question) => {
                let style = canvas.theme.ink(Role::Caution);
                entry_list::draw_note(canvas, flow.free, &question.text, style);
            }
            None => entry_list::draw_note(
                canvas,
                flow.free,
                &entry.note(scene.model),
                canvas.theme.faint(),
            ),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Entry<'a> {
    ContinueMatch(&'a Match),
    Continue(&'a Record),
    ConnectFour,
    Mastermind,
    Friend,
    Today,
    Learn,
    Puzzles,
    Analysis,
    History,
    Settings,
}

impl<'a> Entry<'a> {
    /// The entries that follow the games to continue.
    pub const FIXED: [Self; 9] = [
        Self::ConnectFour,
        Self::Mastermind,
        Self::Friend,
        Self::Today,
        Self::Learn,
        Self::Puzzles,
        Self::Analysis,
        Self::History,
        Self::Settings,
    ];

    pub fn all(model: &'a Model) -> Vec<Self> {
        let played = model.matches.to_continue().map(Self::ContinueMatch);
        let games = model.games.under_way().into_iter().map(Self::Continue);
        played.into_iter().chain(games).chain(Self::FIXED).collect()
    }

    /// That of the game or the match that it continues.
    pub fn id(self) -> Option<&'a Id> {
        match self {
            Self::ContinueMatch(played) => Some(&played.id),
            Self::Continue(record) => Some(&record.id),
            _ => None,
        }
    }

    pub fn label(self, games: &Games) -> String {
        let label = match self {
            Self::ContinueMatch(played) => &friend::label(played),
            Self::Continue(record) => match (record.play.kind(), record.play.mode()) {
                (kind, _) if record.purpose == Purpose::Tryout && games.has_real_game(kind) => {
                    "Continue tryout"
                }
                _ if record.play.is_of_guests() => "Continue the guest's game",
                _ if games.waits_beside_another(record) => match &record.play {
                    Play::ConnectFour(play) if has_several_rated(games) => {
                        let level = play.opposing_level().expect("a rated game has a level");
                        &format!("Continue rated, level {level}")
                    }
                    _ => "Continue rated game",
                },
                (Kind::Breaker, Some(mode)) => &format!("Continue: {}", mode.name()),
                (_, Some(_)) => "Continue Mastermind",
                (_, None) => &format!("Continue {}", connect_four::name(record)),
            },
            Self::ConnectFour => "Connect Four",
            Self::Mastermind => "Mastermind",
            Self::Friend => "Play a friend",
            Self::Today => "Today",
            Self::Learn => "Learn",
            Self::Puzzles => "Puzzles",
            Self::Analysis => "Analyze",
            Self::History => "History and progress",
            Self::Settings => "Settings",
        };
        label.to_owned()
    }

    /// Entries of one group stand together.
    pub fn group(self) -> u8 {
        match self {
            Self::ContinueMatch(_) | Self::Continue(_) => 0,
            Self::Analysis | Self::History | Self::Settings => 2,
            _ => 1,
        }
    }

    pub fn note(self, model: &Model) -> String {
        match self {
            Self::ContinueMatch(played) => match_play::summary(played),
            Self::Friend if model.connectivity.is_none() => {
                "By letter, or at one keyboard. This build cannot play online.".into()
            }
            Self::Friend => "Online, by letter, at one keyboard, or by a challenge.".into(),
            Self::Continue(record) => match record.play.code_rules() {
                Some(rules) => mastermind::summary(record, rules),
                None => connect_four::summary(record),
            },
            Self::ConnectFour => "Get four in a row, against a friend or the computer.".into(),
            Self::Mastermind => {
                "Break a code, have yours broken, or get help at a real board.".into()
            }
            Self::Today => "Ten minutes: what is due, a puzzle, a lesson and a game.".into(),
            Self::Learn => "A course for each game, and drills from your own mistakes.".into(),
            Self::Puzzles => "A daily puzzle for each game, and more at your level.".into(),
            Self::Analysis => "Explore any position of Connect Four, or paste a game.".into(),
            Self::History => "Your past games, results, accuracy and streaks.".into(),
            Self::Settings => "Names, theme, animation, mouse and aids.".into(),
        }
    }

    pub fn directions(self) -> &'static str {
        match self {
            Self::Continue(Record { play: Play::ConnectFour(_), .. }) | Self::ConnectFour => {
                connect_four::DIRECTIONS
            }
            Self::Continue(_) | Self::Mastermind => mastermind::DIRECTIONS,
            Self::ContinueMatch(_) | Self::Friend => match_play::DIRECTIONS,
            Self::Today => today::DIRECTIONS,
            Self::Learn => learn::DIRECTIONS,
            Self::Puzzles => puzzles::DIRECTIONS,
            Self::Analysis => connect_four::ANALYSIS_DIRECTIONS,
            _ => include_str!("../../assets/directions/menu.txt"),
        }
    }

    pub fn route(self) -> Route {
        match self {
            Self::Continue(record) => Route::Resume(Box::new(record.clone())),
            Self::ConnectFour => Route::ConnectFourSetup,
            Self::Mastermind => Route::MastermindSetup,
            Self::ContinueMatch(played) => Route::OpenMatch(Box::new(played.clone()), None),
            Self::Friend => Route::Friend,
            Self::Today => Route::Today,
            Self::Learn => Route::Learn,
            Self::Puzzles => Route::Puzzles,
            Self::Analysis => Route::Analysis(Box::new(AnalysisStart::as_left())),
            Self::History => Route::History,
            Self::Settings => Route::Settings,
        }
    }

    pub fn draw_picture(self, canvas: &mut Canvas, area: Rect) {
        match self {
            Self::Continue(record) => picture::draw(canvas, area, record),
            Self::ContinueMatch(played) => friend::draw_picture(canvas, area, played),
            Self::Mastermind => mastermind::draw_picture(canvas, area),
            _ => connect_four::draw_picture(canvas, area),
        }
    }
}

fn has_several_rated(games: &Games) -> bool {
    games.under_way().into_iter().filter(|record| record.is_at_stake()).count() > 1
}

/// Each entry's label. Games that would read the same are numbered, and their notes tell the rest.
fn labels(entries: &[Entry], games: &Games) -> Vec<String> {
    let labels: Vec<String> = entries.iter().map(|entry| entry.label(games)).collect();
    let numbered = |(place, label): (usize, &String)| {
        let count_in = |labels: &[String]| labels.iter().filter(|it| *it == label).count();
        match count_in(&labels) {
            1 => label.clone(),
            _ => format!("{label} ({})", count_in(&labels[..=place])),
        }
    };
    labels.iter().enumerate().map(numbered).collect()
}

const LOGO_LETTERS: [(char, Color); 7] = [
    ('p', Color::Red),
    ('e', Color::Orange),
    ('g', Color::Yellow),
    ('f', Color::Green),
    ('a', Color::Cyan),
    ('l', Color::Blue),
    ('l', Color::Purple),
];

/// Each digit is a pixel in the color of that letter.
const LOGO_ART: &str = "\
............................3333.........555..666.
...........................33.............55...66.
000000....11111....222222.33333...44444...55...66.
00...00..11...11..22...22..33.........44..55...66.
00...00..1111111..22...22..33.....444444..55...66.
00...00..11.......22...22..33....44...44..55...66.
000000....111111...222222..33.....444444...555..666
00.....................22.........................
00.................22222..........................";

/// The rows that the largest title takes that fits in `room`.
fn logo_height(room: Rect) -> u16 {
    match (room.width, room.height) {
        (110.., 10..) => 9,
        (54.., 5..) => 5,
        (_, 3..) => 2,
        _ => 1,
    }
}

fn draw_logo(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let scale = if area.height >= 9 { 2 } else { 1 };
    if !theme.has_blocks() && !theme.has_pixels() && area.height >= 5 {
        return draw_logo_in_ascii(canvas, area);
    }
    if theme.has_pixels() && area.height >= 5 {
        let letters = LOGO_LETTERS.map(|(letter, color)| (letter, Role::Peg(color)));
        let place = layout::centered(area, 12 * area.height, area.height);
        let title = Shape::Title(Place::of_cells(place), letters.into());
        return draw_shapes(canvas, place, vec![title], Medium::Pixels);
    }
    if area.height < 5 {
        let peg = |&(letter, color): &(char, Color)| theme.label(Role::Peg(color), letter);
        let spaced = LOGO_LETTERS.iter().flat_map(|letter| [" ".into(), peg(letter)]).skip(1);
        let middle = Rect { y: area.y + area.height / 2, ..area };
        return canvas.line(middle, spaced.collect::<Line>().centered());
    }
    let width = LOGO_ART.lines().map(str::len).max().unwrap_or(0) as u16 * scale;
    let mut pixels = Pixels::new(width, 2 * area.height);
    for (y, row) in (0..).zip(LOGO_ART.lines()) {
        for (x, letter) in (0..).zip(row.chars()).filter_map(|(x, c)| Some((x, c.to_digit(10)?))) {
            let color = theme.color(Role::Peg(LOGO_LETTERS[letter as usize].1));
            for corner in 0..scale * scale {
                pixels.set(x * scale + corner % scale, y * scale + corner / scale, color);
            }
        }
    }
    pixels.draw(canvas, area.x + area.width.saturating_sub(width) / 2, area.y);
}

fn draw_logo_in_ascii(canvas: &mut Canvas, area: Rect) {
    const SHAPES: [[&str; 5]; 7] = [
        ["       ", " .--.  ", " |   ) ", " |--'  ", " |     "],
        ["       ", " .--.  ", "(----' ", " `--'  ", "       "],
        ["       ", " .--.  ", "(   |  ", " `--|  ", " `--'  "],
        ["  .-. ", " -|-  ", "  |   ", "  |   ", "      "],
        ["       ", " `--.  ", " .--|  ", " `--'- ", "       "],
        [" |  ", " |  ", " |  ", " `- ", "    "],
        [" |  ", " |  ", " |  ", " `- ", "    "],
    ];
    let theme = canvas.theme;
    let top = area.y + (area.height - 5) / 2;
    for row in 0..5 {
        let letters = SHAPES.iter().zip(LOGO_LETTERS);
        let line: Line = letters
            .map(|(shape, (_, color))| Span::styled(shape[row], theme.strong(Role::Peg(color))))
            .collect();
        canvas.line(Rect { y: top + row as u16, ..area }, line.centered());
    }
}
