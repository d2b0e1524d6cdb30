//! How the link of an online match stands, in words.

use itertools::Itertools;
use ratatui::text::{Line, Span};

use super::friend;
use crate::model::{
    Act, Cue, Entry, Link, Match, MatchGame, Matches, Past, Proposal, RelayChoice, Trouble, TurnAct,
};
use crate::online::SMALL_BUILD;
use crate::ui::{Message, Role, Theme};

/// What every screen says of an online match at the end of its title: at length, and in short.
pub fn badge(matches: &Matches, theme: &Theme) -> Option<[Line<'static>; 2]> {
    let played = matches.online()?;
    let (sign, role, state) = match &matches.link {
        _ if matches.foul.is_some() => ("×", Role::Bad, "foul play"),
        Link::Connected => ("●", Role::Good, "connected"),
        Link::Opening if !played.is_hosted() => ("○", Role::Caution, "calling"),
        Link::Opening | Link::Waiting => ("○", Role::Caution, "waiting"),
        Link::Broken(Trouble::FriendQuit) => ("○", Role::Caution, "friend away"),
        Link::Broken(Trouble::Unproven(_)) | Link::Stopped(Trouble::Unproven(_)) => {
            ("○", Role::Caution, "behind")
        }
        Link::Broken(Trouble::Lost) => ("×", Role::Bad, "link lost"),
        Link::Broken(_) | Link::Stopped(_) => ("×", Role::Bad, "no link"),
    };
    let cue = played.cue().filter(|_| role == Role::Good).map(|cue| match cue {
        Cue::Move => "your move",
        Cue::Offer(Proposal::Draw) => "draw?",
        Cue::Offer(Proposal::TakeBack(_)) => "take back?",
        Cue::Offer(Proposal::Rematch) => "rematch?",
        Cue::Offer(Proposal::Play { .. }) => "new game?",
        Cue::Result => "game over",
    });
    let long = cue.map_or(state.to_owned(), |cue| format!("{state} · {cue}"));
    let line = |words: &str| Span::styled(format!("{sign} {words} "), theme.ink(role)).into();
    Some([line(&long), line(cue.unwrap_or(state))])
}

pub fn link_headline(played: &Match, link: &Link) -> String {
    let friend = friend(played);
    let has_met = played.begun().is_some();
    match link {
        _ if played.is_ended => "The match has been ended".to_owned(),
        _ if played.is_by_letter() && played.met().is_none() => "Playing by letter".to_owned(),
        _ if played.is_by_letter() => format!("Playing {friend} by letter"),
        _ if !played.is_remote() => "A match at this keyboard".to_owned(),
        Link::Connected => format!("Connected to {friend}"),
        Link::Opening if played.is_hosted() => "Getting ready…".to_owned(),
        Link::Opening if has_met => format!("Calling {friend}…"),
        Link::Opening => "Calling your friend…".to_owned(),
        Link::Waiting if has_met => format!("Waiting for {friend}"),
        Link::Waiting => "Waiting for your friend".to_owned(),
        Link::Broken(_) => "Not connected. Still trying…".to_owned(),
        Link::Stopped(_) => "Not connected".to_owned(),
    }
}

/// What is wrong with the link and what to try, unless nothing is.
pub fn link_remark(matches: &Matches) -> Option<Message> {
    let played = matches.open.as_ref().filter(|played| played.is_online())?;
    let friend = if played.begun().is_some() { friend(played) } else { "Your friend".to_owned() };
    let foul = matches.foul.clone().filter(|_| !played.is_ended).map(Trouble::Foul);
    let trouble = match &matches.link {
        _ if foul.is_some() => foul.as_ref()?,
        Link::Broken(trouble) | Link::Stopped(trouble) => trouble,
        Link::Waiting if played.begun().is_some() => &Trouble::FriendQuit,
        Link::Opening | Link::Waiting | Link::Connected => return None,
    };
    let address =
        played.invitation().filter(|it| it.way.relay.is_none()).map(|it| it.way.addresses[0]);
    let is_new_online = played.is_hosted() && played.contact.as_ref()?.guest_key.is_none();
    let words = match (trouble, address) {
        (Trouble::SmallBuild, _) => SMALL_BUILD.to_owned(),
        (Trouble::ClockTooEarly, _) => {
            "This computer's clock is before 1970. Set the date to play online.".to_owned()
        }
        (Trouble::CannotListen(cause), _) => {
            format!(
                "Cannot open the port: {cause}. Free it, or invite again with another --listen."
            )
        }
        (Trouble::RelayUnreachable(None), _) => {
            "The relay does not answer. Check your internet and firewall, or update pegfall. \
            On a home network, the host can choose no relay."
                .to_owned()
        }
        (Trouble::RelayUnreachable(Some(cause)), _) => {
            format!(
                "The relay fails: {cause}. It may no longer serve this version: update pegfall."
            )
        }
        (Trouble::RelayNeeded, _) => {
            "This invitation leads through a relay, and yours is set to none. \
            Join without that, or ask for one with no relay."
                .to_owned()
        }
        (Trouble::NoAnswer, Some(address)) => format!(
            "No answer from {}. The host must have the match open, on your network, with UDP let in.",
            address.ip()
        ),
        (Trouble::NoAnswer, None) => format!(
            "{friend} does not answer. Ask them to open the match from their menu, or for a new invitation."
        ),
        (Trouble::Lost, _) => "The link is lost: one of you may be offline or asleep. \
            Wait, or have them continue the match. No move is lost."
            .to_owned(),
        (Trouble::FriendQuit, _) if is_new_online => {
            format!("{friend}'s copy needs your invitation to find this one. Tab shows it.")
        }
        (Trouble::FriendQuit, _) => {
            format!("{friend} is away. The game goes on when they are back, or by letter: see Tab.")
        }
        (Trouble::FriendEnded, _) => format!("{friend} has ended the match."),
        (Trouble::Taken, _) => {
            "This invitation has been used by someone else, or on another computer. \
            Ask for a new one."
                .to_owned()
        }
        (Trouble::NewerFriend, _) => {
            format!(
                "{friend} has a newer pegfall, and this one cannot play its game. Update this one."
            )
        }
        (Trouble::OlderFriend, _) => {
            format!(
                "{friend} has an older pegfall, which cannot play this game. Ask them to update it."
            )
        }
        (Trouble::Foul(foul), _) => {
            format!("{friend}'s copy {foul}. That was refused, and costs you nothing.")
        }
        (Trouble::Accused, _) => format!(
            "{friend}'s copy refused what this one sent. If that happens again, begin a new match."
        ),
        (Trouble::Unproven(_), _) => format!(
            "This copy is behind. {friend}'s has moves of yours from an older pegfall: Tab shows them."
        ),
        (Trouble::FriendBehind, _) => {
            format!(
                "{friend}'s copy is behind, and cannot catch up by itself. It tells them what to do."
            )
        }
        (Trouble::CodeLost, _) => {
            "This copy is behind, and the code that you hid with an older pegfall is lost. \
            Begin a new match."
                .to_owned()
        }
    };
    let is_passing = matches!(
        trouble,
        Trouble::FriendQuit | Trouble::FriendEnded | Trouble::Unproven(_) | Trouble::FriendBehind
    );
    Some(Message::toned(if is_passing { Role::Caution } else { Role::Bad }, words))
}

/// Lists the acts of this side that only the other copy has, for the player to judge.
pub fn unproven_acts(played: &Match, past: &Past) -> Message {
    let in_words = |entry: &Entry| match (&entry.act, past.series.terms().game) {
        (Act::Move(TurnAct::Hide(_)), _) => "hide a code".to_owned(),
        (Act::Move(TurnAct::Guess(code)), MatchGame::Mastermind { rules, .. }) => {
            format!("guess {}", rules.on_screen().names().in_brief(*code))
        }
        (Act::Move(TurnAct::Reveal(_)), _) => "show the code".to_owned(),
        (act, _) => act.to_string(),
    };
    let acts = played.lacking(past).iter().map(in_words).join(", ");
    let words = format!(
        "{}'s copy says that you made these moves, which an older pegfall could not prove: {acts}.",
        friend(played)
    );
    Message::toned(Role::Caution, words)
}

/// The relay at which the two meet, or before there is an invitation, the one that was chosen.
pub fn relay_in_words(played: &Match) -> Option<String> {
    let contact = played.contact.as_ref().filter(|_| played.is_online())?;
    let chosen = match &contact.connectivity.relay {
        Some(RelayChoice::None) => "none".to_owned(),
        Some(RelayChoice::Own(url)) => url.as_str().to_owned(),
        Some(RelayChoice::Public) | None => "iroh's public relay".to_owned(),
    };
    let Some(invitation) = &contact.invitation else { return Some(chosen) };
    let hosts = invitation.way.to_string();
    let has_own = !played.is_hosted() && contact.connectivity.relay.is_some();
    Some(if has_own && !hosts.starts_with(&chosen) {
        format!("{hosts}. Yours: {chosen}")
    } else {
        hosts
    })
}
