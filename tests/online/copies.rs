//! A copy of the program, reduced to its match, its protocol and what it has saved.

use std::collections::BTreeMap;

use jiff::Timestamp;
use pegfall::model::{
    Act, Connectivity, Id, Invitation, Key, Letter, LetterError, Link, Match, MatchGame, Record,
    Refusal, Series, Terms, Way,
};
use pegfall::online::{ConnectionId, NetworkEvent, Order, Protocol};
use pegfall::storage::Stored;

pub const HOST_KEY: Key = [1; 32];
pub const GUEST_KEY: Key = [2; 32];
pub const NOW: Timestamp = Timestamp::UNIX_EPOCH;
pub const CONNECT_FOUR: &str = "connect4 7x6 aids=false";
pub const MASTERMIND: &str =
    "mastermind pegs=4 colors=6 repeats=true guesses=3 rounds=1 aids=false";

pub struct Copy {
    pub played: Match,
    pub protocol: Protocol,
    pub file: Vec<u8>,
    pub history: BTreeMap<Id, Record>,
}

/// All that a copy had saved at one time.
#[derive(Clone)]
pub struct Backup {
    file: Vec<u8>,
    history: BTreeMap<Id, Record>,
}

pub fn loopback() -> Way {
    Way { relay: None, addresses: vec!["127.0.0.1:4000".parse().unwrap()] }
}

impl Copy {
    pub fn host(terms: &str) -> Self {
        let terms = Terms::parse(terms).unwrap();
        let mut host = Self::new(Match::hosted(
            terms,
            "Ada".parse().ok(),
            Connectivity::default(),
            NOW,
            &mut rand::rng(),
        ));
        host.take(NetworkEvent::Listening { host_key: HOST_KEY, way: loopback() });
        host.save();
        host
    }

    pub fn guest(invitation: &Invitation) -> Self {
        Self::new(Match::joined(
            invitation.clone(),
            "Bo".parse().ok(),
            Connectivity::default(),
            NOW,
            &mut rand::rng(),
        ))
    }

    /// A host that opens no socket.
    pub fn by_letter(terms: &str) -> Self {
        let (terms, how) = (Terms::parse(terms).unwrap(), Connectivity::default());
        let mut hosted = Match::hosted(terms, "Ada".parse().ok(), how, NOW, &mut rand::rng());
        hosted.change_contact(|contact| contact.is_by_letter = true);
        Self::new(hosted)
    }

    /// The guest that a first letter makes.
    pub fn invited_by(word: &str) -> Self {
        let password = Letter::find(word).unwrap().invitation().unwrap();
        let name = "Bo".parse().ok();
        let mut guest = Self::new(Match::invited_by_letter(password, name, NOW, &mut rand::rng()));
        guest.paste(word).unwrap();
        guest
    }

    /// Saves, and only then gives the letter.
    pub fn letter(&mut self) -> String {
        self.save();
        self.played.letter().unwrap().to_string()
    }

    /// A letter that is refused must change nothing.
    #[track_caller]
    pub fn paste(&mut self, word: &str) -> Result<(), LetterError> {
        self.save();
        let before = self.played.clone();
        let result = self.played.take_letter(&Letter::find(word).unwrap(), NOW);
        assert!(result.is_ok() || self.played == before, "{result:?} changed the match");
        self.save();
        result
    }

    pub fn new(played: Match) -> Self {
        Self {
            file: played.encode(),
            played,
            protocol: Protocol::default(),
            history: BTreeMap::new(),
        }
    }

    pub fn take(&mut self, event: NetworkEvent) {
        self.protocol.take(event, &mut self.played, NOW);
    }

    /// Saves, and only then gives the orders, as the program does.
    pub fn save(&mut self) -> Vec<Order> {
        if let Some(games) = self.played.take_unsaved() {
            for change in games {
                change.before.map(|record| self.history.remove(&record.id));
                self.history.extend(change.after.map(|record| (record.id.clone(), record)));
            }
            self.file = self.played.encode();
        }
        self.protocol.orders(&self.played)
    }

    /// Loses all that was not saved.
    pub fn restart(&mut self) {
        self.played = Match::decode(self.played.id.clone(), &self.file).unwrap();
        self.protocol = Protocol::default();
    }

    pub fn backup(&self) -> Backup {
        Backup { file: self.file.clone(), history: self.history.clone() }
    }

    pub fn restore(&mut self, backup: &Backup) {
        Backup { file: self.file, history: self.history } = backup.clone();
        self.restart();
    }

    /// Does what `words` say. `hide CODE` hides a code.
    pub fn try_to(&mut self, words: &str) -> Result<(), Refusal> {
        let (side, game) = (self.played.own_side(), self.series().terms().game);
        match (words.strip_prefix("hide "), game) {
            (Some(code), MatchGame::Mastermind { rules, .. }) => {
                self.played.hide(side, rules.parse_code(code).unwrap(), NOW, &mut rand::rng())
            }
            _ => self.played.act(side, Act::parse(words, game).ok_or(Refusal::NotInThisGame)?, NOW),
        }
    }

    pub fn series(&self) -> &Series {
        self.played.series.as_ref().unwrap()
    }

    pub fn link(&self) -> &Link {
        self.protocol.link()
    }

    pub fn moves(&self) -> String {
        self.played.connect_four_game().unwrap().play.notation()
    }

    /// Each game of the history, as both copies should have it.
    pub fn games(&self) -> Vec<String> {
        let in_words = |it: &Record| format!("{} {}", it.play.notation(), it.result());
        self.history.values().map(in_words).collect()
    }
}

pub fn lines(orders: Vec<Order>) -> Vec<Vec<u8>> {
    let line = |order| if let Order::Send(_, line) = order { Some(line) } else { None };
    orders.into_iter().filter_map(line).collect()
}

/// Two copies on a line that loses nothing, and delivers when it is told to.
pub struct Pair {
    pub host: Copy,
    pub guest: Copy,
    pub connection: ConnectionId,
}

impl Pair {
    pub fn new(terms: &str) -> Self {
        let host = Copy::host(terms);
        let guest = Copy::guest(host.played.invitation().unwrap());
        let mut pair = Self { host, guest, connection: ConnectionId(0) };
        pair.connect();
        pair
    }

    /// `host` or `guest`.
    pub fn copy(&mut self, who: &str) -> &mut Copy {
        if who == "host" { &mut self.host } else { &mut self.guest }
    }

    pub fn connect(&mut self) -> &mut Self {
        self.connection.0 += 1;
        self.guest.take(NetworkEvent::Reached(self.connection));
        let line = lines(self.guest.save()).remove(0);
        let caller = self.host.played.contact.as_ref().unwrap().guest_key.unwrap_or(GUEST_KEY);
        self.host.take(NetworkEvent::Called { connection: self.connection, caller, line });
        self.deliver()
    }

    pub fn deliver(&mut self) -> &mut Self {
        loop {
            let (to_guest, to_host) = (lines(self.host.save()), lines(self.guest.save()));
            if to_guest.is_empty() && to_host.is_empty() {
                return self;
            }
            for (copy, lines) in [(&mut self.guest, to_guest), (&mut self.host, to_host)] {
                lines
                    .into_iter()
                    .for_each(|line| copy.take(NetworkEvent::Line(self.connection, line)));
            }
        }
    }

    /// Plays steps such as `host drop 4, guest resign`. Those that `+` joins cross on the way.
    #[track_caller]
    pub fn play(&mut self, script: &str) -> &mut Self {
        for at_once in script.split(", ") {
            for step in at_once.split(" + ") {
                let (who, words) = step.split_once(' ').unwrap();
                assert_eq!(self.copy(who).try_to(words), Ok(()), "{step}");
            }
            self.deliver();
            assert_eq!([self.host.link(), self.guest.link()], [&Link::Connected; 2], "{at_once}");
        }
        self
    }

    /// Drops discs by turns, from whoever has the move.
    pub fn drop_all(&mut self, columns: &str) -> &mut Self {
        for column in columns.chars() {
            let is_hosts = self.host.played.is_here(self.host.series().turn().unwrap());
            self.play(&format!("{} drop {column}", if is_hosts { "host" } else { "guest" }));
        }
        self
    }
}
