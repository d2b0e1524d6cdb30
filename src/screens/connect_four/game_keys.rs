//! The keys that a game here and a game online have in common.

use crate::ui::{Key, KeyTable, Rank};

pub fn bind_review<A: Copy>(keys: &mut KeyTable<A>, review: A, is_over: bool) {
    keys.key(Key::Char('v'), "review", review)
        .explain("Review the finished game")
        .rank(Rank::Essential)
        .listed_if(is_over);
}

pub fn bind_aids<A: Copy>(keys: &mut KeyTable<A>, scores: A, threats: A, are_listed: bool) {
    keys.key(Key::Char('e'), "scores", scores)
        .explain("Every column's score")
        .listed_if(are_listed);
    keys.key(Key::Char('x'), "threats", threats)
        .explain("Both sides' threats")
        .listed_if(are_listed);
}

pub fn bind_copy_and_analysis<A: Copy>(keys: &mut KeyTable<A>, copy: A, analyze: A, is_over: bool) {
    keys.key(Key::Char('y'), "copy moves", copy).explain("Copy the moves").listed_if(is_over);
    keys.key(Key::Char('o'), "analyze", analyze)
        .explain("Analyze the finished game")
        .listed_if(is_over);
}
