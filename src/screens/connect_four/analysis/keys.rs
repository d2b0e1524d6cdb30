use super::best_line::BestLine;
use super::page::Page;
use super::{Action, AnalysisScreen};
use crate::model::Analysis;
use crate::rules::connect_four::{Move, Rules};
use crate::screens::connect_four::{board, playout, sizing};
use crate::screens::trainer::bind_lesson;
use crate::ui::{Edit, Key, KeyTable, Rank, cycled};

pub fn of_the_moves(screen: &AnalysisScreen, analysis: &Analysis) -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    bind_playing(screen, &mut keys);
    bind_walking(analysis, &mut keys);
    bind_showing(screen, &mut keys);
    bind_whole_game(analysis, &mut keys);
    if screen.page == Page::Overview {
        keys.back("back").explain("Back. The moves stay here until you quit");
    } else {
        keys.key(Key::Esc, "overview", Action::ShowPage(Page::Overview)).rank(Rank::Back);
    }
    keys
}

fn bind_playing(screen: &AnalysisScreen, keys: &mut KeyTable<Action>) {
    let is_open = !screen.game.position().is_over();
    screen
        .board
        .bind_columns(keys, "drop")
        .explain("Drop a disc, for either side")
        .listed_if(is_open);
    if screen.game.rules().has_pops() {
        keys.key(Key::Char('p'), "pop", Action::BeginPop)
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
    keys.key(Key::Char('m'), "main line", Action::MainLine)
        .explain("Return to the main line")
        .listed_if(tree.current() > 0);
}

fn bind_showing(screen: &AnalysisScreen, keys: &mut KeyTable<Action>) {
    keys.key(Key::Char('v'), "review", Action::Review)
        .explain("Review this line")
        .listed_if(!screen.game.moves().is_empty());
    keys.key(Key::Char('t'), "best line", Action::BestLine)
        .explain("Play the best line out")
        .listed_if(!screen.game.position().is_over());
    keys.also([(Key::Char('f'), Action::BestLine)]);
    let next_page = cycled(Page::ALL, screen.page, 1);
    let brief = if screen.page == Page::Overview { "more" } else { next_page.name() };
    keys.key(Key::Tab, &brief.to_lowercase(), Action::TurnPage(1))
        .explain("The moves, the columns, the idea or your games in full")
        .rank(Rank::Back);
    keys.also([(Key::BackTab, Action::TurnPage(-1))]);
    keys.key(Key::Char('x'), "threats", Action::Threats)
        .explain("Both sides' threats")
        .listed_if(!screen.game.moves().is_empty());
    let page = if screen.page == Page::Idea { Page::Overview } else { Page::Idea };
    keys.key(Key::Char('i'), "idea", Action::ShowPage(page))
        .explain("Explain the idea in full")
        .rank(Rank::Unlisted);
    let idea = screen.study.findings().guide.as_ref().and_then(|guide| guide.idea);
    if let Some(idea) = idea.filter(|_| screen.shows_figures) {
        bind_lesson(keys, Action::OpenLesson(idea)).listed_if(screen.page == Page::Idea);
    }
    keys.key(Key::Char('e'), "scores", Action::Figures)
        .explain("Hide or show all that the engine found")
        .listed_if(!screen.shows_figures);
}

fn bind_whole_game(analysis: &Analysis, keys: &mut KeyTable<Action>) {
    let tree = analysis.tree();
    let has_moves = !tree.is_empty();
    keys.key(Key::Char('u'), "take back", Action::Undo)
        .explain("Take back a move, a deletion, a paste or any other change")
        .listed_if(analysis.can_undo());
    keys.also([(Key::Backspace, Action::Undo)]);
    keys.key(Key::Ctrl('r'), "redo", Action::Redo).listed_if(analysis.can_redo());
    keys.key(Key::Char('+'), "promote", Action::Promote)
        .explain("Make this variation the main line")
        .listed_if(tree.current() > 0);
    keys.key(Key::Char('d'), "delete", Action::Delete)
        .explain("Delete this move and all that follows it")
        .listed_if(tree.shown() > 0);
    keys.also([(Key::Delete, Action::Delete)]);
    keys.key(Key::Char(board::in_place_of_p(tree.rules())), "set up position", Action::SetUp)
        .explain("Set a position up disc by disc, as from a photo");
    keys.key(Key::Char('/'), "type", Action::OpenField).explain("Type or paste into a field");
    keys.key(Key::Char('s'), "size", Action::OfferSize(tree.rules()))
        .explain("Another board size, or other rules");
    keys.key(Key::Char('n'), "new", Action::Clear).explain("An empty board").listed_if(has_moves);
    keys.key(Key::Char('y'), "copy moves", Action::CopyMoves)
        .explain("Copy the moves that are on the board")
        .listed_if(has_moves);
    keys.key(Key::Char('r'), "record", Action::CopyRecord)
        .explain("Copy a record: names, moves, result and diagram")
        .listed_if(has_moves);
}

pub fn of_the_best_line(line: &BestLine) -> KeyTable<Action> {
    let Some(playout) = &line.playout else { return of_waiting() };
    let mut keys = KeyTable::default();
    playout.bind(&mut keys);
    keys.key(Key::Enter, playout.play_or_pause(), playout::Action::PlayOrPause.into());
    keys.key(Key::Char('+'), "keep", Action::KeepLine)
        .explain("Add this line to the moves")
        .rank(Rank::Essential);
    keys.key(Key::Esc, "back", Action::Cancel).explain("Back to your moves").rank(Rank::Back);
    keys.also([(Key::Char('o'), Action::KeepLine), (Key::Char('t'), Action::Cancel)]);
    keys
}

pub fn of_waiting() -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    keys.key(Key::Esc, "cancel", Action::Cancel).rank(Rank::Back);
    keys
}

pub fn of_a_pop(screen: &AnalysisScreen) -> KeyTable<Action> {
    let mut keys = of_waiting();
    screen.board.bind_columns_to(Move::Pop, &mut keys, "pop").rank(Rank::Essential);
    keys
}

pub fn of_the_field() -> KeyTable<Action> {
    let mut keys = KeyTable::default();
    keys.key(Key::Enter, "show it", Action::EndLine).rank(Rank::Prominent);
    keys.key(Key::Esc, "cancel", Action::Cancel).rank(Rank::Back);
    keys.key(Key::Ctrl('u'), "clear", Action::Edit(Edit::Clear));
    keys.also(Edit::keys(Action::Edit));
    keys.also([(Key::Tab, Action::Edit(Edit::Type(' ')))]);
    keys.text_field(|typed| Action::Edit(Edit::Type(typed)));
    keys
}

pub fn of_the_size(rules: Rules) -> KeyTable<Action> {
    sizing::keys(rules, Action::OfferSize, Action::TakeSize(rules), Action::Cancel)
}
