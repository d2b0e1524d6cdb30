//! The games, one to a row, with the three filters over them and the details of the chosen one.

use std::iter;

use itertools::Itertools;
use jiff::ZonedDateTime;
use jiff::civil::{Date, DateTime};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use crate::model::{ConnectFourPlay, Filter, Kind, Mode, OwnResult, Play, PuzzleGame, Record};
use crate::rules::connect_four::{Player, Size, Variant};
use crate::rules::mastermind::{Color, PegNames, Rules};
use crate::screens::{Route, picture};
use crate::ui::page::{self, WIDE};
use crate::ui::{
    Canvas, Flow, Focus, Message, Need, Panel, Role, Spots, Theme, cycled, disc, layout, text,
};

/// What marks a game that is a tryout, or in which an aid was used.
const FOOTNOTE_MARK: &str = "*";
/// The rows of the details where they stand under the list.
const BRIEF_DETAIL_ROWS: u16 = 3;
/// The rows of the details beside the list that are not the picture's.
const ROWS_AROUND_PICTURE: u16 = 9;

/// The places of the list and of the chosen game's details.
pub fn arrange(area: Rect) -> (Rect, Rect) {
    if area.width >= WIDE {
        return page::columns(area, 60);
    }
    let mut flow = Flow::new(area);
    (flow.take(area.height - BRIEF_DETAIL_ROWS), flow.free)
}

/// When a game was last played, in the player's time zone.
fn time_of(record: &Record, clock: &ZonedDateTime) -> DateTime {
    clock.time_zone().to_datetime(record.updated)
}

pub fn why_no_review(record: &Record) -> Option<&'static str> {
    if record.play.turns() == 0 {
        Some("There are no moves to review.")
    } else if record.play.kind() != Kind::ConnectFour && !record.is_finished() {
        Some("A code is reviewed once its game has ended.")
    } else {
        None
    }
}

pub fn route_to_review(record: &Record) -> Result<Route, Message> {
    match why_no_review(record) {
        Some(reason) => Err(Message::refusal(reason)),
        None => Ok(Route::Review(Box::new(record.clone()))),
    }
}

/// Draws `games`, of which the one in row `chosen` is marked.
pub fn draw<A: Copy>(
    canvas: &mut Canvas,
    area: Rect,
    games: &[&Record],
    chosen: usize,
    clock: &ZonedDateTime,
    spots: &mut Spots<A>,
    on_click: impl Fn(usize) -> A,
) {
    let first = layout::scroll_to(chosen, games.len(), area.height.into());
    let mut day_above = None;
    for ((index, record), place) in games.iter().enumerate().skip(first).zip(area.rows()) {
        let day = day_name(time_of(record, clock).date(), clock.date());
        let is_new_day = day_above.replace(day.clone()).as_ref() != Some(&day);
        let day = if is_new_day { day } else { String::new() };
        let mut line = row(&canvas.theme, area.width, &day, record, clock);
        if index == chosen {
            line.spans[0].content = "▸ ".into();
            line = Span::styled(line.to_string(), Focus::Row.on(canvas.theme.badge(Role::Accent)))
                .into();
        }
        canvas.line(place, line);
        spots.click(place, on_click(index));
    }
}

/// A row of exactly `width` cells. Wider rows have more columns.
fn row(
    theme: &Theme,
    width: u16,
    day: &str,
    record: &Record,
    clock: &ZonedDateTime,
) -> Line<'static> {
    let cell = |words: &str, cells: u16, style: Style| {
        let words = text::cut(words, cells - 1);
        let padding = " ".repeat(usize::from(cells - text::width(&words)));
        Span::styled(words + &padding, style)
    };
    let play = &record.play;
    let is_wide = width >= 68;
    let mut left = vec![Span::raw("  ")];
    let mut right = Vec::new();
    if width >= 44 {
        left.push(cell(day, 7, theme.faint()));
    }
    if is_wide {
        left.push(cell(&time_of(record, clock).strftime(" %H:%M").to_string(), 8, theme.faint()));
    }
    if width >= 48 {
        left.extend(emblem(theme, play));
    }
    let accuracy = accuracy(record);
    let result_cells = if is_wide { 20 } else { 16 } - text::width(&accuracy);
    let result = record.brief_result();
    // A resignation is spelled out, even if the players' names have to make room for it.
    let result_cells =
        result_cells.max(if record.is_success().is_some() { text::width(&result) + 1 } else { 0 });
    right.push(cell(&result, result_cells, result_style(theme, record)));
    right.push(Span::styled(accuracy, theme.faint()));
    right.push(Span::styled(
        if record.footnote().is_some() { FOOTNOTE_MARK } else { " " },
        theme.ink(Role::Caution),
    ));

    let used: usize = left.iter().chain(&right).map(Span::width).sum();
    let cells = width - used as u16;
    left.push(cell(&subject(play, cells - 1), cells, Style::new()));
    [left, right].concat().into()
}

/// Who played and by which rules, in the fullest words that fit in `width` cells. The standard board
/// goes without saying, and so does it that the player was the guesser.
fn subject(play: &Play, width: u16) -> String {
    let ([players, opponent], [rules, brief_rules]) = match play {
        Play::ConnectFour(game) => {
            let opponent = game.own_color().map(|own| game.name_or_level(own.opponent()));
            let players = [play.headline(), opponent.unwrap_or_else(|| play.headline())];
            (players, [unusual_board(game), unusual_board(game)])
        }
        _ => {
            let players = match play.mode() {
                Some(Mode::Solo | Mode::Evil) => Default::default(),
                Some(Mode::ComputerAsks) => [play.headline(), "Computer".to_owned()],
                Some(Mode::RealBoard) => [play.headline(), "Real board".to_owned()],
                Some(Mode::ComputerPlays) => [play.headline(), "Watched".to_owned()],
                _ if play.headline() == Mode::TwoPlayers.name() => {
                    [play.headline(), "For two".to_owned()]
                }
                _ => [play.headline(), play.headline()],
            };
            let evil = if play.mode() == Some(Mode::Evil) { ", evil" } else { "" };
            let brief = play.code_rules().and_then(size_in_figures).unwrap_or_else(|| play.setup());
            (players, [play.setup() + evil, brief + evil])
        }
    };
    let join = |parts: [&String; 2]| parts.iter().filter(|part| !part.is_empty()).join(" · ");
    let wordings = [[&players, &rules], [&opponent, &rules], [&opponent, &brief_rules]].map(join);
    let fitting = wordings.into_iter().find(|words| text::width(words) <= width);
    let words = fitting.unwrap_or_else(|| {
        join(if play.is_variant() { [&brief_rules, &opponent] } else { [&opponent, &brief_rules] })
    });
    // A name keeps the case that its bearer gave it.
    if players.is_empty() { text::capitalized(words) } else { words }
}

/// `8×7`, `PopOut`, `8×7 PopOut`, or nothing for the standard game.
fn unusual_board(play: &ConnectFourPlay) -> String {
    let rules = play.game.rules();
    let size = (rules.size() != Size::STANDARD).then(|| rules.size().on_screen());
    let variant = (rules.variant() != Variant::Standard).then(|| rules.variant().to_string());
    size.into_iter().chain(variant).join(" ")
}

/// `6×9, per-peg` for 6 pegs in 9 colors, unless the rules are a preset and have a name.
fn size_in_figures(rules: Rules) -> Option<String> {
    let size = rules.size();
    let digits = if rules.names() == PegNames::Digits { " digits" } else { "" };
    let per_peg = if rules.is_per_peg() { ", per-peg" } else { "" };
    rules.preset().is_none().then(|| format!("{}×{}{digits}{per_peg}", size.pegs(), size.colors()))
}

/// The player's accuracy, or red's and yellow's where neither side is the player's alone.
fn accuracy(record: &Record) -> String {
    let sides = match &record.play {
        Play::ConnectFour(play) => play.own_color().map_or(vec![0, 1], |own| vec![own.index()]),
        Play::Mastermind(_) | Play::Breaker(_) => vec![0],
    };
    let percents: Option<Vec<u8>> = sides.into_iter().map(|side| record.accuracy(side)).collect();
    percents.map_or(String::new(), |percents| format!("{}%", percents.iter().join("/")))
}

fn emblem(theme: &Theme, play: &Play) -> [Span<'static>; 3] {
    let [first, second] = match play {
        Play::ConnectFour(_) => Player::BOTH.map(|player| disc::span(theme, player)),
        _ => [Color::Blue, Color::Green].map(|it| Span::styled("■", theme.ink(Role::Peg(it)))),
    };
    [first, second, Span::raw(" ")]
}

fn result_style(theme: &Theme, record: &Record) -> Style {
    match record.is_success() {
        Some(true) => theme.ink(Role::Good),
        Some(false) => theme.ink(Role::Bad),
        None if record.is_finished() => Style::new(),
        None => theme.faint(),
    }
}

/// At most six cells.
fn day_name(day: Date, today: Date) -> String {
    if day == today {
        return "Today".into();
    }
    day.strftime(if day.year() == today.year() { "%-d %b" } else { "%b'%y" }).to_string()
}

/// Draws the chosen game: its last position beside the list, or a few words under it.
pub fn draw_details(
    canvas: &mut Canvas,
    area: Rect,
    record: &Record,
    clock: &ZonedDateTime,
    message: Option<&Message>,
) {
    let theme = canvas.theme;
    let play = &record.play;
    let footnote = record.footnote().map(|words| format!("{FOOTNOTE_MARK} {words}"));
    let footnote = footnote.map(|words| Message::toned(Role::Caution, words));
    let facts = text::capitalized(format!("{} · {}", play.setup(), play.turns_in_words()));
    let time = time_of(record, clock).strftime("%a %-d %b %Y, %H:%M").to_string();

    let mut panel = Panel::<()>::new(area.width);
    if area.height <= BRIEF_DETAIL_ROWS {
        panel.lines(Need::High, Vec::new()).headed(&time);
        if message.is_none() {
            panel.line(Need::Always, text::cut(&facts, area.width));
        }
        match message.or(footnote.as_ref()) {
            Some(message) => panel.message(message, &theme),
            None => _ = panel.line(Need::High, text::cut(&play.notation(), area.width)),
        }
    } else {
        let result = text::cut(&record.result(), area.width);
        let style = result_style(&theme, record).not_dim().bold();
        panel.line(Need::High, Span::styled(result, style));
        panel.line(Need::High, Span::styled(time, theme.faint()));
        panel.say(Need::High, &facts, theme.faint());
        panel.gap();
        // The picture leaves rows for words that may come, so that it does not jump when they do.
        let rows = area.height.saturating_sub(ROWS_AROUND_PICTURE).min(area.width / 2 + 6);
        let draw = |canvas: &mut Canvas, place, _: &mut _| picture::draw(canvas, place, record);
        panel.widget(Need::Medium, 0..=rows.into(), draw);
        panel.gap();
        panel.lines(Need::High, sides(&theme, record, area.width));
        if let Some(message) = message.or(footnote.as_ref()) {
            panel.message(message, &theme);
        }
    }
    panel.draw(canvas, area, &mut Spots::default());
}

/// Each side with its accuracy, if the game was reviewed.
fn sides(theme: &Theme, record: &Record, width: u16) -> Vec<Line<'static>> {
    let line = |mark: Vec<Span<'static>>, name: &str, side: usize| {
        let accuracy = record.accuracy(side).map_or(String::new(), |it| format!(" {it}% accuracy"));
        let room = width - Line::from(mark.clone()).width() as u16 - text::width(&accuracy);
        let name = text::cut(name, room);
        let padding = " ".repeat(usize::from(room - text::width(&name)));
        Line::from([mark, vec![Span::raw(name + &padding), Span::raw(accuracy)]].concat())
    };
    match &record.play {
        Play::ConnectFour(play) => Vec::from(Player::BOTH.map(|player| {
            let mark = vec![disc::span(theme, player), Span::raw(" ")];
            line(mark, &play.name_or_level(player), player.index())
        })),
        play => vec![line(Vec::new(), &play.headline(), 0)],
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, VariantArray)]
pub enum Part {
    #[default]
    Game,
    Opponent,
    Result,
}

#[derive(Default)]
pub struct FilterBar {
    pub filter: Filter,
    /// The part that the arrows change.
    pub focus: Part,
}

impl FilterBar {
    pub fn move_focus(&mut self, step: isize) {
        self.focus = *cycled(Part::VARIANTS, &self.focus, step);
    }

    /// Gives the part in focus another value. Only opponents that `games` have are offered.
    pub fn change(&mut self, step: isize, games: &[Record]) {
        let filter = &mut self.filter;
        match self.focus {
            Part::Game => {
                filter.game = cycled(with_none(PuzzleGame::BOTH), filter.game, step);
                let opponents = filter.opponents(games);
                filter
                    .against
                    .take_if(|against| !opponents.iter().any(|it| it.is_same_as(against)));
            }
            Part::Opponent => {
                let opponents = filter.opponents(games);
                let against = cycled(with_none(&opponents), filter.against.as_ref(), step).cloned();
                filter.against = against;
            }
            Part::Result => {
                filter.result =
                    cycled(with_none(OwnResult::VARIANTS), filter.result.as_ref(), step).copied();
            }
        }
    }

    /// Returns the room that is left at the end of the bar.
    pub fn draw<A: Copy>(
        &self,
        canvas: &mut Canvas,
        bar: Rect,
        spots: &mut Spots<A>,
        on_click: fn(Part, isize) -> A,
    ) -> Rect {
        let gap = if bar.width < WIDE { 2 } else { 4 };
        let mut x = bar.x;
        for &part in Part::VARIANTS {
            let line = self.line(part, canvas, bar.width);
            let place = Rect { x, width: line.width() as u16, ..bar };
            canvas.line(place, line);
            spots.click(place, on_click(part, 1));
            if part == self.focus {
                page::draw_rule(canvas, bar, place);
                spots.click(Rect { width: 2, ..place }, on_click(part, -1));
            }
            x = place.right() + gap;
        }
        Rect { x, width: bar.right().saturating_sub(x), ..bar }
    }

    fn line(&self, part: Part, canvas: &Canvas, bar_width: u16) -> Line<'static> {
        let theme = canvas.theme;
        let is_wide = bar_width >= WIDE;
        let (value, for_all) = match part {
            Part::Game => (self.filter.game.map(PuzzleGame::name).map(String::from), "Both games"),
            Part::Opponent => {
                let room = if is_wide { 16 } else { 8 };
                let name = self.filter.against.as_ref().map(|it| text::cut(&it.to_string(), room));
                (name, if is_wide { "Any opponent" } else { "Anyone" })
            }
            Part::Result => (self.filter.result.map(|it| it.to_string()), "Any result"),
        };
        let words = match value {
            Some(value) => Span::styled(value, Style::new().bold()),
            None if part == self.focus => Span::raw(for_all),
            None => Span::styled(for_all, theme.faint()),
        };
        if part != self.focus {
            return words.into();
        }
        let [open, close] = ["‹ ", " ›"].map(|it| Span::styled(it, theme.strong(Role::Accent)));
        vec![open, words, close].into()
    }
}

fn with_none<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    iter::once(None).chain(values.into_iter().map(Some))
}
