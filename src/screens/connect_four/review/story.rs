//! The game's story: the result, what decided it, and the few moves to look at.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::move_page::grade_word;
use super::reviewed::ReviewedGame;
use super::{Action, ReviewScreen};
use crate::coach::Grade;
use crate::coach::connect_four::MoveReview;
use crate::commentary::connect_four::{full_name, moment, moments_heading};
use crate::model::{Ending, Record};
use crate::rules::connect_four::Player;
use crate::ui::{Need, Panel, Role, Theme, disc, grade, text};

/// The result and the number of moves.
pub fn write_result(record: &Record, theme: &Theme, panel: &mut Panel<Action>) {
    let role = record.ending().and_then(Ending::winner).map_or(Role::Neutral, Role::Disc);
    let moves = record.play.turns_in_words();
    let result = text::cut(&record.result(), panel.width.saturating_sub(text::width(&moves) + 3));
    let badge = theme.label(role, result);
    panel.line(Need::Always, panel.spread(badge.into(), Span::styled(moves, theme.faint())));
}

/// Each player's name and accuracy.
pub fn write_players(screen: &ReviewScreen, need: Need, theme: &Theme, panel: &mut Panel<Action>) {
    let line_of = |player: Player| {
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
        panel.spread(name, accuracy)
    };
    panel.lines(need, Player::BOTH.map(line_of).to_vec());
}

/// The game in a few sentences, the moves to look at, and what to do next time.
pub fn write_story(screen: &ReviewScreen, theme: &Theme, panel: &mut Panel<Action>) {
    let reviewed = &screen.reviewed;
    let Some(story) = reviewed.story() else {
        let so_far =
            format!("Reviewing: {} of {} moves…", reviewed.reviews().count(), reviewed.total());
        return panel.paragraph(Need::Always, reviewed.reviewing.status(&so_far), Style::new());
    };
    panel.paragraph(Need::Always, &story.words, Style::new());
    if let Some((number, words)) = &screen.departure.said {
        panel.gap();
        panel.say(Need::High, words, theme.ink(Role::Caution)).on_click(Action::Show(*number));
    }
    if let Some((number, rule)) = story.lesson {
        panel.gap();
        panel
            .say(Need::High, &format!("Next time: {rule}"), theme.ink(Role::Accent))
            .on_click(Action::Show(number));
    }
    let heading = moments_heading(story.moments.len());
    let moments = story.moments.iter().filter_map(|&number| reviewed.of(number));
    for (place, found) in moments.enumerate() {
        let line = moment_line(screen, &found.review, theme, panel.width);
        let moment = if place == 0 {
            panel.gap();
            panel.line(Need::High, line).headed(heading)
        } else {
            panel.line(Need::Medium, line)
        };
        moment.on_click(Action::Show(found.review.number));
    }
    if let Some(number) = reviewed.move_being_proven() {
        panel.say(Need::Low, &format!("Still proving move {number}…"), theme.faint());
    }
}

/// `● 23 You missed a block`.
fn moment_line(
    screen: &ReviewScreen,
    review: &MoveReview,
    theme: &Theme,
    width: u16,
) -> Line<'static> {
    let (_, role) = grade_word(review);
    let number = Span::styled(format!(" {:>2} ", review.number), theme.strong(role));
    let room = width.saturating_sub(1 + number.width() as u16);
    vec![
        disc::span(theme, review.player),
        number,
        text::cut(&moment(screen.play(), review), room).into(),
    ]
    .into()
}

pub const GRADE_LABELS: [(&str, Grade); 6] = [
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
