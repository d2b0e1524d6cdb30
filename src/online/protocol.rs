//! Who is let in, and how the link stands, as a state machine: events in, orders out.

use std::mem;

use jiff::Timestamp;

use super::conversation::{Conversation, Farewell, Message, Parting, VERSION, check_greeting};
use super::{ConnectionId, NetworkEvent, Order};
use crate::model::{Foul, Key, Link, Match, Name, Trouble};

#[derive(Default)]
pub struct Protocol {
    link: Link,
    /// On the one connection that counts.
    conversation: Option<Conversation>,
    orders: Vec<Order>,
}

impl Protocol {
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// Takes in what the network reports. What the other copy does wrong leaves `played` as it was.
    pub fn take(&mut self, event: NetworkEvent, played: &mut Match, now: Timestamp) {
        match event {
            _ if matches!(self.link, Link::Stopped(_)) => {}
            NetworkEvent::Listening { host_key, way } => {
                played.invite_at(host_key, way);
                if matches!(self.link, Link::Opening | Link::Broken(Trouble::RelayUnreachable(_))) {
                    self.link = Link::Waiting;
                }
            }
            NetworkEvent::Called { connection, caller, line } => {
                self.answer_call(connection, caller, &line, played);
            }
            NetworkEvent::Reached(connection) => self.say_hello(connection, played),
            NetworkEvent::Line(connection, line) => {
                let Some(conversation) = self.conversation_on(connection) else { return };
                match conversation.hear(&line, played, now) {
                    Ok(()) if conversation.is_in_step() => self.link = Link::Connected,
                    Ok(()) => {}
                    Err(parting) => self.part(connection, parting, played),
                }
            }
            NetworkEvent::Closed { connection, is_deliberate } => {
                let closed = self.conversation.take_if(|it| it.connection == connection);
                if closed.is_some() && self.link == Link::Connected {
                    let trouble = if is_deliberate { Trouble::FriendQuit } else { Trouble::Lost };
                    self.link = Link::Broken(trouble);
                } else if closed.is_some() && !played.is_hosted() {
                    self.note_delay(Trouble::NoAnswer);
                }
            }
            NetworkEvent::Delayed(trouble) => self.note_delay(trouble),
            NetworkEvent::Failed(trouble) => self.link = Link::Stopped(trouble),
        }
    }

    /// What is to be sent, now that `played` stands as it does. It must be saved first.
    pub fn orders(&mut self, played: &Match) -> Vec<Order> {
        if let Some(conversation) = &mut self.conversation {
            let connection = conversation.connection;
            for message in conversation.news(played) {
                self.send(connection, &message);
            }
            if played.is_ended {
                self.hang_up(connection, Some(Farewell::Ended));
            }
        }
        mem::take(&mut self.orders)
    }

    fn conversation_on(&mut self, connection: ConnectionId) -> Option<&mut Conversation> {
        self.conversation.as_mut().filter(|it| it.connection == connection)
    }

    /// A delay hides nothing that says more, such as that the friend has quit.
    fn note_delay(&mut self, trouble: Trouble) {
        let says_more = match &self.link {
            Link::Connected | Link::Broken(Trouble::Foul(_) | Trouble::Unproven(_)) => true,
            Link::Broken(Trouble::FriendQuit | Trouble::Lost) => trouble == Trouble::NoAnswer,
            _ => false,
        };
        if !says_more {
            self.link = Link::Broken(trouble);
        }
    }

    fn say_hello(&mut self, connection: ConnectionId, played: &Match) {
        let password = played.invitation().expect("a guest has been invited").password;
        self.begin(Conversation::of_guest(connection));
        let name = own_name(played);
        self.send(connection, &Message::Hello { version: VERSION, password, name });
    }

    /// A caller without the password is told nothing, and changes nothing.
    fn answer_call(&mut self, connection: ConnectionId, caller: Key, line: &[u8], played: &Match) {
        let guest_key = played.contact.as_ref().and_then(|contact| contact.guest_key);
        let is_invited = |password| played.invitation().is_some_and(|it| it.password == password);
        let greeted = match Message::decode(line) {
            Ok(Message::Hello { password, version, name }) if is_invited(password) => {
                if guest_key.is_some_and(|key| key != caller) {
                    return self.hang_up(connection, Some(Farewell::Taken));
                }
                check_greeting(version, &name).map_err(Parting::from)
            }
            other if guest_key == Some(caller) => Err(other.err().unwrap_or(Foul::Garbled).into()),
            _ => return self.hang_up(connection, None),
        };
        match greeted {
            Ok(name) => {
                let start = played.series.as_ref().expect("a host has terms").start();
                self.begin(Conversation::of_host(connection, start.clone(), (caller, name)));
                let (terms, name) = (start.to_string(), own_name(played));
                self.send(connection, &Message::Welcome { version: VERSION, terms, name });
            }
            Err(parting) if self.conversation.is_some() => {
                self.hang_up(connection, parting.farewell)
            }
            Err(parting) => self.part(connection, parting, played),
        }
    }

    /// A friend who has restarted calls before the old connection is known to be dead.
    fn begin(&mut self, conversation: Conversation) {
        if let Some(old) = self.conversation.replace(conversation) {
            self.orders.push(Order::Close(old.connection));
        }
    }

    /// A host goes on listening, as the friend may come back with a copy that is in order. A guest
    /// goes on calling only a host that has yet to catch up.
    fn part(&mut self, connection: ConnectionId, parting: Parting, played: &Match) {
        self.hang_up(connection, parting.farewell);
        let may_mend = played.is_hosted() || parting.trouble == Trouble::FriendBehind;
        self.link = if may_mend && !played.is_ended {
            Link::Broken(parting.trouble)
        } else {
            Link::Stopped(parting.trouble)
        };
    }

    fn hang_up(&mut self, connection: ConnectionId, farewell: Option<Farewell>) {
        if let Some(reason) = farewell {
            self.send(connection, &Message::Bye { reason });
        }
        self.orders.push(Order::Close(connection));
        self.conversation.take_if(|it| it.connection == connection);
    }

    fn send(&mut self, connection: ConnectionId, message: &Message) {
        self.orders.push(Order::Send(connection, message.encode()));
    }
}

fn own_name(played: &Match) -> String {
    played.seats[played.own_side().index()].name().map_or("", Name::as_str).to_owned()
}
