//! What each key does.

use super::best_line::{self, BestLine};
use super::field::Field;
use super::page::Page;
use super::{Action, AnalysisScreen, Mode, words};
use crate::model::{
    Analysis, Change, ConnectFourPlay, MoveTree, Names, Play, Purpose, Record, Seat, Topic,
};
use crate::rules::connect_four::{Game, MoveError, Rules, Transcript};
use crate::screens::connect_four::board;
use crate::screens::{Context, Request, Route};
use crate::ui::{Message, cycled};

pub fn act(screen: &mut AnalysisScreen, action: Action, cx: &mut Context) -> Result<(), Message> {
    let analysis = &mut cx.model.analysis;
    match action {
        Action::Board(board::Action::Aim(column)) => {
            screen.board.aim(column);
            screen.is_aiming = true;
        }
        Action::Board(board::Action::Make(chosen)) => {
            screen.mode = Mode::Moves;
            analysis.change(Change::Move, |tree| tree.play(chosen))?;
        }
        Action::BeginPop => {
            require_open_game(screen)?;
            screen.mode = Mode::Popping;
            cx.say(Message::plain("Pop which column?"));
        }
        Action::PlayBest => play_best(screen, analysis)?,
        Action::BestLine => {
            require_open_game(screen)?;
            screen.mode = Mode::BestLine(Box::new(BestLine::new(screen.study.findings())));
        }
        Action::Playout(action) => {
            if let Mode::BestLine(line) = &mut screen.mode
                && let Some(playout) = &mut line.playout
            {
                playout.act(action, cx);
            }
        }
        Action::KeepLine => keep_line(screen, analysis)?,
        Action::Step(step) => analysis.walk().step(step),
        Action::Switch(step) => analysis.walk().switch(step)?,
        Action::GoTo { line, moves } => analysis.walk().go_to(line, moves),
        Action::MainLine => analysis.walk().return_to_main_line()?,
        Action::Promote => {
            analysis.change(Change::Promotion, MoveTree::promote)?;
            cx.say(Message::plain("This is the main line now."));
        }
        Action::Delete => {
            let number = analysis.tree().shown();
            analysis.change(Change::Deletion, MoveTree::delete)?;
            cx.say(Message::plain(format!("Deleted from move {number} on. u brings it back.")));
        }
        Action::Undo => {
            let nothing = || Message::refusal("There is nothing to take back. ← steps back");
            let change = analysis.undo().ok_or_else(nothing)?;
            *cx.message = words::taken_back(change).map(Message::plain);
        }
        Action::Redo => {
            analysis.redo().ok_or_else(|| Message::refusal("There is nothing to redo"))?;
        }
        Action::Clear => {
            if analysis.replace(Game::new(analysis.tree().rules()), Names::default()) {
                cx.say(Message::plain(words::WAY_BACK));
            }
        }
        Action::TurnPage(step) => screen.page = cycled(Page::ALL, screen.page, step),
        Action::ShowPage(page) => screen.page = page,
        Action::Figures => screen.shows_figures = !screen.shows_figures,
        Action::Threats => screen.shows_threats = !screen.shows_threats,
        Action::OpenLesson(idea) => cx.open(Route::Lesson(Topic::ConnectFour(idea))),
        Action::Review => review(cx)?,
        Action::CopyMoves => cx.copy(screen.game.to_string()),
        Action::CopyRecord => copy_record(cx),
        Action::SetUp => {
            let on_the_board = screen.game.position().into();
            cx.open(Route::Editor(screen.pasted_board.take().unwrap_or(on_the_board)));
        }
        Action::OpenField => screen.mode = Mode::Typing(Field::new()),
        Action::Edit(edit) => {
            if let Mode::Typing(field) = &mut screen.mode {
                field.edit(edit)?;
            }
        }
        Action::EndLine => {
            if let Mode::Typing(field) = &mut screen.mode {
                field.press_enter(cx.now);
            }
        }
        Action::OfferSize(rules) => screen.mode = Mode::Sizing(rules),
        Action::TakeSize(rules) => {
            screen.mode = Mode::Moves;
            take_size(rules, cx);
        }
        Action::Cancel if screen.ordering.is_some() => screen.ordering = None,
        Action::Cancel => screen.mode = Mode::Moves,
    }
    Ok(())
}

fn require_open_game(screen: &AnalysisScreen) -> Result<(), MoveError> {
    if screen.game.position().is_over() { Err(MoveError::GameOver) } else { Ok(()) }
}

fn play_best(screen: &AnalysisScreen, analysis: &mut Analysis) -> Result<(), Message> {
    require_open_game(screen)?;
    let not_yet = || Message::refusal("The best move is not known yet");
    let best = screen.study.findings().best_move().ok_or_else(not_yet)?;
    Ok(analysis.change(Change::Move, |tree| tree.play(best))?)
}

fn keep_line(screen: &mut AnalysisScreen, analysis: &mut Analysis) -> Result<(), Message> {
    if let Mode::BestLine(line) = &screen.mode
        && let Some(playout) = &line.playout
    {
        analysis.change(Change::Line, |tree| best_line::add_to(tree, playout))?;
        screen.mode = Mode::Moves;
    }
    Ok(())
}

/// The record has many lines, so the message only tells of it.
fn copy_record(cx: &mut Context) {
    let analysis = &cx.model.analysis;
    let record = Transcript { game: analysis.tree().game(), names: analysis.names().clone() };
    cx.request(Request::Copy(record.to_string()));
    cx.say(Message::plain("Asked the terminal to copy the record, with its diagram."));
}

fn review(cx: &mut Context) -> Result<(), Message> {
    let analysis = &cx.model.analysis;
    if analysis.tree().is_empty() {
        return Err(Message::refusal("There are no moves to review: play or paste some first"));
    }
    let seats = analysis.names().clone().map(Seat::Here);
    let play = ConnectFourPlay::new(analysis.tree().line().clone(), seats, 0);
    let record = Record::new(Play::ConnectFour(play), Purpose::Exercise, cx.clock.timestamp());
    cx.open(Route::Review(Box::new(record)));
    Ok(())
}

fn take_size(rules: Rules, cx: &mut Context) {
    let analysis = &mut cx.model.analysis;
    if rules == analysis.tree().rules() {
        return;
    }
    let game = on_board_of(rules, analysis.tree().line());
    let names = if game.moves().is_empty() { Names::default() } else { analysis.names().clone() };
    if analysis.replace(game, names) {
        cx.say(Message::plain(words::WAY_BACK));
    }
}

/// The moves of `game` under other rules, or no moves if they cannot all be played there.
pub fn on_board_of(rules: Rules, game: &Game) -> Game {
    Game::parse(rules, &game.to_string()).unwrap_or_else(|_| Game::new(rules))
}
