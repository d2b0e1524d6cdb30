//! A network that is only a table in memory. Every call reaches its host at once, unless it is cut.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use pegfall::model::{Key, Way};
use pegfall::online::{
    ConnectionId, Network, NetworkEvent, Order, Plan, Role, Socket, WaitForSaves,
};

#[derive(Clone, Default)]
pub struct FakeNetwork(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    /// The plan of each socket that was opened.
    plans: Vec<Plan>,
    /// Those of the open sockets, by their places in `plans`.
    inboxes: HashMap<usize, VecDeque<NetworkEvent>>,
    connections: HashMap<ConnectionId, Connection>,
    calls: u64,
    /// How many sockets have been opened and events taken.
    activity: u64,
    is_cut: bool,
}

struct Connection {
    guest: usize,
    host: usize,
    has_rung: bool,
}

struct FakeSocket {
    state: Rc<RefCell<State>>,
    place: usize,
    wait_for_saves: WaitForSaves,
}

fn public_key(plan: &Plan) -> Key {
    plan.own_key.map(|byte| !byte)
}

impl FakeNetwork {
    pub fn plans(&self) -> Vec<Plan> {
        self.0.borrow().plans.clone()
    }

    pub fn set_cut(&self, is_cut: bool) {
        let mut state = self.0.borrow_mut();
        state.is_cut = is_cut;
        state.close(|_, _| is_cut, false);
    }

    /// Tells every open socket of `event`.
    pub fn report(&self, event: NetworkEvent) {
        self.0.borrow_mut().inboxes.values_mut().for_each(|inbox| inbox.push_back(event.clone()));
    }

    /// Slips a line into the one connection, as if its guest had sent it.
    pub fn send_to_host(&self, line: Vec<u8>) {
        let mut state = self.0.borrow_mut();
        let (&connection, &Connection { guest, .. }) = state.connections.iter().next().unwrap();
        state.send(guest, connection, line);
    }

    pub fn activity(&self) -> u64 {
        self.0.borrow().activity
    }

    pub fn is_quiet(&self) -> bool {
        self.0.borrow().inboxes.values().all(VecDeque::is_empty)
    }
}

impl State {
    fn tell(&mut self, place: usize, event: NetworkEvent) {
        self.inboxes.entry(place).and_modify(|inbox| inbox.push_back(event));
    }

    fn close(
        &mut self,
        is_closed: impl Fn(ConnectionId, &Connection) -> bool,
        is_deliberate: bool,
    ) {
        let closed: Vec<_> = self.connections.extract_if(|&id, it| is_closed(id, it)).collect();
        for (connection, Connection { guest, host, .. }) in closed {
            for end in [guest, host] {
                self.tell(end, NetworkEvent::Closed { connection, is_deliberate });
            }
        }
    }

    fn call_from(&mut self, guest: usize) {
        let Role::Guest { host_key, .. } = self.plans[guest].role else { return };
        let host =
            self.inboxes.keys().copied().find(|&place| public_key(&self.plans[place]) == host_key);
        let is_connected = self.connections.values().any(|it| it.guest == guest);
        if let Some(host) = host.filter(|_| !is_connected && !self.is_cut) {
            self.calls += 1;
            self.connections
                .insert(ConnectionId(self.calls), Connection { guest, host, has_rung: false });
            self.tell(guest, NetworkEvent::Reached(ConnectionId(self.calls)));
        }
    }

    fn send(&mut self, from: usize, connection: ConnectionId, line: Vec<u8>) {
        let Some(ends) = self.connections.get_mut(&connection) else { return };
        let to = if from == ends.guest { ends.host } else { ends.guest };
        if std::mem::replace(&mut ends.has_rung, true) {
            self.tell(to, NetworkEvent::Line(connection, line));
        } else {
            self.tell(
                to,
                NetworkEvent::Called { connection, caller: public_key(&self.plans[from]), line },
            );
        }
    }
}

impl Network for FakeNetwork {
    fn open(&mut self, plan: Plan, wait_for_saves: WaitForSaves) -> Box<dyn Socket> {
        let mut state = self.0.borrow_mut();
        let place = state.plans.len();
        let relay = plan.relays.last().cloned();
        let addresses =
            Vec::from_iter(relay.is_none().then(|| "192.168.1.2:4000".parse().unwrap()));
        let listening =
            NetworkEvent::Listening { host_key: public_key(&plan), way: Way { relay, addresses } };
        state
            .inboxes
            .insert(place, VecDeque::from_iter((plan.role == Role::Host).then_some(listening)));
        state.plans.push(plan);
        state.activity += 1;
        Box::new(FakeSocket { state: self.0.clone(), place, wait_for_saves })
    }
}

impl Socket for FakeSocket {
    fn next_event(&mut self) -> Option<NetworkEvent> {
        let mut state = self.state.borrow_mut();
        if state.inboxes[&self.place].is_empty() {
            state.call_from(self.place);
        }
        let event = state.inboxes.get_mut(&self.place)?.pop_front()?;
        state.activity += 1;
        Some(event)
    }

    fn carry_out(&mut self, orders: Vec<Order>) {
        (self.wait_for_saves)();
        let mut state = self.state.borrow_mut();
        for order in orders {
            match order {
                Order::Send(connection, line) => state.send(self.place, connection, line),
                Order::Close(connection) => state.close(|id, _| id == connection, true),
            }
        }
    }
}

impl Drop for FakeSocket {
    fn drop(&mut self) {
        let mut state = self.state.borrow_mut();
        state.inboxes.remove(&self.place);
        state.close(|_, it| it.guest == self.place || it.host == self.place, true);
    }
}
