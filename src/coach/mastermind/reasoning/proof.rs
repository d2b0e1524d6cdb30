//! The search for short chains of arguments.

use super::argument::Argument;
use super::notes::Notes;
use super::reader::Reader;
use crate::coach::mastermind::deduction::Deduction;

/// The most arguments that follow from one supposition. Nobody holds more in their head.
const MOST_LINKS: usize = 6;

/// An argument, and what is taken from it. Nothing is, if it shows that the notes cannot be true.
#[derive(Clone)]
pub(super) struct Link<'a> {
    pub(super) argument: Argument<'a>,
    pub(super) shows: Vec<Deduction>,
}

/// Arguments that build on each other.
pub(super) struct Proof<'a> {
    /// With one, the links end in a contradiction, and only its opposite goes into the notes.
    pub(super) supposition: Option<Supposition>,
    pub(super) links: Vec<Link<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Supposition {
    pub(super) supposed: Deduction,
    pub(super) opposite: Deduction,
}

impl Proof<'_> {
    /// Whether it crosses off the colors of a row without a mark, which a person does first.
    pub(super) fn is_seen_at_a_glance(&self) -> bool {
        let first = self.links.first().filter(|_| self.supposition.is_none());
        first.is_some_and(
            |it| matches!(it.argument, Argument::AccountForColors(row) if row.right() == 0),
        )
    }

    /// The notes with what it proves.
    pub(super) fn after(&self, notes: Notes) -> Notes {
        match self.supposition {
            Some(supposition) => notes.with(&[supposition.opposite]),
            None => self.links.iter().fold(notes, |notes, link| notes.with(&link.shows)),
        }
    }
}

/// Where some links lead: to new notes, or with `None` to a contradiction.
type End = Option<Notes>;

pub(super) struct Prover<'a> {
    pub(super) arguments: Vec<Argument<'a>>,
    pub(super) notes: Notes,
}

impl<'a> Prover<'a> {
    /// Each argument that helps at once, with the bookkeeping that follows from it.
    pub(super) fn direct(&self) -> Vec<Proof<'a>> {
        let links = self.open_links(&self.notes).filter_map(|it| without_limits(it, &self.notes));
        links.map(|link| self.tidied(vec![link])).collect()
    }

    /// Each argument that helps once a limit such as "no second red" is noted. A limit is worth
    /// telling only with what follows from it.
    pub(super) fn by_limits(&self) -> Vec<Proof<'a>> {
        let limits: Vec<Link> = self.open_links(&self.notes).collect();
        let limited = limits.iter().fold(self.notes, |notes, link| notes.with(&link.shows));
        let helpful = self.open_links(&limited).filter_map(|it| without_limits(it, &limited));
        let proofs = helpful.filter_map(|link| {
            let shows = link.shows.clone();
            let links = limits.iter().cloned().chain([link]).collect();
            shortened(self.notes, links, |end| has_all(end, &shows))
        });
        proofs.map(|links| self.tidied(links)).collect()
    }

    /// Each supposition that soon leads to a contradiction.
    pub(super) fn by_supposing(&self) -> Vec<Proof<'a>> {
        let refuted = self.suppositions().into_iter().filter_map(|supposition| {
            let links = self.chain(self.notes.with(&[supposition.supposed]), Option::is_none)?;
            (links.len() <= MOST_LINKS).then_some(Proof { supposition: Some(supposition), links })
        });
        refuted.collect()
    }

    /// A short way to these deductions that supposes nothing.
    pub(super) fn way_to(&self, deductions: &[Deduction]) -> Option<Proof<'a>> {
        let links = self.chain(self.notes, |end| has_all(end, deductions))?;
        Some(Proof { supposition: None, links })
    }

    /// The notes with all that follows from them without a supposition.
    pub(super) fn exhausted(&self, notes: Notes) -> Notes {
        let (_, end) = self.spread(notes, |_| false);
        end.unwrap_or(notes)
    }

    fn suppositions(&self) -> Vec<Supposition> {
        let mut opposites = Vec::new();
        let places = self.notes.places();
        for (slot, color) in (places.possible - places.sure).iter() {
            opposites
                .push([Deduction::SlotIs { slot, color }, Deduction::SlotIsNot { slot, color }]);
        }
        let copies = self.notes.copies();
        for color in (copies.possible - copies.sure).colors() {
            let pegs = self.notes.fewest_of(color);
            let more = Deduction::AtLeast { color, pegs: pegs + 1 };
            opposites.push([more, Deduction::at_most(color, pegs)]);
        }
        let both_ways = opposites.into_iter().flat_map(|[one, other]| [(one, other), (other, one)]);
        both_ways.map(|(supposed, opposite)| Supposition { supposed, opposite }).collect()
    }

    /// The arguments that find something in these notes.
    fn open_links<'n>(&'n self, notes: &'n Notes) -> impl Iterator<Item = Link<'a>> + 'n {
        let reader = Reader::silent(notes);
        self.arguments.iter().filter_map(move |&argument| {
            Some(Link { argument, shows: argument.read(&reader)?.shows })
        })
    }

    fn tidied(&self, links: Vec<Link<'a>>) -> Proof<'a> {
        let mut proof = Proof { supposition: None, links };
        for &argument in self.arguments.iter().take_while(|it| it.is_bookkeeping()) {
            let notes = proof.after(self.notes);
            let finding = argument.read(&Reader::silent(&notes));
            let link = finding.map(|finding| Link { argument, shows: finding.shows });
            proof.links.extend(link.filter(|it| notes.with(&it.shows).slots != notes.slots));
        }
        proof
    }

    /// Links from `start` to the goal, of which none can be left out.
    fn chain(&self, start: Notes, is_goal: impl Fn(&End) -> bool) -> Option<Vec<Link<'a>>> {
        let (links, _) = self.spread(start, &is_goal);
        shortened(start, links, is_goal)
    }

    /// Uses every argument, in rounds, until the goal or a contradiction is reached or none is left.
    /// Going round by round keeps the chain to each finding short.
    fn spread(&self, start: Notes, is_goal: impl Fn(&End) -> bool) -> (Vec<Link<'a>>, End) {
        let mut links = Vec::new();
        let mut end = start.flaw().is_none().then_some(start);
        while let Some(notes) = end.filter(|_| !is_goal(&end)) {
            let round: Vec<Link> = self.open_links(&notes).collect();
            if let Some(broken) = round.iter().find(|link| link.shows.is_empty()) {
                links.push(broken.clone());
                return (links, None);
            } else if round.is_empty() {
                break;
            }
            for link in round {
                let Some(notes) = end.filter(|_| !is_goal(&end)) else { break };
                end = Some(notes.with(&link.shows)).filter(|notes| notes.flaw().is_none());
                links.push(link);
            }
        }
        (links, end)
    }
}

fn has_all(end: &End, deductions: &[Deduction]) -> bool {
    end.is_some_and(|notes| deductions.iter().all(|&it| notes.show(it)))
}

/// The link without the limits that leave a color's count open, unless that is all that it has.
fn without_limits<'a>(mut link: Link<'a>, notes: &Notes) -> Option<Link<'a>> {
    let after = notes.with(&link.shows);
    link.shows.retain(|deduction| match *deduction {
        Deduction::AtMost { color, pegs } => after.fewest_of(color) == pegs,
        _ => true,
    });
    (notes.with(&link.shows).doubt() < notes.doubt()).then_some(link)
}

/// Follows `links` from `start`, taking from each only what it still shows there.
fn replay<'a>(start: Notes, links: &[Link<'a>]) -> (Vec<Link<'a>>, End) {
    let mut notes = start;
    let mut kept = Vec::new();
    for link in links {
        if notes.flaw().is_some() {
            break;
        }
        let Some(mut finding) = link.argument.read(&Reader::silent(&notes)) else { continue };
        if finding.shows.is_empty() {
            kept.push(Link { argument: link.argument, shows: Vec::new() });
            return (kept, None);
        }
        finding.shows.retain(|deduction| link.shows.contains(deduction));
        if !finding.shows.is_empty() {
            notes = notes.with(&finding.shows);
            kept.push(Link { argument: link.argument, shows: finding.shows });
        }
    }
    (kept, notes.flaw().is_none().then_some(notes))
}

/// The links without those, and without those of their deductions, that the goal does not need.
/// It is `None` if they do not reach the goal.
fn shortened<'a>(
    start: Notes,
    mut links: Vec<Link<'a>>,
    is_goal: impl Fn(&End) -> bool,
) -> Option<Vec<Link<'a>>> {
    let reaches = |links: &[Link]| is_goal(&replay(start, links).1);
    if !reaches(&links) {
        return None;
    }
    for place in (0..links.len()).rev() {
        let link = links.remove(place);
        if !reaches(&links) {
            links.insert(place, link);
        }
    }
    // An argument that came up in two rounds is told once, if either place will do for both.
    for later in (0..links.len()).rev() {
        let is_same = |it: &Link| it.argument == links[later].argument;
        let Some(earlier) = links[..later].iter().position(is_same) else { continue };
        let merged = [(earlier, later), (later, earlier)].map(|(kept, dropped)| {
            let mut merged = links.clone();
            merged[kept].shows.extend(&links[dropped].shows);
            merged.remove(dropped);
            merged
        });
        links = merged.into_iter().find(|it| reaches(it)).unwrap_or(links);
    }
    for place in (0..links.len()).rev() {
        for index in (0..links[place].shows.len()).rev() {
            let deduction = links[place].shows.remove(index);
            if !reaches(&links) {
                links[place].shows.insert(index, deduction);
            }
        }
    }
    Some(replay(start, &links).0)
}
