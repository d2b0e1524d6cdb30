//! Which relays and addresses a copy would use. No socket is opened here.

use pegfall::model::{Connectivity, Contact, Invitation, Relay, RelayChoice, Trouble, Way};
use pegfall::online::Plan;

use crate::copies::{HOST_KEY, loopback};

fn contact(relay: Option<RelayChoice>, listen: Option<&str>, way: Option<Way>) -> Contact {
    let how = Connectivity { relay, listen: listen.map(|it| it.parse().unwrap()) };
    let invitation = way.map(|way| Invitation { host_key: HOST_KEY, password: [0; 8], way });
    Contact::new(how, invitation, &mut rand::rng())
}

fn through_europe() -> Option<Way> {
    Some(Way { relay: Some(Relay::Public(2)), addresses: Vec::new() })
}

#[test]
fn a_host_chooses_among_the_public_relays_once_and_then_keeps_its_relay_and_its_port() {
    assert_eq!(Plan::of_host(&contact(None, None, None)).relays.len(), 4);
    assert_eq!(Plan::of_host(&contact(None, None, through_europe())).relays, [Relay::Public(2)]);
    for (listen, address) in [(None, "0.0.0.0:4000"), (Some("127.0.0.1:0"), "127.0.0.1:4000")] {
        let plan = Plan::of_host(&contact(Some(RelayChoice::None), listen, Some(loopback())));
        assert_eq!((plan.relays, plan.listen), (Vec::new(), address.parse().ok()));
    }
}

#[test]
fn a_guest_reaches_no_further_than_the_invitation_leads() {
    let plan = Plan::of_guest(&contact(Some(RelayChoice::Public), None, Some(loopback()))).unwrap();
    assert_eq!((plan.relays, plan.listen), (Vec::new(), "127.0.0.1:0".parse().ok()));
    assert_eq!(
        Plan::of_guest(&contact(None, None, through_europe())).unwrap().relays,
        [Relay::Public(2)]
    );
    let without_relay = contact(Some(RelayChoice::None), None, through_europe());
    assert_eq!(Plan::of_guest(&without_relay), Err(Trouble::RelayNeeded));
}
