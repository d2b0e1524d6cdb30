use ratatui::style::Style;
use ratatui::text::Span;

use super::{Action, MatchScreen, codes_of};
use crate::model::{Ending, HiddenCode, Model, Side, Verdict, conjugated};
use crate::rules::words::counted;
use crate::screens::Scene;
use crate::screens::mastermind::diagram::faces;
use crate::screens::mastermind::stage::{Score, Stage};
use crate::screens::match_play::{self, open_match, open_series};
use crate::ui::{Canvas, Role, Spots, Theme, text};

/// `You 5–4 Bo`, short enough for the title of the smallest screen.
pub fn score(model: &Model) -> String {
    let played = open_match(model);
    let [left, right] = played.sides_from_here();
    let points = codes_of(model).points();
    let room = if played.is_online() { 6 } else { 9 };
    let [left_name, right_name] = [left, right].map(|side| text::cut(played.name(side), room));
    format!("{left_name} {}–{} {right_name}", points[left.index()], points[right.index()])
}

fn scores(model: &Model) -> Vec<Score> {
    let (played, points) = (open_match(model), codes_of(model).points());
    let score_of = |side: Side| Score {
        name: played.name(side).to_owned(),
        points: points[side.index()],
        has_turn: open_series(model).turn() == Some(side),
    };
    played.sides_from_here().map(score_of).into()
}

fn name(side: Side, model: &Model) -> String {
    match_play::name(open_match(model), side)
}

fn bold(words: String) -> Span<'static> {
    Span::styled(words, Style::new().bold())
}

pub fn draw(screen: &MatchScreen, scene: &Scene, canvas: &mut Canvas, spots: &mut Spots<Action>) {
    let model = scene.model;
    let theme = canvas.theme;
    let mut stage = match screen.shown(model) {
        Some((guesser, code)) => {
            at_a_code(guesser.stage(code.guessing(), scene, canvas), code, model, &theme)
        }
        None => before_a_code(screen, scene, &theme),
    };
    stage.scores = scores(model);
    stage.board = screen.board_in_use(model);
    if let Some(verdict) = open_series(model).checked_verdict() {
        stage.lead.splice(..0, result(verdict, model, &theme));
    }
    let remark = match_play::remark(&model.matches);
    let has_offer = open_series(model).offer().is_some();
    if scene.message.is_none() && (has_offer || stage.message.is_none()) {
        stage.message = remark;
    }
    match screen.shown(model) {
        Some((guesser, _)) => guesser.draw(stage, scene, canvas, spots),
        None => _ = stage.draw(canvas, scene.area, spots),
    }
}

fn result(verdict: Verdict, model: &Model, theme: &Theme) -> Vec<Span<'static>> {
    let (played, series) = (open_match(model), open_series(model));
    let (role, object) = match verdict {
        Verdict::Won(side) if played.is_here(side) => (Role::Perfect, " the match"),
        Verdict::Won(_) => (Role::Bad, " the match"),
        Verdict::Drawn => (Role::Cover, ""),
    };
    let words = format!(" {}{object} ", match_play::result(played, verdict));
    let mut spans = vec![Span::styled(words, theme.badge(role))];
    if series.rematches() > 0 {
        spans.push(format!("Matches: {}.", match_play::tally(played, series)).into());
    }
    spans
}

fn before_a_code<'a>(screen: &'a MatchScreen, scene: &Scene, theme: &Theme) -> Stage<'a> {
    let model = scene.model;
    let codes = codes_of(model);
    let maker = codes.maker_of(screen.place);
    let (maker_name, guesser_name) = (name(maker, model), name(maker.other(), model));
    let board = screen.board_in_use(model);
    let (lead, aside) = match board {
        _ if match_play::is_over(model) => (None, None),
        None => (Some(format!("{maker_name} is choosing a code for you.")), None),
        Some(_) if open_match(model).is_online() => {
            (Some(format!("Hide a code for {guesser_name}")), None)
        }
        Some(_) => (
            Some(format!("{maker_name}, hide a code")),
            Some(format!("{guesser_name}: look away until it is hidden.")),
        ),
    };
    let scoring = board.map(|_| "Each guess scores you one.".to_owned());
    let mut stage = Stage::for_a_secret(codes.rules, board, scene.message.cloned());
    stage.lead.extend(lead.map(bold));
    stage.asides.extend(aside.into_iter().chain(scoring).map(|it| Span::styled(it, theme.faint())));
    stage
}

/// Turns what a guesser sees into what this copy shows of a code.
fn at_a_code<'a>(
    mut stage: Stage<'a>,
    code: &HiddenCode,
    model: &Model,
    theme: &Theme,
) -> Stage<'a> {
    let played = open_match(model);
    let game = code.guessing();
    let guesser = code.maker.other();
    let is_watching = !played.is_here(guesser);
    if let Some(secret) = code.known_code().filter(|_| is_watching) {
        stage.diagram.secret = Some(faces(secret));
    }
    if code.is_revealed {
        stage.lead = Vec::from_iter(outcome(code, model).map(bold));
    } else if match_play::is_over(model) && game.ending.is_none() {
        stage.lead.clear();
        stage.asides.clear();
    } else if is_watching {
        stage.lead = vec![bold(format!("{} is guessing your code.", name(guesser, model)))];
        stage.asides = vec![Span::styled(game.status() + ".", theme.faint())];
    } else if game.ending.is_some() {
        stage.lead = vec![bold(format!(
            "Waiting for {}'s code, to check the answers.",
            name(code.maker, model)
        ))];
    } else if game.open_guess.is_some() {
        stage.lead = vec![bold("Waiting for the answer…".to_owned())];
    } else if !played.is_online() {
        stage.lead.insert(
            0,
            Span::styled(format!("{} guesses.", name(guesser, model)), theme.strong(Role::Accent)),
        );
    }
    stage
}

/// `Bo broke it in 5 guesses. You score 5.`, unless the match was conceded first.
fn outcome(code: &HiddenCode, model: &Model) -> Option<String> {
    let points = code.points()?;
    let (maker, guesser) = (name(code.maker, model), name(code.maker.other(), model));
    let deed = match code.guessing().ending {
        Some(Ending::Solved) => {
            format!("broke it in {}", counted(code.clues.len(), "guess", "guesses"))
        }
        Some(Ending::OutOfGuesses) => "ran out of guesses".to_owned(),
        _ => "gave up".to_owned(),
    };
    let scores = conjugated(&maker, "score");
    Some(format!("{guesser} {deed}.\n{maker} {scores} {points}."))
}
