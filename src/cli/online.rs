//! `pegfall host` and `pegfall join`.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::mastermind::{EVIL_HIDES_NO_CODE, RulesFlags, secret_in};
use super::{Failure, Shared, play, private};
use crate::app::Launch;
use crate::model::{
    Connectivity, Invitation, Letter, Match, MatchGame, RelayChoice, Side, Terms, WordError,
};
use crate::online::SMALL_BUILD;
use crate::rules::connect_four::{self, Rules};
use crate::terminal;

pub(super) const HOST_EXAMPLES: &str = "\
Examples:
  pegfall host connect4 --name Ada                        Through iroh's public relay
  pegfall host mastermind --preset classic --rounds 3
  pegfall host connect4 --relay none                      On a home network
  pegfall host connect4 --by-letter                       By one short word a move";

pub(super) const JOIN_EXAMPLES: &str = "\
Examples:
  pegfall join --name Bo                                  Asks for the invitation or the letter
  pegfall join < invitation.txt
  pegfall join LETTER --invitation-file reply.txt";

/// The flags of both commands.
#[derive(clap::Args)]
struct Flags {
    /// The name that your friend sees [default: the one you last gave, or else the one in the settings]
    #[arg(long, global = true, value_name = "NAME")]
    name: Option<String>,
    /// default (iroh's public relays), none (a home network) or the URL of your own. Without it,
    /// PEGFALL_RELAY counts. Without both, a guest goes by the invitation
    #[arg(long, global = true, value_name = "RELAY")]
    relay: Option<RelayChoice>,
    /// The address to listen on. Port 0 takes any free one
    #[arg(long, global = true, value_name = "IP:PORT")]
    listen: Option<SocketAddr>,
    /// Also write the invitation to this file, or each new letter
    #[arg(long, global = true, value_name = "PATH")]
    invitation_file: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct HostArgs {
    #[command(flatten)]
    flags: Flags,
    /// Allow hints, scores, threats and the count of codes, for both
    #[arg(long, global = true)]
    aids: bool,
    /// Open no socket: each move is one short word, to send by any messenger
    #[arg(long, global = true)]
    by_letter: bool,
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    /// Connect Four, in which you are red
    #[command(name = "connect4")]
    ConnectFour {
        #[command(flatten)]
        rules: super::connect_four::RulesFlags,
        /// Begin the first game after these moves, such as 4453
        #[arg(long)]
        moves: Option<String>,
        /// Another way to give --name
        #[arg(long, value_name = "NAME")]
        red: Option<String>,
        /// What to call your friend, unless they give a name
        #[arg(long, value_name = "NAME")]
        yellow: Option<String>,
    },
    /// A match of Mastermind, in which you hide the first code
    Mastermind {
        #[command(flatten)]
        rules: RulesFlags,
        /// From 1 to 20. In one round, each of you hides a code
        #[arg(long, value_name = "N", default_value_t = MatchGame::USUAL_ROUNDS)]
        rounds: usize,
        /// The first code, in place of entering it on the screen. Without a code, or with -, it is
        /// typed unseen or read from standard input
        #[arg(long, value_name = "CODE")]
        #[arg(num_args = 0..=1, default_missing_value = super::private::TO_BE_READ)]
        secret: Option<String>,
        /// Taken only to say why it cannot be
        #[arg(long, hide = true)]
        evil: bool,
    },
}

#[derive(clap::Args)]
pub(super) struct JoinArgs {
    /// The invitation or the letter that your friend sent. Other words around it do no harm. Without it, or with -, it is
    /// asked for or read from standard input, and so stays out of the list of processes
    #[arg(default_value = private::TO_BE_READ, hide_default_value = true, value_name = "WORD")]
    invitation: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

impl Flags {
    fn connectivity(&self) -> Result<Connectivity, Failure> {
        let relay = match &self.relay {
            Some(relay) => Some(relay.clone()),
            None => play::relay_from_environment()?,
        };
        Ok(Connectivity { relay, listen: self.listen })
    }
}

fn require_a_network() -> Result<(), Failure> {
    if cfg!(feature = "online") { Ok(()) } else { Err(Failure::message(SMALL_BUILD)) }
}

pub(super) fn host(args: HostArgs, shared: &Shared) -> Result<(), Failure> {
    let name = play::name_in("--name", args.flags.name.as_deref())?;
    if !args.by_letter {
        require_a_network()?;
    }
    let (how, now) = (args.flags.connectivity()?, terminal::clock().timestamp());
    let mut hosted = match args.game {
        Game::ConnectFour { rules, moves, red, yellow } => {
            let rules = rules.rules()?;
            let opening = opening(rules, moves.as_deref().unwrap_or("-"))?;
            let terms = Terms { opening, ..Terms::new(MatchGame::ConnectFour(rules), args.aids) };
            let name = name.or(play::name_in("--red", red.as_deref())?);
            let mut hosted = Match::hosted(terms, name, how, now, &mut rand::rng());
            hosted.name_friend(play::name_in("--yellow", yellow.as_deref())?);
            hosted
        }
        Game::Mastermind { rounds, .. } if !MatchGame::ROUNDS.contains(&rounds) => {
            return Err(Failure::Usage(format!("a match has 1 to 20 rounds, not {rounds}")));
        }
        Game::Mastermind { evil: true, .. } => return Err(Failure::usage(EVIL_HIDES_NO_CODE)),
        Game::Mastermind { rules, rounds, secret, .. } => {
            let rules = rules.rules_to_play(shared)?;
            let terms = Terms::new(MatchGame::Mastermind { rules, rounds }, args.aids);
            let mut hosted = Match::hosted(terms, name, how, now, &mut rand::rng());
            if let Some(secret) = secret {
                let code = secret_in(&secret, rules)?;
                hosted
                    .hide(Side::First, code, now, &mut rand::rng())
                    .expect("the host hides the first code");
            }
            hosted
        }
    };
    hosted.change_contact(|contact| contact.is_by_letter = args.by_letter);
    play::run(Launch::Match(Box::new(hosted), args.flags.invitation_file), shared)
}

fn opening(rules: Rules, moves: &str) -> Result<Option<connect_four::Game>, Failure> {
    match super::connect_four::game_of(rules, moves) {
        Ok(game) if game.position().is_over() => Err(Failure::usage("--moves: that game is over")),
        Ok(game) => Ok((!game.moves().is_empty()).then_some(game)),
        Err(cause) => Err(Failure::Usage(format!("--moves: {cause}"))),
    }
}

pub(super) fn join(args: JoinArgs, shared: &Shared) -> Result<(), Failure> {
    let name = play::name_in("--name", args.flags.name.as_deref())?;
    let how = args.flags.connectivity()?;
    let text = private::given_or_read(&args.invitation.join(" "), "Invitation")?;
    let invitation = match (Invitation::find(&text), Letter::find(&text)) {
        (Err(_), Ok(letter)) => {
            return play::run(Launch::Letter(letter, name, args.flags.invitation_file), shared);
        }
        (Err(WordError::Absent(_)), Err(error)) if !matches!(error, WordError::Absent(_)) => {
            return Err(Failure::message(error));
        }
        (invitation, _) => {
            require_a_network()?;
            invitation.map_err(Failure::message)?
        }
    };
    let joined =
        Match::joined(invitation, name, how, terminal::clock().timestamp(), &mut rand::rng());
    play::run(Launch::Match(Box::new(joined), args.flags.invitation_file), shared)
}
