//! The keys of the analysis board, in each of its modes.

use super::page::Page;
use super::studying::Subject;
use super::{Action, AnalysisScreen, Mode};
use crate::model::Analysis;
use crate::rules::connect_four::Move;
use crate::screens::connect_four::map_aid::is_worth_a_map;
use crate::screens::connect_four::sizing;
use crate::screens::trainer::bind_lesson;
use crate::ui::{Edit, Key, KeyTable, Rank, Shortcut};

pub fn table(screen: &AnalysisScreen, analysis: &Analysis) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    match &screen.mode {
        _ if screen.ordering.is_some() => bind_cancel(&mut keys),
        Mode::Moves => {
            bind_playing(screen, &mut keys);
            if screen.page == Page::Comment {
                keys.up_down("scroll", Action::ScrollComment).rank(Rank::Unlisted);
            }
            bind_walking(analysis, &mut keys);
            bind_studying(analysis, &mut keys);
            bind_showing(screen, analysis, &mut keys);
            bind_whole_game(screen, analysis, &mut keys);
            keys.drop_shadowed();
            if screen.page == Page::Overview {
                keys.back("back").explain("Back. The moves are kept");
            } else {
                keys.key(Key::Esc, "overview", Action::ShowPage(Page::Overview)).rank(Rank::Back);
            }
        }
        Mode::Popping => {
            bind_cancel(&mut keys);
            screen.board.bind_columns_to(Move::Pop, &mut keys, "pop").rank(Rank::Essential);
        }
        Mode::BestLine(line) => {
            line.bind(&mut keys);
            keys.shortcut(Shortcut::Promote, Action::KeepLine)
                .called("keep")
                .explain("Add this line to the moves")
                .rank(Rank::Essential);
            keys.key(Key::Esc, "back", Action::Cancel)
                .explain("Back to your moves")
                .rank(Rank::Back);
            keys.also([(Shortcut::ShowBest.key(), Action::Cancel)]);
        }
        Mode::Studies(shelf) => keys.adopt(shelf.keys()),
        &Mode::Practice(practice) => {
            keys = practice.keys(
                Action::OfferPractice,
                Action::BeginPractice(practice),
                Action::Cancel,
            );
        }
        Mode::Typing(_, subject) => {
            let brief = if let Subject::Moves = subject { "show it" } else { "keep" };
            keys.key(Key::Enter, brief, Action::EndLine).rank(Rank::Prominent);
            bind_cancel(&mut keys);
            keys.key(Key::Ctrl('u'), "clear", Action::Edit(Edit::Clear));
            keys.also(Edit::keys(Action::Edit));
            keys.also([(Key::Tab, Action::Edit(Edit::Type(' ')))]);
            keys.text_field(|typed| Action::Edit(Edit::Type(typed)));
        }
        &Mode::Sizing(rules) => {
            keys = sizing::keys(rules, Action::OfferSize, Action::TakeSize(rules), Action::Cancel);
        }
    }
    keys
}

fn bind_cancel(keys: &mut KeyTable<Action>) {
    keys.key(Key::Esc, "cancel", Action::Cancel).rank(Rank::Back);
}

fn bind_playing(screen: &AnalysisScreen, keys: &mut KeyTable<Action>) {
    let is_open = !screen.game.position().is_over();
    let columns = screen.board.bind_columns(keys, "drop");
    columns.explain("Drop a disc, for either side").listed_if(is_open);
    if screen.game.rules().has_pops() {
        keys.shortcut(Shortcut::Pop, Action::BeginPop)
            .explain("Pop the column whose key comes next")
            .listed_if(is_open);
        screen.board.bind_draw(keys, true);
    }
    keys.key(Key::Enter, "best move", Action::PlayBest)
        .explain("Play the best move")
        .rank(Rank::Unlisted);
}

fn bind_walking(analysis: &Analysis, keys: &mut KeyTable<Action>) {
    let tree = analysis.tree();
    keys.left_right("step", Action::Step)
        .explain("Step along the line")
        .rank(Rank::Essential)
        .listed_if(!tree.is_empty());
    keys.up_down("lines", Action::Switch)
        .explain("The line above or below in the move list")
        .rank(Rank::Back)
        .listed_if(tree.lines().len() > 1);
    let go_to = |moves| Action::GoTo { line: tree.current(), moves };
    let ends = [(Key::Home, go_to(0)), (Key::End, go_to(usize::MAX))];
    keys.group("Home End", "ends", ends).explain("The start, the end").rank(Rank::Unlisted);
    keys.shortcut(Shortcut::MainLine, Action::MainLine)
        .explain("Return to the main line")
        .listed_if(tree.current() > 0);
}

/// The key bar leads to the next step: the list from an empty board, a name once there are
/// variations or comments to keep, and comments in a study.
fn bind_studying(analysis: &Analysis, keys: &mut KeyTable<Action>) {
    let (tree, is_a_study) = (analysis.tree(), analysis.label().is_some());
    keys.shortcut(Shortcut::Comment, Action::Comment)
        .explain("Comment on this move, or on the start")
        .listed_if(is_a_study);
    keys.shortcut(Shortcut::Name, Action::Name)
        .called(if is_a_study { "rename" } else { "save" })
        .explain("Keep the moves as a study, or rename it")
        .listed_if(!is_a_study && (tree.lines().len() > 1 || tree.comments().len() > 0));
    keys.shortcut(Shortcut::Studies, Action::ListStudies)
        .explain("Open, rename, copy or delete a study")
        .listed_if(is_a_study || tree.is_empty());
}

fn bind_showing(screen: &AnalysisScreen, analysis: &Analysis, keys: &mut KeyTable<Action>) {
    let has_moves = !screen.game.moves().is_empty();
    keys.shortcut(Shortcut::Review, Action::Review)
        .explain("Review this line")
        .listed_if(has_moves);
    keys.shortcut(Shortcut::ShowBest, Action::BestLine)
        .called("best line")
        .explain("Play the best line out")
        .listed_if(!screen.game.position().is_over());
    keys.shortcut(Shortcut::PlayOn, Action::PlayOn)
        .explain("Play on from here against any level")
        .listed_if(has_moves && !screen.game.position().is_over());
    let next_page = screen.page.turned(1, analysis);
    let brief = if screen.page == Page::Overview { "pages" } else { next_page.name() };
    keys.key(Key::Tab, &brief.to_lowercase(), Action::TurnPage(1))
        .explain("The comment, the moves, the columns, the idea or your games in full")
        .rank(Rank::Back);
    keys.also([(Key::BackTab, Action::TurnPage(-1))]);
    keys.shortcut(Shortcut::Mark, Action::Threats)
        .explain("Both sides' threats")
        .listed_if(has_moves);
    let page = if screen.page == Page::Idea { Page::Overview } else { Page::Idea };
    keys.shortcut(Shortcut::More, Action::ShowPage(page))
        .explain("Explain the idea in full")
        .rank(Rank::Unlisted);
    match &screen.map {
        Some(map) => map.bind_win_it(keys, Action::WinIt).rank(Rank::Essential),
        None => {
            let best = screen.research.findings().guide.as_ref().map(|guide| guide.hint.evaluation);
            keys.shortcut(Shortcut::Map, Action::ShowPage(Page::Map))
                .explain("How to win from here")
                .listed_if(screen.shows_figures && best.is_some_and(is_worth_a_map))
        }
    };
    let idea = screen.research.findings().guide.as_ref().and_then(|guide| guide.idea);
    if let Some(idea) = idea.filter(|_| screen.shows_figures) {
        bind_lesson(keys, Action::OpenLesson(idea)).listed_if(screen.page == Page::Idea);
    }
    keys.shortcut(Shortcut::Scores, Action::Figures)
        .explain("Hide or show all that the engine found")
        .listed_if(!screen.shows_figures);
}

fn bind_whole_game(screen: &AnalysisScreen, analysis: &Analysis, keys: &mut KeyTable<Action>) {
    let tree = analysis.tree();
    let has_moves = !tree.is_empty();
    keys.shortcut(Shortcut::Undo, Action::Undo)
        .explain("Take back a move, a deletion, a paste or any other change")
        .listed_if(analysis.can_undo());
    keys.also([(Key::Backspace, Action::Undo)]);
    keys.shortcut(Shortcut::Redo, Action::Redo).listed_if(analysis.can_redo());
    if tree.current() > 0 {
        keys.shortcut(Shortcut::Promote, Action::Promote)
            .explain("Make this variation the main line");
    } else {
        let was_played = tree.line().position().is_over()
            || screen.pasted_line(analysis).is_some_and(|it| it.concession.is_some());
        keys.shortcut(Shortcut::Promote, Action::KeepGame)
            .called("keep")
            .explain("Keep this game in your history, as one that you played")
            .rank(if was_played { Rank::Back } else { Rank::Unlisted });
    }
    keys.shortcut(Shortcut::Delete, Action::Delete)
        .explain("Delete this move and all that follows it")
        .listed_if(tree.shown() > 0);
    keys.also([(Key::Delete, Action::Delete)]);
    keys.shortcut(Shortcut::Edit, Action::SetUp)
        .called("set up")
        .explain("Set a position up disc by disc, as from a photo");
    keys.shortcut(Shortcut::Type, Action::OpenField).explain("Type or paste into a field");
    keys.shortcut(Shortcut::Size, Action::OfferSize(tree.rules()))
        .explain("Another board size, or other rules");
    keys.shortcut(Shortcut::New, Action::Clear)
        .called("new")
        .explain("An empty board")
        .listed_if(has_moves);
    keys.shortcut(Shortcut::Copy, Action::CopyMoves)
        .explain("Copy the moves that are on the board")
        .listed_if(has_moves);
    keys.shortcut(Shortcut::CopyRecord, Action::CopyRecord)
        .explain("Copy a record with its diagram, or the whole study")
        .listed_if(has_moves);
}
