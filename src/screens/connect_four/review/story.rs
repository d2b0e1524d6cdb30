//! The game's story: the result, and the few moves that it turned on.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::move_page::{chances, grade_word, name_and_color, write_idea};
use super::reviewed::{ReviewedGame, ReviewedMove};
use super::{Action, ReviewScreen};
use crate::coach::Grade;
use crate::model::{Ending, Record};
use crate::rules::connect_four::Player;
use crate::rules::words::counted;
use crate::screens::connect_four::words::full_name;
use crate::ui::{Need, Panel, Role, Theme, disc, grade, panel, text};

/// The rows that a moment may take with its words, and that the rest of the story does.
const ROWS_WITH_WORDS: usize = 6;
const CLOSING_ROWS: usize = 10;

/// The result and the number of moves.
pub fn write_result(record: &Record, theme: &Theme, panel: &mut Panel<Action>) {
    let role = record.ending().and_then(Ending::winner).map_or(Role::Neutral, Role::Disc);
    let moves = record.play.turns_in_words();
    let result = text::cut(&record.result(), panel.width.saturating_sub(text::width(&moves) + 3));
    let badge = theme.label(role, result);
    panel.line(Need::Always, panel.spread(badge.into(), Span::styled(moves, theme.faint())));
}

/// Each player's name and accuracy.
pub fn write_players(screen: &ReviewScreen, theme: &Theme, panel: &mut Panel<Action>) {
    for player in Player::BOTH {
        let percent = match screen.reviewed.side(player).accuracy {
            _ if !screen.reviewed.is_complete() => "…".to_owned(),
            Some(percent) => format!("{percent}%"),
            None => "–".to_owned(),
        };
        let accuracy = Line::from(vec![
            Span::styled("accuracy ", theme.faint()),
            Span::styled(format!("{percent:>4}"), Style::new().bold()),
        ]);
        let room = panel.width.saturating_sub(accuracy.width() as u16 + 3);
        let name = text::cut(&full_name(screen.play(), player), room);
        let name = Line::from(vec![disc::span(theme, player), format!(" {name}").into()]);
        panel.line(Need::Always, panel.spread(name, accuracy));
    }
}

/// The key moments, on two rows each if `rows` allow, then what to take away and the grades.
pub fn write_moments(screen: &ReviewScreen, rows: usize, theme: &Theme, panel: &mut Panel<Action>) {
    let reviewed = &screen.reviewed;
    let moments: Vec<&ReviewedMove> =
        reviewed.moments().into_iter().filter_map(|number| reviewed.of(number)).collect();
    let is_roomy = rows >= 2 * moments.len() + 5;
    let title = if is_roomy || !reviewed.has_chances() {
        "Key moments"
    } else {
        "Key moments, and chances lost"
    };
    panel.line(Need::High, panel::heading(title, panel.width, theme));
    if let Some(words) = remark(reviewed) {
        panel.say(Need::High, &words, Style::new());
    }
    let has_room_for_words = rows >= ROWS_WITH_WORDS * moments.len() + CLOSING_ROWS;
    for found in &moments {
        let mut lines = moment_lines(screen, found, is_roomy, theme, panel);
        if has_room_for_words {
            let words = text::wrap(&found.played.words, panel.width - 2);
            lines.extend(words.iter().map(|row| Line::styled(format!("  {row}"), theme.faint())));
            lines.push(Line::default());
        }
        panel.lines(Need::Always, lines).on_click(Action::ShowIdea(found.review.number));
    }

    let lesser = reviewed.slips().len() - moments.len();
    if lesser > 0 && reviewed.is_complete() {
        let words = format!("And {}.", counted(lesser, "lesser slip", "lesser slips"));
        panel.say(Need::Low, &words, theme.faint()).on_click(Action::NextSlip(1));
    }
    if let Some(number) = screen.reviewed.move_being_proven() {
        panel.say(Need::Low, &format!("Still proving move {number}…"), theme.faint());
    }
    if let Some(found) = moment_to_learn_from(screen, &moments) {
        write_idea(found, Need::Medium, theme, panel);
    }
    let table = [vec![Line::default()], grade_table(reviewed, theme, panel)].concat();
    panel.lines(Need::Extra, table);
}

fn moment_lines(
    screen: &ReviewScreen,
    found: &ReviewedMove,
    is_roomy: bool,
    theme: &Theme,
    panel: &Panel<Action>,
) -> Vec<Line<'static>> {
    let review = &found.review;
    let is_key_moment = screen.reviewed.key_moments().contains(&review.number);
    let (grade, role) = grade_word(review, is_key_moment);
    let disc = disc::span(theme, review.player);
    if is_roomy {
        let name = name_and_color(screen.play(), review.player, panel.width - 23);
        let headline =
            Span::styled(format!(" Move {}: {name}", review.number), Style::new().bold());
        let idea = format!("  {}", found.title().unwrap_or("No named idea"));
        let chances = match chances(review) {
            Some(chances) if panel.width < 38 => vec![chances.into()],
            Some(chances) => vec![Span::styled("chances ", theme.faint()), chances.into()],
            None => vec![Span::styled(review.made.noun(), theme.faint())],
        };
        return vec![
            panel.spread(vec![disc, headline].into(), Span::styled(grade, theme.ink(role))),
            panel.spread(idea.into(), chances),
        ];
    }
    let name = text::cut(&screen.play().name_or_level(review.player), 8);
    let padding = " ".repeat(usize::from(9 - text::width(&name)));
    let start = Span::styled(format!(" {:>2} {name}{padding}", review.number), Style::new().bold());
    let has_cost = found.better.is_some() && review.chance.is_some();
    let cost = if has_cost { format!("−{}", review.cost()) } else { grade.to_owned() };
    let idea = found.title().unwrap_or(if has_cost { grade } else { "" });
    let cost = Span::styled(cost, theme.strong(role));
    vec![panel.spread(vec![disc, start, idea.into()].into(), cost)]
}

/// How far the review has come, or what to say of a game or a loser with no key moment.
fn remark(reviewed: &ReviewedGame) -> Option<String> {
    if !reviewed.is_complete() {
        let count = reviewed.reviews().count();
        let so_far = format!("Reviewing: {count} of {} moves…", reviewed.total());
        return Some(reviewed.reviewing.status(&so_far).to_owned());
    }
    let loser = reviewed.loser();
    if let Some(number) = reviewed.stand_in() {
        if reviewed.of(number).is_some_and(|found| found.review.grade == Grade::Unknown) {
            return Some(format!(
                "Too little is proven to be sure, but move {number} looks costly."
            ));
        }
        let whose = loser.map_or("No".to_owned(), |it| format!("{} had no", text::capitalized(it)));
        return Some(format!("{whose} key moment. Move {number} was the nearest to one."));
    }
    let moments = reviewed.key_moments();
    let concerned =
        || reviewed.reviews().filter(|review| loser.is_none_or(|loser| review.player == loser));
    let is_all_best = concerned().all(|review| review.grade == Grade::Best);
    if let Some((number, loser)) = reviewed.winning_idea().zip(loser).filter(|_| !is_all_best) {
        let winner = text::capitalized(loser.opponent());
        return Some(format!(
            "The game slipped away slowly. Move {number} shows how {winner} won."
        ));
    }
    if concerned().any(|review| moments.contains(&review.number)) {
        return None;
    }
    Some(match loser.map(text::capitalized) {
        _ if reviewed.total() == 0 => "No move has been played.".to_owned(),
        Some(loser) if is_all_best => {
            format!("{loser} played only best moves: this board is lost against perfect play.")
        }
        Some(loser) => format!("No move of {loser}'s could be shown to be wrong."),
        None if is_all_best => "None: every move was a best one.".to_owned(),
        None => "No move could be shown to be wrong.".to_owned(),
    })
}

/// The costliest moment with an idea: of the person here, or else of the loser, or else of either side.
fn moment_to_learn_from<'f>(
    screen: &ReviewScreen,
    moments: &[&'f ReviewedMove],
) -> Option<&'f ReviewedMove> {
    let learner = screen.play().own_color().or(screen.reviewed.loser());
    let weight = |found: &&&ReviewedMove| {
        (found.has_lesson(), Some(found.review.player) == learner, found.review.weight())
    };
    moments.iter().filter(|found| found.idea.is_some()).max_by_key(weight).copied()
}

const GRADE_LABELS: [(&str, Grade); 6] = [
    ("Best", Grade::Best),
    ("Good", Grade::Good),
    ("Inaccuracies", Grade::Inaccuracy),
    ("Mistakes", Grade::Mistake),
    ("Blunders", Grade::Blunder),
    ("Not proven", Grade::Unknown),
];

/// A row for each grade, as wide as `panel`. Unproven moves get one only if there are any.
pub fn grade_table(
    reviewed: &ReviewedGame,
    theme: &Theme,
    panel: &Panel<Action>,
) -> Vec<Line<'static>> {
    let [red, yellow] = Player::BOTH.map(|player| disc::span(theme, player));
    let title = Span::styled("Grades", theme.faint());
    let mut rows = vec![panel.spread(title.into(), vec![red, "    ".into(), yellow])];
    let sides = Player::BOTH.map(|player| reviewed.side(player).grades);
    for (label, grade) in GRADE_LABELS {
        let [red, yellow] = sides.map(|side| side[grade]);
        if grade != Grade::Unknown || red + yellow > 0 {
            let label = format!("{:<2} {label}", grade::mark(grade));
            let label = Span::styled(label, grade::style(theme, grade).not_bold());
            rows.push(panel.spread(label.into(), format!("{red}{yellow:5}")));
        }
    }
    rows
}
