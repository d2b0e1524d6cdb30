//! What each action does to the board, the tree and the mode.

use super::field::Field;
use super::practice::Practice;
use super::studying::{self, Subject};
use super::{Action, AnalysisScreen, Mode, add_line, draw, on_board_of, words};
use crate::coach::connect_four::Continuation;
use crate::model::{Analysis, Change, MoveTree, Names, Sheet, Topic};
use crate::rules::connect_four::{Archived, Game, MoveError, Rules, Transcript};
use crate::screens::connect_four::board;
use crate::screens::connect_four::playout::Playout;
use crate::screens::{Context, Request, Route};
use crate::ui::Message;

pub fn obey(screen: &mut AnalysisScreen, action: Action, cx: &mut Context) -> Result<(), Message> {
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
            screen.mode = Mode::BestLine(Box::new(best_line(screen, cx)));
        }
        Action::Playout(action) => {
            if let Mode::BestLine(line) = &mut screen.mode {
                line.act(action, cx);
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
            if analysis
                .replace(Sheet::of_game(Game::new(analysis.tree().rules()), Names::default()))
            {
                cx.say(Message::plain(words::WAY_BACK));
            }
        }
        Action::TurnPage(step) => screen.page = screen.page.turned(step, analysis),
        Action::ShowPage(page) => screen.page = page,
        Action::Figures => screen.shows_figures = !screen.shows_figures,
        Action::Threats => screen.shows_threats = !screen.shows_threats,
        Action::OpenLesson(idea) => {
            cx.open(Route::lesson_for(Topic::ConnectFour(idea), screen.game.position().to_move()));
        }
        Action::WinIt => screen.map.iter().try_for_each(|map| map.win_it(cx))?,
        Action::Review => review(cx)?,
        Action::KeepGame => keep_game(screen, cx)?,
        Action::CopyMoves => cx.copy(screen.game.to_string()),
        Action::CopyRecord => copy_record(cx),
        Action::SetUp => {
            let on_the_board = screen.game.position().into();
            cx.open(Route::Editor(screen.pasted_board.take().unwrap_or(on_the_board)));
        }
        Action::OpenField => screen.mode = Mode::Typing(Field::new(), Subject::Moves),
        Action::Comment => studying::begin_comment(screen, cx),
        Action::ScrollComment(step) => {
            let most = draw::most_comment_scroll(analysis.tree(), cx.area);
            screen.comment_scroll = screen.comment_scroll.saturating_add_signed(step).min(most);
        }
        Action::Name => studying::begin_naming(screen, analysis.label(), Subject::Name),
        Action::ListStudies => studying::open_shelf(screen, cx),
        Action::Shelf(action) => studying::obey(screen, action, cx)?,
        Action::PlayOn => {
            require_open_game(screen)?;
            screen.mode = Mode::Practice(Practice::usual(&screen.game, cx.model));
        }
        Action::OfferPractice(practice) => screen.mode = Mode::Practice(practice),
        Action::BeginPractice(practice) => {
            screen.mode = Mode::Moves;
            practice.begin(screen.game.clone(), cx);
        }
        Action::Edit(edit) => {
            if let Mode::Typing(field, _) = &mut screen.mode {
                field.edit(edit)?;
            }
        }
        Action::EndLine => {
            if let Mode::Typing(field, _) = &mut screen.mode {
                field.press_enter(cx.now);
            }
        }
        Action::OfferSize(rules) => screen.mode = Mode::Sizing(rules),
        Action::TakeSize(rules) => {
            screen.mode = Mode::Moves;
            take_size(rules, cx);
        }
        Action::Cancel if screen.ordering.is_some() => screen.ordering = None,
        Action::Cancel => studying::close_field(screen),
    }
    Ok(())
}

fn require_open_game(screen: &AnalysisScreen) -> Result<(), MoveError> {
    if screen.game.position().is_over() { Err(MoveError::GameOver) } else { Ok(()) }
}

fn play_best(screen: &AnalysisScreen, analysis: &mut Analysis) -> Result<(), Message> {
    require_open_game(screen)?;
    let not_yet = || Message::refusal("The best move is not known yet");
    let best = screen.research.findings().best_move().ok_or_else(not_yet)?;
    Ok(analysis.change(Change::Move, |tree| tree.play(best))?)
}

/// It starts with the moves that show the idea, so that the words and the discs agree.
fn best_line(screen: &AnalysisScreen, cx: &Context) -> Playout {
    let guide = screen.research.findings().guide.as_ref();
    let proven = guide.filter(|guide| guide.hint.evaluation.score().is_some());
    let Continuation { moves, lines, .. } =
        proven.map(|guide| guide.continuation.clone()).unwrap_or_default();
    let mut line =
        Playout::to_the_end(&screen.game, Continuation { moves, lines, ..Continuation::default() });
    line.play(cx);
    line
}

fn keep_line(screen: &mut AnalysisScreen, analysis: &mut Analysis) -> Result<(), Message> {
    if let Mode::BestLine(line) = &screen.mode {
        analysis.change(Change::Line, |tree| add_line(tree, line))?;
        screen.mode = Mode::Moves;
    }
    Ok(())
}

/// The record has many lines, so the message only tells of it.
fn copy_record(cx: &mut Context) {
    let analysis = &cx.model.analysis;
    if let Some(study) = analysis.study() {
        return studying::copy(&study.annotated(), cx);
    }
    let record = Transcript { game: analysis.tree().game(), names: analysis.names().clone() };
    cx.request(Request::Copy(record.to_string()));
    cx.say(Message::plain("Asked the terminal to copy the record, with its diagram."));
}

fn review(cx: &mut Context) -> Result<(), Message> {
    let analysis = &cx.model.analysis;
    if analysis.tree().is_empty() {
        return Err(Message::refusal("There are no moves to review: play or paste some first"));
    }
    cx.open(Route::Review(Box::new(analysis.record_of(analysis.tree().line().clone()))));
    Ok(())
}

fn keep_game(screen: &AnalysisScreen, cx: &mut Context) -> Result<(), Message> {
    let analysis = &cx.model.analysis;
    if analysis.tree().is_empty() {
        return Err(Message::refusal("There are no moves to keep: play or paste some first"));
    }
    if analysis.tree().set_up_moves() > 0 {
        return Err(Message::refusal("A position that was set up does not tell how the game went"));
    }
    let transcript =
        Transcript { game: analysis.tree().line().clone(), names: analysis.names().clone() };
    let game = screen.pasted_line(analysis).cloned();
    cx.open(Route::Keep(Box::new(game.unwrap_or(Archived {
        transcript,
        date: None,
        concession: None,
    }))));
    Ok(())
}

fn take_size(rules: Rules, cx: &mut Context) {
    let analysis = &mut cx.model.analysis;
    if rules == analysis.tree().rules() {
        return;
    }
    let game = on_board_of(rules, analysis.tree().line());
    let names = if game.moves().is_empty() { Names::default() } else { analysis.names().clone() };
    if analysis.replace(Sheet::of_game(game, names)) {
        cx.say(Message::plain(words::WAY_BACK));
    }
}
