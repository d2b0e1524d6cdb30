//! The moment in which a match is read from the disk, and claimed for this running copy.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::{DIRECTIONS, TITLE};
use crate::model::{Link, Match, Model};
use crate::screens::jobs::{Failure, Pending};
use crate::screens::match_play::open_match_mut;
use crate::screens::{ClaimedMatch, Context, Request, Route, Scene, Title, View};
use crate::storage::Reader;
use crate::ui::{Canvas, KeyTable, Message, Spots, page};

const MOST_KEPT_FOR_A_REMATCH: usize = 5;

pub struct OpeningScreen {
    wanted: Match,
    invitation_file: Option<PathBuf>,
    claiming: Pending<ClaimedMatch>,
}

#[derive(Clone, Copy)]
pub enum Action {}

impl OpeningScreen {
    /// An earlier match with the same invitation takes the place of a new one.
    pub fn new(wanted: Match, invitation_file: Option<PathBuf>) -> Self {
        let sought = wanted.clone();
        let claiming = Pending::new(move |tools, _| claim(&sought, &tools.files));
        Self { wanted, invitation_file, claiming }
    }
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
        at_rest += usize::from(it.is_at_rest() && !it.is_ended);
        it.is_ended || (it.is_at_rest() && at_rest > MOST_KEPT_FOR_A_REMATCH)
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
        let open = cx.model.matches.open.as_ref();
        if open.is_some_and(|open| open.is_same_as(&self.wanted) && !open.is_ended) {
            let has_new_way = open_match_mut(cx).take_way_from(&self.wanted);
            if has_new_way || matches!(cx.model.matches.link, Link::Stopped(_)) {
                cx.request(Request::Reconnect);
            }
        } else if let Some(claimed) = self.claiming.take(cx) {
            cx.request(Request::PlayMatch(Box::new(claimed)));
        } else {
            return;
        }
        cx.open(Route::Match(self.invitation_file.take()));
    }

    fn draw(&self, scene: &Scene, canvas: &mut Canvas, _: &mut Spots<Action>) {
        if self.claiming.has_failed() {
            page::draw_absence(canvas, scene.area, "Cannot open it", self.claiming.status(""));
        }
    }
}
