//! A proof in words, cut into steps that each read at most two clues.

use itertools::Itertools;

use super::notes::{Flaw, Notes};
use super::proof::{Link, Proof};
use super::reader::{Reader, Row, copies_in_words, only};
use crate::coach::mastermind::deduction::{Deduction, by_color, clause};
use crate::coach::mastermind::voice::{
    Voice, by_count, capitalized, number, slots_in_words, spelled,
};
use crate::rules::mastermind::Color;
use crate::rules::words::listed;

const MOST_CLUES: usize = 2;
/// A step takes in a further argument only while it stays within this many words.
const MOST_WORDS: usize = 48;

/// One step of a person's reasoning, from at most two clues and the steps before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What follows, and why.
    pub words: String,
    /// The places of the clues that it reads, in order and from 0.
    pub clues: Vec<usize>,
    /// The pegs of those clues that it speaks of, each as a place and a slot.
    pub pegs: Vec<(usize, usize)>,
    /// What is still being supposed at its end. A later step will refute that.
    pub supposition: Option<Deduction>,
    /// What it shows. With a supposition, they hold only if that does.
    pub deductions: Vec<Deduction>,
    /// The notes after it. What rests on a supposition is never in them.
    pub notes: Notes,
}

impl Step {
    pub(super) fn word_count(&self) -> usize {
        self.words.split_whitespace().count()
    }

    fn blank(notes: Notes, supposition: Option<Deduction>) -> Self {
        let (clues, pegs, deductions) = (Vec::new(), Vec::new(), Vec::new());
        Self { words: String::new(), clues, pegs, supposition, deductions, notes }
    }

    fn say(&mut self, sentences: &str) {
        if !self.words.is_empty() && !sentences.is_empty() {
            self.words.push(' ');
        }
        self.words += sentences;
    }

    fn has_room_for(&self, link: &Link, sentences: &[&str]) -> bool {
        let clues = self.clues.iter().copied().chain(link.argument.rows().map(|row| row.place));
        clues.unique().count() <= MOST_CLUES
            && self.word_count() + sentences.join(" ").split_whitespace().count() <= MOST_WORDS
    }

    /// Cites `row`, and marks its pegs that these deductions speak of.
    fn cite(&mut self, row: &Row, deductions: &[Deduction]) {
        self.clues = self.clues.iter().copied().chain([row.place]).sorted().dedup().collect();
        let slots = deductions.iter().flat_map(|it| it.slots_in(row.clue.guess));
        let pegs = self.pegs.iter().copied().chain(slots.map(|slot| (row.place, slot)));
        self.pegs = pegs.sorted().dedup().collect();
    }
}

/// The steps of a proof that starts from `start`.
pub(super) fn tell(proof: &Proof, start: Notes, voice: &Voice) -> Vec<Step> {
    let supposed = proof.supposition.map(|it| it.supposed);
    let mut steps = Vec::new();
    let mut step = Step::blank(start, supposed);
    let mut just_said = Vec::from_iter(supposed);
    let mut notes = start.with(&just_said);
    if supposed.is_some() {
        step.say(&format!("Suppose {}.", clause(&just_said, voice)));
        step.say(&consequences(start, &just_said, voice));
    }
    let conclusion = proof.supposition.map(|it| {
        let opposite = [it.opposite];
        let consequences = consequences(start, &opposite, voice);
        format!("So in fact {}. {consequences}", clause(&opposite, voice)).trim_end().to_owned()
    });
    for (place, link) in proof.links.iter().enumerate() {
        let mut sentences = argue(link, notes, &just_said, voice);
        let closing = conclusion.as_deref().filter(|_| place + 1 == proof.links.len());
        if place > 0 && !step.has_room_for(link, &[&sentences, closing.unwrap_or_default()]) {
            let next = Step::blank(step.notes, supposed);
            steps.push(std::mem::replace(&mut step, next));
            if let Some(supposed) = supposed {
                step.say(&format!("Still suppose {}.", clause(&[supposed], voice)));
            }
            sentences = argue(link, notes, supposed.as_slice(), voice);
        }
        step.say(&sentences);
        let spoken_of = if link.shows.is_empty() { &just_said } else { &link.shows };
        link.argument.rows().for_each(|row| step.cite(row, spoken_of));
        step.deductions.extend(&link.shows);
        notes = notes.with(&link.shows);
        just_said.clone_from(&link.shows);
        if supposed.is_none() {
            step.notes = notes;
        }
    }
    if let Some(supposition) = proof.supposition {
        let opposite = vec![supposition.opposite];
        step.say(&conclusion.unwrap_or_default());
        step =
            Step { supposition: None, notes: start.with(&opposite), deductions: opposite, ..step };
    }
    steps.push(step);
    steps
}

/// The sentences of one link: its reason, what it shows, and what that does to the notes.
fn argue(link: &Link, notes: Notes, just_said: &[Deduction], voice: &Voice) -> String {
    let finding = link.argument.read(&Reader::aloud(&notes, voice, just_said));
    let finding = finding.expect("the search read this argument in these notes");
    if link.shows.is_empty() {
        return format!("But {}.", finding.because);
    }
    let is_whole = notes.with(&link.shows).slots == notes.with(&finding.shows).slots;
    let shown = finding.gist.filter(|_| is_whole).unwrap_or_else(|| clause(&link.shows, voice));
    let joint = if finding.because.contains([',', ':', '.']) { ". So" } else { ", so" };
    let sentence = format!("{}{joint} {shown}.", capitalized(&finding.because));
    [sentence, consequences(notes, &link.shows, voice)].join(" ").trim_end().to_owned()
}

/// What meets the eye in the notes once `deductions` are written down, if anything does.
fn consequences(before: Notes, deductions: &[Deduction], voice: &Voice) -> String {
    let after = before.with(deductions);
    let is_said = |deduction| deductions.contains(&deduction);
    let settled = (after.places().sure - before.places().sure).iter();
    let settled = settled.filter(|&(slot, color)| !is_said(Deduction::SlotIs { slot, color }));
    let settled = by_color(settled.collect()).into_iter().map(|(slots, color)| {
        format!("only {} for {}", voice.filling(color), slots_in_words(&slots))
    });
    let is_gone =
        |&color: &Color| after.most_of(color) == 0 && !is_said(Deduction::Absent { color });
    let gone = before.places().possible.colors().filter(is_gone).map(|it| voice.name(it));
    let gone = Some(listed(gone, "or")).filter(|it| !it.is_empty() && after.code().is_none());
    let left = listed(settled.chain(gone.map(|names| format!("no slot for {names}"))), "and");
    let leaves = if left.is_empty() { left } else { format!("That leaves {left}. ") };
    match after.flaw() {
        None => leaves.trim_end().to_owned(),
        Some(Flaw::NoColorFor(slot)) => {
            format!("But that leaves no {} for slot {}.", voice.color(), slot + 1)
        }
        Some(Flaw::NoSlotFor(color)) => {
            let pegs = after.fewest_of(color);
            let slots = after.places().possible.of(color).len();
            let room = only(slots, spelled(slots, "slot is", "slots are"));
            let (has, them) = (voice.pegs(pegs, color), by_count(pegs, "it", "them"));
            format!("But the code has {has}, and then {room} left for {them}.")
        }
        Some(Flaw::TooMany(color)) => {
            let most = voice.counted_pegs(after.most_of(color), color);
            format!("{leaves}But there can be only {most}.")
        }
        Some(Flaw::Overfull) => {
            let pegs = copies_in_words(after.copies().sure, false, voice);
            format!("{leaves}But {pegs} do not fit in {} slots.", number(before.size.pegs()))
        }
    }
}
