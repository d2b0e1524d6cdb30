//! The moment in which a match is read from the disk, and claimed for this running copy.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::{DIRECTIONS, TITLE};
use crate::model::{Letter, LetterError, Link, Match, Model};
use crate::screens::jobs::{Failure, Pending};
use crate::screens::match_play::{BACK_FROM_LETTER, open_match_mut, take_letter};
use crate::screens::{ClaimedMatch, Context, Request, Route, Scene, Title, View};
use crate::storage::Reader;
use crate::ui::{Canvas, KeyTable, Message, Spots, page, text};

/// Of the finished matches at one keyboard. A friend stays for life.
const MOST_KEPT_FOR_A_REMATCH: usize = 5;

pub struct OpeningScreen {
    sought: Sought,
    word_file: Option<PathBuf>,
    claiming: Pending<ClaimedMatch>,
    /// Why the letter leaves its match closed.
    refusal: Option<String>,
}

enum Sought {
    Match(Box<Match>),
    Letter(Letter),
}

#[derive(Clone, Copy)]
pub enum Action {}

impl OpeningScreen {
    /// An earlier match with the same invitation takes the place of a new one.
    pub fn new(wanted: Box<Match>, word_file: Option<PathBuf>) -> Self {
        let sought = wanted.clone();
        let claiming = Pending::new(move |tools, _| claim(&sought, &tools.files));
        Self { sought: Sought::Match(wanted), word_file, claiming, refusal: None }
    }

    /// Seeks the match of `letter`. If there is none, it takes the one that the player is `invited` to.
    pub fn of_letter(
        letter: Letter,
        invited: Option<Box<Match>>,
        word_file: Option<PathBuf>,
    ) -> Self {
        let sought = letter.clone();
        let claiming = Pending::new(move |tools, _| {
            let stored: Vec<Match> = tools.files.all();
            // A folder that has both sides gives a letter to its reader.
            let known = stored.iter().filter(|it| it.has_key_of(&sought));
            match known.min_by_key(|it| it.own_side() == sought.by).or(invited.as_deref()) {
                Some(wanted) if wanted.is_ended => Err(LetterError::Ended.into()),
                Some(wanted) => claim(wanted, &tools.files),
                None => {
                    Err(format!("{}, which this player does not have", LetterError::OtherMatch)
                        .into())
                }
            }
        });
        Self { sought: Sought::Letter(letter), word_file, claiming, refusal: None }
    }

    /// Says whether the open match is the one that is sought.
    fn use_open_match(&self, cx: &mut Context) -> bool {
        let Some(open) = cx.model.matches.open.as_ref().filter(|it| !it.is_ended) else {
            return false;
        };
        match &self.sought {
            Sought::Match(wanted) if open.is_same_as(wanted) => {
                let has_new_way = open_match_mut(cx).take_way_from(wanted);
                if has_new_way || matches!(cx.model.matches.link, Link::Stopped(_)) {
                    cx.request(Request::Reconnect);
                }
            }
            Sought::Letter(letter) if open.has_key_of(letter) => {
                if let Err(error) = take_letter(letter, cx) {
                    cx.request(Request::Notify(sentence(&error)));
                }
            }
            _ => return false,
        }
        true
    }

    /// Says whether the match that has been claimed is now opened.
    fn use_claimed_match(&mut self, cx: &mut Context) -> bool {
        let Some(mut claimed) = self.claiming.take(cx) else { return false };
        if let Sought::Letter(letter) = &self.sought {
            match claimed.played.take_letter(letter, cx.clock.timestamp()) {
                Ok(()) if letter.by == claimed.played.own_side() => {
                    cx.request(Request::Notify(BACK_FROM_LETTER.to_owned()));
                }
                Ok(()) => {}
                Err(error) if claimed.played.is_by_letter() => {
                    cx.request(Request::Notify(sentence(&error)))
                }
                // A letter opens no socket, and one that is refused begins no match.
                Err(error) => {
                    self.refusal = Some(sentence(&error));
                    return false;
                }
            }
        }
        cx.request(Request::PlayMatch(Box::new(claimed), self.word_file.take()));
        true
    }
}

fn sentence(error: &LetterError) -> String {
    text::capitalized(error) + "."
}

fn claim(wanted: &Match, files: &Reader) -> Result<ClaimedMatch, Failure> {
    let mut earlier: Vec<Match> = files.all();
    if earlier.iter().any(|it| it.id == wanted.id && it.is_ended) {
        return Err("this match has been ended in another running pegfall".into());
    }
    earlier.retain(|it| it.is_same_as(wanted) && !it.is_ended);
    // Host and guest may share one folder. Each running copy then takes the side that is free.
    earlier.sort_by_key(|it| (it.id != wanted.id, it.own_side() != wanted.own_side()));
    let is_new = earlier.iter().all(|it| it.own_side() != wanted.own_side());
    let mut choices = earlier.iter().chain(is_new.then_some(wanted));
    let (chosen, claim) = choices
        .find_map(|it| Some((it, files.claim_match(&it.id)?)))
        .ok_or("this match is open in another running pegfall")?;

    // Only now can no other copy change it. A copy in memory is ahead if the disk refused a save.
    let mut stored: Vec<Match> = files.all();
    let latest = stored.iter().chain([wanted]).filter(|it| it.id == chosen.id);
    let mut played = latest.rev().max_by_key(|it| it.progress()).unwrap_or(chosen).clone();
    played.take_way_from(wanted);
    stored.retain(|it| it.id != played.id);
    remove_old_matches(&mut stored, files);
    Ok(ClaimedMatch { played, claim, stored })
}

fn remove_old_matches(stored: &mut Vec<Match>, files: &Reader) {
    stored.sort_by_key(|it| Reverse(it.updated));
    let mut at_rest = 0;
    let is_old = |it: &mut Match| {
        let is_spare = it.is_at_rest() && !it.is_ended && !it.is_remote();
        at_rest += usize::from(is_spare);
        it.is_ended || (is_spare && at_rest > MOST_KEPT_FOR_A_REMATCH)
    };
    for old in stored.extract_if(.., is_old) {
        files.remove_match(&old.id);
    }
}

impl View for OpeningScreen {
    type Action = Action;

    fn title(&self, _: &Model) -> Title {
        Title { name: TITLE, detail: String::new() }
    }

    fn directions(&self, _: &Model) -> Option<&'static str> {
        Some(DIRECTIONS)
    }

    fn keys(&self, _: &Model) -> KeyTable<Action> {
        let mut keys = KeyTable::default();
        keys.back("menu");
        keys
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Result<(), Message> {
        match action {}
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.use_open_match(cx) || self.use_claimed_match(cx) {
            cx.open(Route::Match);
        }
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, _: &mut Spots<Action>) {
        let failure = self.claiming.has_failed().then(|| self.claiming.status(""));
        if let Some(cause) = self.refusal.as_deref().or(failure) {
            page::draw_absence(canvas, scene.area, "Cannot open it", cause);
        }
    }
}
